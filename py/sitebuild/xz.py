"""Packs what web/engine/unpack.js unpacks."""

import lzma
from pathlib import Path

from sitebuild.cache import cached


def packed(contents: bytes) -> bytes:
    """xz is a fifth smaller than gzip. The page checks hashes, so the stream needs no check of its own."""

    def pack(out: Path) -> None:
        unaligned = {"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0, "lc": 4, "nice_len": 128}
        (out / "packed").write_bytes(lzma.compress(contents, check=lzma.CHECK_NONE, filters=[unaligned]))

    return (cached("xz", [contents, Path(__file__)], pack) / "packed").read_bytes()

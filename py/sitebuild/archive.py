"""Zip files that are the same, byte for byte, whenever their contents are."""

from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo


def write_zip(path: Path, files: Mapping[str, bytes], *, compress: bool = True) -> None:
    with ZipFile(path, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # a Unix file that all may read
            archive.writestr(entry, files[name], ZIP_DEFLATED if compress else ZIP_STORED, compresslevel=9)

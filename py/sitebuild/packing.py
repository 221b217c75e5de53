"""What the page downloads to run Python. The large files are packed here, so a host need not compress anything."""

import base64
import hashlib
import json
import lzma
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sitebuild.bundle import bundle
from sitebuild.cache import cached, digest
from sitebuild.image import pack_image
from sitebuild.node import PYODIDE
from sitebuild.split import WHOLE, first_runtime, the_rest

_PIECE = 200_000  # bytes: a second on a slow line, which is the longest that a server's reply can be stuck behind one


def add_engine_files(root: Path, assets: Path) -> dict[str, Any]:
    """Writes them into `assets`, and describes them as web/platform/config.js expects."""

    def add(name: str, contents: bytes, suffix: str = ".bin") -> dict[str, Any]:  # portals refuse names of archives
        file = assets / f"{name}-{digest([contents])}{suffix}"
        file.write_bytes(contents)
        return {"url": f"assets/{file.name}", "size": len(contents), "hash": integrity(contents)}

    image, runtime = pack_image(root), first_runtime()
    scripts, first = _scripts(root / "web", runtime), (runtime / WHOLE.name).read_bytes()
    unpacked = {
        "wasm": first,
        "script": scripts["pyodide"],
        "stdlib": image.stdlib.read_bytes(),
        "library": image.library.read_bytes(),
        "engine": image.engine.read_bytes(),
    }
    rest = _packed(the_rest(first))
    return {
        "scripts": {name: add(name, script, ".js") for name, script in scripts.items()},
        "packed": {name: add(name, _packed(contents)) for name, contents in unpacked.items()},
        "rest": [add("rest", rest[start : start + _PIECE]) for start in range(0, len(rest), _PIECE)],
        "wholeHash": integrity(WHOLE.read_bytes()),
        "coach": add("coach", (root / "py/dicecup/cards/simple.bin").read_bytes()),
        "abi": json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))["info"]["abi_version"],
    }


def integrity(contents: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(contents).digest()).decode()}"


def _scripts(web: Path, runtime: Path) -> dict[str, bytes]:
    # esbuild's own hashes depend on where the tree lies, and Pyodide's script must keep its name across builds.
    entries = {name: f"engine/{name}.js" for name in ("worker", "python", "pyodide")}
    options = {"external": ["node:*", "ws"], "alias": {"pyodide/pyodide.asm.mjs": str(runtime / "pyodide.asm.mjs")}}
    with TemporaryDirectory() as folder:
        bundle(web, Path(folder), entries, entryNames="[name]", logLevel="error", **options)
        return {name: Path(folder, f"{name}.js").read_bytes() for name in entries}


def _packed(contents: bytes) -> bytes:
    """xz is a fifth smaller than gzip. The page checks hashes, so the stream needs no check of its own."""

    def pack(out: Path) -> None:
        unaligned = {"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0, "lc": 4, "nice_len": 128}
        (out / "packed").write_bytes(lzma.compress(contents, check=lzma.CHECK_NONE, filters=[unaligned]))

    return (cached("xz", [contents, Path(__file__)], pack) / "packed").read_bytes()

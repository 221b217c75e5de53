"""What the page downloads to run Python. The large files are packed here, so a host need not compress anything."""

import hashlib
import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from dicecup.cards.card import CARDS
from sitebuild.bundle import bundle
from sitebuild.image import pack_image
from sitebuild.node import PYODIDE
from sitebuild.split import WHOLE, first_runtime, the_rest
from sitebuild.xz import packed

_PIECE = 200_000  # bytes: a second on a slow line, which is the longest that a server's reply can be stuck behind one
GZIP_START = b"\x1f\x8b"
"""itch.io unpacks any file that starts so, whatever its name."""


def add_engine_files(root: Path, assets: Path) -> dict[str, Any]:
    """Writes them into `assets`, and describes them as web/platform/config.js expects."""
    add = partial(add_file, assets)
    cards = root / "py/dicecup/cards"
    image, runtime = pack_image(root), first_runtime()
    scripts, first = _scripts(root / "web", runtime), (runtime / WHOLE.name).read_bytes()
    unpacked = {
        "wasm": first,
        "script": scripts["pyodide"],
        "stdlib": image.stdlib.read_bytes(),
        "library": image.library.read_bytes(),
        "engine": image.engine.read_bytes(),
    }
    return {
        "scripts": {name: add(name, script, ".js") for name, script in scripts.items()},
        "packed": {name: add(name, packed(contents)) for name, contents in unpacked.items()},
        "rest": [add("rest", piece) for piece in pieces_of(packed(the_rest(first)))],
        "wholeHash": _hash(WHOLE.read_bytes()),
        "coaches": {name: add(f"coach-{name}", (cards / card.coach_file).read_bytes()) for name, card in CARDS.items()},
        "abi": json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))["info"]["abi_version"],
    }


def add_file(assets: Path, name: str, contents: bytes, suffix: str = ".bin") -> dict[str, Any]:
    """The page checks it against the hash in its name. Portals refuse the suffixes of archives."""
    file = assets / f"{name}-{_hash(contents)}{suffix}"
    file.write_bytes(contents)
    return {"url": f"assets/{file.name}", "size": len(contents)}


def pieces_of(stream: bytes, size: int = _PIECE) -> Iterator[bytes]:
    while stream:
        end = size - 1 if stream.startswith(GZIP_START, size) else size
        yield stream[:end]
        stream = stream[end:]


def _hash(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:12]


def _scripts(web: Path, runtime: Path) -> dict[str, bytes]:
    # esbuild's own hashes depend on where the tree lies, and Pyodide's script must keep its name across builds.
    entries = {"worker": "engine/worker.js", "pyodide": "engine/pyodide.js", "painter": "throw/painter.js"}
    options = {"external": ["node:*", "ws"], "alias": {"pyodide/pyodide.asm.mjs": str(runtime / "pyodide.asm.mjs")}}
    with TemporaryDirectory() as folder:
        bundle(web, Path(folder), entries, entryNames="[name]", logLevel="error", **options)
        return {name: Path(folder, f"{name}.js").read_bytes() for name in entries}

"""licences.txt: the terms of the third-party code that the site carries."""

import json
from pathlib import Path

from sitebuild.node import MODULES

_TEXTS = Path(__file__).parent / "licences"


def licences() -> str:
    sections = [
        *((f"{name} {_version(name)}", MODULES / name / "LICENSE") for name in ("idb", "lit-html", "uqr")),
        (f"Workbox {_version('workbox-core')}", MODULES / "workbox-core/LICENSE"),
        *((file.stem, file) for file in sorted(_TEXTS.glob("*.txt"))),
    ]
    introduction = (
        f"This game includes the software below. Pyodide {_version('pyodide')} is built from the source at\n"
        "https://github.com/pyodide/pyodide and holds CPython, Emscripten's runtime and the libraries they link.\n"
        "The game ships a part of Pyodide's Python library, compiled, and its script without the links to unused C\n"
        "functions. The changes are made by py/sitebuild/inside/slim/ and py/sitebuild/split/ in its source.\n"
    )
    return "\n".join([introduction, *(f"{'=' * 79}\n{name}\n\n{file.read_text('utf-8')}" for name, file in sections)])


def _version(package: str) -> str:
    return str(json.loads((MODULES / package / "package.json").read_text("utf-8"))["version"])

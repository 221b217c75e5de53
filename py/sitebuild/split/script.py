"""Pyodide's script, without the work that it does at every start for extension modules. The page loads none."""

import re
from collections import Counter
from pathlib import Path

from sitebuild.cache import cached
from sitebuild.node import PYODIDE, node

_STOCK = PYODIDE / "pyodide.asm.mjs"
_LOADER = PYODIDE / "pyodide.mjs"
# This gives each of 8,500 exports an address. Without it, the few that Python itself needs still get theirs.
_ADDRESSING_EVERY_EXPORT = "updateGOT(origExports);"
_BINDING = re.compile(r'(?<=[;{])(\w+)=Module\["\1"\]=wasmExports\["\w+"\](\.value)?;')
_DECLARATION = re.compile(r"(?<=,)(\w+),")
_MENTIONS_IF_UNUSED = 3  # once where it is declared, and twice where it is bound


def trimmed_script() -> Path:
    node()
    return cached("script", [_STOCK, Path(__file__)], _write) / _STOCK.name


def _write(out: Path) -> None:
    before, after = _STOCK.read_text("utf-8").split(_ADDRESSING_EVERY_EXPORT)
    script = before + after
    mentions = Counter(re.findall(r"[\w$]+", script + _LOADER.read_text("utf-8")))
    unused = {found[1] for found in _BINDING.finditer(script) if mentions[found[1]] == _MENTIONS_IF_UNUSED}
    for pattern in (_BINDING, _DECLARATION):
        script = pattern.sub(lambda found: "" if found[1] in unused else found[0], script)
    (out / _STOCK.name).write_text(script, "utf-8")

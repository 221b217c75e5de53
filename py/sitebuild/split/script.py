"""Pyodide's script, without what it holds and does for extension modules. The page loads none."""

import re
from collections import Counter
from pathlib import Path

from sitebuild import WEB, output_of
from sitebuild.cache import cached
from sitebuild.node import PYODIDE, node

_STOCK = PYODIDE / "pyodide.asm.mjs"
_LOADER = PYODIDE / "pyodide.mjs"
_WASM = PYODIDE / "pyodide.asm.wasm"
_OPENING = "async function _createPyodideModule(moduleArg={}){var moduleRtn;"
_CLOSING = ";return moduleRtn}export default _createPyodideModule;"
_REPLACEMENTS = {
    # This gives each of 8,500 exports an address. Without it, the few that Python itself needs still get theirs.
    "updateGOT(origExports);": "",
    # This notes every address in use, so as not to give a second. Only new functions are given one.
    "updateTableMap(0,wasmTable.length)": "",
    # Each of WebGL's 274 functions would be wrapped in a module of its own.
    "if(entry.value==-1){": 'if(entry.value==-1&&!symName.startsWith("emscripten_gl")){',
}
_BINDING = re.compile(r'(?<=[;{])(\w+)=Module\["\1"\]=wasmExports\["\w+"\](\.value)?;')
_MENTIONS_IF_UNUSED = 3  # once where it is declared, and twice where it is bound
_OFFER = re.compile(r'Module\["(\w+)"\]=\1;')
_SIGNATURE = re.compile(r'(?<=[;}])([\w$]+)\.sig="\w*";')
_IMPORTS = re.compile(r"(?<=wasmImports={)[^}]+")
_LIST_IMPORTS = """const module = new WebAssembly.Module(require("node:fs").readFileSync(process.argv[1]));
for (const { module: from, name } of WebAssembly.Module.imports(module)) console.log(from, name);"""
_SHAKE = """const options = { format: "esm", treeShaking: true, minify: true, logLevel: "error" };
process.stdout.write(require("esbuild").transformSync(require("node:fs").readFileSync(0, "utf8"), options).code);"""


def trimmed_script() -> Path:
    node()
    return cached("script", [_STOCK, Path(__file__)], _write) / _STOCK.name


def _write(out: Path) -> None:
    script = _STOCK.read_text("utf-8")
    for old, new in _REPLACEMENTS.items():
        before, after = script.split(old)  # fails unless it is there just once
        script = before + new + after
    script = _without_dead_code(_without_unused_imports(_without_unused_exports(script)))
    (out / _STOCK.name).write_text(script, "utf-8")


def _without_unused_exports(script: str) -> str:
    """The script offers every C function, and its whole library, as `Module.name`."""
    both = script + _LOADER.read_text("utf-8")
    mentions = Counter(re.findall(r"[\w$]+", both))
    script = _BINDING.sub(lambda found: "" if mentions[found[1]] == _MENTIONS_IF_UNUSED else found[0], script)
    properties = set(re.findall(r'(?:\.|\[")(\w+)', _OFFER.sub("", both)))
    return _OFFER.sub(lambda found: found[0] if found[1] in properties else "", script)


def _without_unused_imports(script: str) -> str:
    """The library also offers WebGL, SDL and OpenAL to the WebAssembly, which asks for little of it."""
    listed = [line.split() for line in _in_node(_LIST_IMPORTS, _WASM).splitlines()]
    by_address = {name for source, name in listed if source == "GOT.func" and not name.startswith("emscripten_gl")}
    wanted = by_address | {name for source, name in listed if source != "GOT.func"}
    script = _SIGNATURE.sub(lambda found: found[0] if found[1].removeprefix("_") in by_address else "", script)
    return _IMPORTS.sub(
        lambda found: ",".join(each for each in found[0].split(",") if each.partition(":")[0] in wanted), script
    )


def _without_dead_code(script: str) -> str:
    """esbuild drops only what is at the top level, and nothing that a direct `eval` could name."""
    body = script.strip().removeprefix(_OPENING).removesuffix(_CLOSING)
    return _OPENING + _in_node(_SHAKE, stdin=re.sub(r"\beval\(", "(0,eval)(", body)) + _CLOSING


def _in_node(program: str, *arguments: Path, stdin: str = "") -> str:
    return output_of(node(), "--input-type=commonjs", "-e", program, *arguments, cwd=WEB, stdin=stdin)

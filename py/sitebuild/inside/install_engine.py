"""Has micropip install the engine's wheel, and compiles what it installed."""

import ast
import site
from pathlib import Path
from types import CodeType

import micropip
from precompile import compiled, write_compiled

DOCUMENTED = ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef


def without_notes(source: bytes) -> ast.Module:
    """Drops what only readers and type checkers use: docstrings, and the annotations of functions. Asserts stay."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        if isinstance(node, DOCUMENTED) and ast.get_docstring(node):
            node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]
    return tree


def without_places(code: CodeType) -> CodeType:
    """A traceback then names only files and functions, and the engine is a tenth smaller."""
    constants = tuple(without_places(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    return code.replace(co_consts=constants, co_linetable=b"", co_qualname=code.co_name)


await micropip.install(f"emfs:{next(Path('/out').glob('*.whl'))}")

packages = Path(site.getsitepackages()[0])
files = sorted((packages / "dicecup").rglob("*.py"))
modules = {}
for file in files:
    name = str(file.relative_to(packages))
    modules[name] = without_places(compiled(without_notes(file.read_bytes()), name, optimize=0))
write_compiled(modules, "/out/compiled.zip")

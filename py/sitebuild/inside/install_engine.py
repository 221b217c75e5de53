"""Has micropip install the engine's wheel, and compiles what it installed."""

import ast
import site
from pathlib import Path

import micropip
from precompile import precompile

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


await micropip.install(f"emfs:{next(Path('/out').glob('*.whl'))}")

packages = Path(site.getsitepackages()[0])
files = sorted((packages / "dicecup").rglob("*.py"))
trees = {str(file.relative_to(packages)): without_notes(file.read_bytes()) for file in files}
precompile(trees, "/out/compiled.zip", optimize=0)

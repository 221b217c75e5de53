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
    put_on_one_line(tree, 1)
    return tree


def put_on_one_line(node: ast.AST, line: int) -> None:
    """A traceback then names the line on which a statement begins, and the tables of lines are much smaller."""
    if isinstance(node, ast.stmt):
        line = node.lineno
    if hasattr(node, "lineno"):
        node.lineno = node.end_lineno = line
        node.col_offset = node.end_col_offset = 0
    for child in ast.iter_child_nodes(node):
        put_on_one_line(child, line)


await micropip.install(f"emfs:{next(Path('/out').glob('*.whl'))}")

packages = Path(site.getsitepackages()[0])
files = sorted((packages / "dicecup").rglob("*.py"))
trees = {str(file.relative_to(packages)): without_notes(file.read_bytes()) for file in files}
precompile(trees, "/out/compiled.zip", optimize=0)

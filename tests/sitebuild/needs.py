"""Finds what a test file imports, itself or through its helpers, that it could not have inside Pyodide."""

import ast
import sys

from sitebuild import ROOT

_NOT_IN_THE_PAGE = ("dicecup.server", "dicecup.site", "dicecup.cards.solve")
_SIGNS = {"subprocess": "processes", "threading": "threads", "ast": "the engine's source"}
_PROVIDED = ("pytest", "dicecup", "numpy")  # pytest_in_pyodide.py skips, by name, a test that uses NumPy


def needs(test_file):
    shared = [folder / "conftest.py" for folder in test_file.parents if folder.is_relative_to(ROOT / "tests")]
    waiting, seen = [test_file, *filter(lambda file: file.exists(), shared)], set()
    lacking = {_SIGNS[name] for name in _imports(test_file) if name in _SIGNS}
    while waiting:
        file = waiting.pop()
        seen.add(file)
        for name in _imports(file):
            package = name.partition(".")[0]
            if package in ("tests", "sitebuild"):
                helper = (ROOT if package == "tests" else ROOT / "py").joinpath(*name.split(".")).with_suffix(".py")
                if helper.exists() and helper not in seen:
                    waiting.append(helper)
            elif package not in (*_PROVIDED, *sys.stdlib_module_names):
                lacking.add(package)
            lacking.update(part for part in _NOT_IN_THE_PAGE if f"{name}.".startswith(f"{part}."))
    return lacking


def _imports(file):
    for statement in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.module:
            yield statement.module
            yield from (f"{statement.module}.{alias.name}" for alias in statement.names)

"""Prints the modules that Pyodide starts with, and those that the engine adds."""

import sys
from importlib import import_module


def survey(always: list[str], engine: list[str]) -> None:
    for name in always:
        import_module(name)
    at_start = _files_loaded()
    for name in engine:
        import_module(name)
    with_engine = _files_loaded()
    print(ascii({"at_start": at_start, "with_engine": with_engine}))


def _files_loaded() -> list[str]:
    origins = (getattr(vars(module).get("__spec__"), "origin", None) or "" for module in list(sys.modules.values()))
    return sorted({origin.partition(".zip/")[2] for origin in origins if ".zip/" in origin})

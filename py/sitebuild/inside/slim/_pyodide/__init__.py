"""The part of Pyodide that its core imports first."""

from _pyodide import _base, _importhook

__all__ = ["_base", "_importhook"]


def set_excepthook() -> None:
    """Python's built-in tracebacks will do."""

"""How Pyodide runs code as it starts. Its own way parses and rewrites the source, which takes four more modules."""

from importlib import import_module

pyimport_impl = import_module


def eval_code(source: str, names: dict[str, object] | None = None) -> object:
    """Pyodide asks only for an expression, or for `import x; expression`."""
    names = {} if names is None else names
    statement, _, expression = source.rpartition("; ")
    exec(statement, names)
    return eval(expression, names)

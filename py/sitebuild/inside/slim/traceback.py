"""Pyodide's core imports this as it starts. Without its functions, Python prints tracebacks in its built-in way."""

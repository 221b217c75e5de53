"""Nobody reads the help of Pyodide's own methods here, and writing it takes `inspect`."""


def get_cmeth_docstring(_method: object) -> str:
    return ""

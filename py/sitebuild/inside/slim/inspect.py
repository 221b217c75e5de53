"""All that Pyodide and `dataclasses` use of the library's slowest module to import."""


def iscoroutinefunction(_function: object) -> bool:
    """Pyodide asks this of what JavaScript calls, which is only the bridge."""
    return False


def unwrap(function: object) -> object:
    while not isinstance(function, type) and hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    return function


def signature(*_: object, **__: object) -> None:
    """It is wanted for a docstring, and `dataclasses` does without when there is none."""
    raise ValueError

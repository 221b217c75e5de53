"""All that `dataclasses` uses of `inspect`, which is the library's slowest module to import."""


def unwrap(function: object) -> object:
    while not isinstance(function, type) and hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    return function


def signature(*_: object, **__: object) -> None:
    """It is wanted for a docstring, and `dataclasses` does without when there is none."""
    raise ValueError

"""Everything the engine refuses, in words a player can read."""

from __future__ import annotations

from typing import Any, Self


class DicecupError(ValueError):
    """A refusal. `cause` says why in English, and `move` is the move's number (from 1) if a move is at fault.

    `code` names the kind of refusal and `values` holds its particulars, so that it can be put in other words.
    """

    def __init__(self, cause: str, move: int | None = None, *, code: str = "", **values: Any) -> None:
        super().__init__(cause if move is None else f"move {move}: {cause}")
        self.cause = cause
        self.move = move
        self.code = code
        self.values = values

    def at_move(self, number: int, text: str) -> Self:
        """The same refusal, naming the move that met it."""
        return type(self)(f"{quoted(text)}: {self.cause}", number, code=self.code, **self.values)


class MalformedMove(DicecupError):
    """The text is not a move."""


class IllegalMove(DicecupError):
    """The move is well formed, but the rules do not allow it now."""


class BadOptions(DicecupError):
    """No game can be played with these players or options."""


class BadRecord(DicecupError):
    """The data is damaged, too large, or from a newer version."""


def refuse_if_quoted(name: str, value: object, error: type[DicecupError], cause: str) -> None:
    """If a number or a switch was typed as text, refuse it with that cause and with what to type instead."""
    if isinstance(value, str) and (value in ("true", "false") or (value.isdecimal() and len(value) < 10)):
        advice = f'type "{name}": {value}, without quotation marks around {value}'
        raise error(f"{cause}; {advice}", code="quoted_value", option=name, value=value)


def quoted(value: object) -> str:
    """Outside input, made short and printable enough to stand in a message."""
    text = repr(value)
    return text if len(text) <= 42 else text[:40] + "…"

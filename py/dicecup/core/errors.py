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


def quoted(value: object) -> str:
    """Outside input, made short and printable enough to stand in a message."""
    text = repr(value)
    return text if len(text) <= 42 else text[:40] + "…"

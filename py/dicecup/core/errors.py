"""Everything the engine refuses, in words a player can read."""

from __future__ import annotations


class DicecupError(ValueError):
    """A refusal: `cause` says why, and `move` is the move's number (from 1) if a move is at fault."""

    def __init__(self, cause: str, move: int | None = None) -> None:
        super().__init__(cause if move is None else f"move {move}: {cause}")
        self.cause = cause
        self.move = move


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

"""What Undo and Redo need in a game with real dice, beyond its moves: its corrections, and what was taken back."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Self


class Correction(NamedTuple):
    """A run of moves that took the place of another."""

    start: int
    old: list[str]
    new: list[str]
    later: int
    """How many moves came after it, and stayed."""

    @classmethod
    def between(cls, before: Sequence[str], after: Sequence[str]) -> Self:
        start = _in_common(before, after)
        later = _in_common(before[start:][::-1], after[start:][::-1])
        return cls(start, list(before[start : len(before) - later]), list(after[start : len(after) - later]), later)

    def applied_to(self, moves: Sequence[str]) -> list[str]:
        return [*moves[: self.start], *self.new, *moves[self.start + len(self.old) :]]

    def opposite(self) -> Self:
        return self._replace(old=self.new, new=self.old)


Entry = str | Correction


class UndoLog:
    """Undo goes back through moves and corrections in the order that they were made, and Redo forward again."""

    def __init__(self, moves: Callable[[], Sequence[str]]) -> None:
        """`moves` gives the game's moves as they stand."""
        self._moves = moves
        self.corrections: list[Correction] = []
        self._furthest: list[Entry] = []
        """The moves as they stood when something was last taken back, then all that Redo had."""

    @property
    def taken_back(self) -> list[Entry]:
        """What Redo would put back, in order. There is nothing once the game has gone another way."""
        moves = list(self._moves())
        return self._furthest[len(moves) :] if self._furthest[: len(moves)] == moves else []

    def offer_redo(self, entries: Sequence[Entry]) -> None:
        """They follow the moves as they now stand. Call it before taking moves back, and those are offered too."""
        self._furthest = [*self._moves(), *entries]

    @property
    def just_corrected(self) -> bool:
        """Whether no move stands that was made since the latest correction."""
        if not self.corrections:
            return False
        start, _, new, later = self.corrections[-1]
        return len(self._moves()) == start + len(new) + later and list(self._moves()[start : start + len(new)]) == new


def _in_common(first: Sequence[str], second: Sequence[str]) -> int:
    """How many moves the two begin with alike."""
    differences = (at for at, (one, other) in enumerate(zip(first, second, strict=False)) if one != other)
    return next(differences, min(len(first), len(second)))

"""One player's go at Drop Dead."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement

from dicecup.core.moves import DICE, FACES, Faces


@dataclass(frozen=True, slots=True)
class Turn:
    live: int = DICE
    points: int = 0
    throws: int = 0

    def after(self, faces: Faces, deadly: frozenset[int]) -> Turn:
        """A throw with any deadly face loses those dice and scores nothing."""
        if killed := sum(face in deadly for face in faces):
            return self.after_losing(killed)
        return self.after_scoring(sum(faces))

    def after_losing(self, dice: int) -> Turn:
        return Turn(self.live - dice, self.points, self.throws + 1)

    def after_scoring(self, points: int) -> Turn:
        return Turn(self.live, self.points + points, self.throws + 1)


@cache
def clean_sums(live: int, deadly: frozenset[int]) -> tuple[int, ...]:
    """Every score that a clean throw of these dice can make, lowest first."""
    safe = [face for face in FACES if face not in deadly]
    return tuple(sorted({sum(faces) for faces in combinations_with_replacement(safe, live)}))

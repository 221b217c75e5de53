"""One player's go at Drop Dead."""

from __future__ import annotations

from dataclasses import dataclass

from dicecup.core.moves import DICE, Faces


@dataclass(frozen=True, slots=True)
class Turn:
    live: int = DICE
    points: int = 0
    throws: int = 0

    def after(self, faces: Faces, deadly: frozenset[int]) -> Turn:
        """A throw with any deadly face loses those dice and scores nothing."""
        if killed := sum(face in deadly for face in faces):
            return self.after_losing(killed)
        return Turn(self.live, self.points + sum(faces), self.throws + 1)

    def after_losing(self, dice: int) -> Turn:
        return Turn(self.live - dice, self.points, self.throws + 1)

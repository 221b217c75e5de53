"""A stage is all that matters of a card to the rest of the game: which boxes are filled, and the upper sum."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from dicecup.core.moves import DICE, FACES
from dicecup.five_dice.rules import FiveDice
from dicecup.five_dice.scoring import BONUS, BONUS_AT, BOXES, UPPER_BOXES

FULL_CARD = (1 << len(BOXES)) - 1
UPPER_BITS = (1 << len(UPPER_BOXES)) - 1


class Stage(NamedTuple):
    filled: int
    """One bit for each filled box, Ones lowest."""
    upper: int
    """The upper section's points: 63 once the bonus is won, and 0 once it is out of reach."""

    @classmethod
    def of(cls, state: FiveDice) -> Stage:
        filled = sum(1 << box for box, score in enumerate(state.card) if score is not None)
        return cls(filled, _upper_that_matters(filled, state.upper))

    def after(self, box: int, points: int) -> tuple[int, Stage]:
        """What writing these points adds to the total, with the bonus if they earn it, and the next stage."""
        filled = self.filled | 1 << box
        upper = self.upper + points if box < len(UPPER_BOXES) else self.upper
        bonus = BONUS if self.upper < BONUS_AT <= upper else 0
        return points + bonus, Stage(filled, _upper_that_matters(filled, upper))


def open_boxes(filled: int) -> list[int]:
    return [box for box in range(len(BOXES)) if not filled & (1 << box)]


@cache
def upper_sums(upper_bits: int) -> tuple[int, ...]:
    """Every `Stage.upper` that these filled upper boxes can have, ascending."""
    if not upper_bits:
        return (0,)
    highest_face = upper_bits.bit_length()
    sums = set()
    for without_it in upper_sums(upper_bits - (1 << (highest_face - 1))):
        for count in range(DICE + 1):
            sums.add(_upper_that_matters(upper_bits, without_it + highest_face * count))
    return tuple(sorted(sums))


def _upper_that_matters(filled: int, upper: int) -> int:
    """Sums that have won the bonus all have the same future, and so do those that cannot reach it."""
    if upper + _most_upper_points_left(filled & UPPER_BITS) < BONUS_AT:
        return 0
    return min(upper, BONUS_AT)


@cache
def _most_upper_points_left(upper_bits: int) -> int:
    return DICE * sum(face for box, face in enumerate(FACES) if not upper_bits & (1 << box))

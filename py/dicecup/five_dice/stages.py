"""All that matters of a card to the rest of the game: which boxes are filled, and the way to the bonus."""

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
    """The upper section's points, as `settled` gives them."""

    @classmethod
    def of(cls, state: FiveDice) -> Stage:
        filled = sum(1 << box for box, score in enumerate(state.card) if score is not None)
        return cls(filled, settled(filled, state.upper))

    def after(self, box: int, points: int) -> tuple[int, Stage]:
        """What writing these points adds to the total, with the bonus if they earn it, and the next stage."""
        filled = self.filled | 1 << box
        upper = self.upper + points if box < len(UPPER_BOXES) else self.upper
        bonus = BONUS if self.upper < BONUS_AT <= upper else 0
        return points + bonus, Stage(filled, settled(filled, upper))


def open_boxes(filled: int) -> list[int]:
    return [box for box in range(len(BOXES)) if not filled >> box & 1]


def settled(filled: int, upper: int) -> int:
    """Upper sums with the same future count as one: 63 once the bonus is won, and 0 once it is out of reach."""
    return min(upper, BONUS_AT) if upper + _upper_left(filled & UPPER_BITS) >= BONUS_AT else 0


@cache
def upper_sums(upper_bits: int) -> tuple[int, ...]:
    """The settled sums that these filled upper boxes can have, ascending."""
    if not upper_bits:
        return (0,)
    face = upper_bits.bit_length()
    before = upper_sums(upper_bits ^ 1 << face - 1)
    return tuple(sorted({settled(upper_bits, upper + face * count) for upper in before for count in range(DICE + 1)}))


@cache
def _upper_left(upper_bits: int) -> int:
    return DICE * sum(face for face in FACES if not upper_bits >> face - 1 & 1)

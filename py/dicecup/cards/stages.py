"""A stage is all that matters of a card to the rest of the game: which boxes are filled, and the upper sum."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from dicecup.cards.card import BONUS_AT, EXTRA, UPPER_BOXES, Card
from dicecup.cards.scorecard import Scorecard
from dicecup.core.moves import DICE, FACES, Faces

UPPER_BITS = (1 << len(UPPER_BOXES)) - 1


class Stage(NamedTuple):
    card: Card
    filled: int
    """One bit for each filled box, Ones lowest. One more bit above those says that jokers earn extras."""
    upper: int
    """The upper section's points: 63 once the bonus is won, and 0 once it is out of reach."""

    @classmethod
    def of(cls, state: Scorecard) -> Stage:
        filled = sum(1 << box for box, score in enumerate(state.scores) if score is not None)
        filled |= state.earns_extras << state.card.turns
        return cls(state.card, filled, _upper_that_matters(filled, state.upper))

    def after(self, box: int, points: int) -> tuple[int, Stage]:
        """What writing these points adds to the total, with the bonus if they earn it, and the next stage."""
        filled = filled_after(self.card, self.filled, box, points)
        upper = self.upper + points if box < len(UPPER_BOXES) else self.upper
        bonus = self.card.upper_bonus if self.upper < BONUS_AT <= upper else 0
        return points + bonus, Stage(self.card, filled, _upper_that_matters(filled, upper))


def filled_after(card: Card, filled: int, box: int, points: int) -> int:
    starts_extras = card.has_jokers and points > 0 and card.boxes[box] == "five_alike"
    return filled | 1 << box | starts_extras << card.turns


def open_boxes(card: Card, filled: int) -> list[int]:
    return [box for box in range(card.turns) if not filled & (1 << box)]


def every_lower_bits(card: Card) -> list[int]:
    """Every `Stage.filled` with no upper box in it, ascending."""
    plain = range(0, 1 << card.turns, UPPER_BITS + 1)
    five_alike = 1 << card.boxes.index("five_alike")
    return [*plain, *(filled | 1 << card.turns for filled in plain if card.has_jokers and filled & five_alike)]


def every_filled(card: Card) -> list[int]:
    """Every `Stage.filled`, ascending, so that a turn always leads to a later one."""
    return [lower_bits | upper_bits for lower_bits in every_lower_bits(card) for upper_bits in range(UPPER_BITS + 1)]


def jokers(card: Card, filled: int) -> dict[Faces, dict[int, int]]:
    """The rolls that are jokers now, each with the boxes that it may go into and its points there."""
    if not card.has_jokers:
        return {}
    names = [card.boxes[box] for box in open_boxes(card, filled)]
    rolls = [dice for face in FACES if card.is_joker(dice := (face,) * DICE, names)]
    return {
        dice: {card.boxes.index(box): points for box, points in card.choices(dice, names).items()} for dice in rolls
    }


def joker_extra(card: Card, filled: int) -> int:
    """What a joker earns now, beside its box's points."""
    return EXTRA if filled >> card.turns else 0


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

"""The three score cards: their boxes, bonus and scoring."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations_with_replacement

from dicecup.cards.scoring import nordic_points, simple_points
from dicecup.core.moves import DICE, FACES, Faces

UPPER_BOXES = ("ones", "twos", "threes", "fours", "fives", "sixes")
"""Every card begins with these."""
BONUS_AT = 63
EXTRA = 100
"""What a joker earns once the box for five alike holds 50."""


@dataclass(frozen=True)
class Card:
    """A kind of score card, with nothing written on it."""

    name: str
    boxes: tuple[str, ...] = field(repr=False)
    scoring: Callable[[Faces], tuple[int, ...]] = field(repr=False, compare=False)
    """From five ascending faces, their points in each box."""
    upper_bonus: int = field(repr=False)
    highest_total: int = field(repr=False)
    par: float = field(repr=False)
    """The mean total under best play."""
    has_jokers: bool = field(default=False, repr=False)

    @property
    def turns(self) -> int:
        return len(self.boxes)

    @property
    def coach_file(self) -> str:
        """Its name in this package."""
        return f"{self.name}.bin"

    def points(self, box: str, dice: Faces) -> int:
        """What the dice score in that box, when they are no joker."""
        return self.scoring(tuple(sorted(dice)))[self.boxes.index(box)]

    def values(self, box: str) -> tuple[int, ...]:
        """Every score that the box can hold, ascending."""
        return _values(self)[self.boxes.index(box)]

    def is_joker(self, dice: Faces, open_boxes: Collection[str]) -> bool:
        return self.has_jokers and len(set(dice)) == 1 and "five_alike" not in open_boxes

    def joker_points(self, box: str, face: int) -> int:
        """A joker fits every lower box."""
        if box in ("full_house", "short_run", "long_run"):
            return self.values(box)[-1]
        return self.points(box, (face,) * DICE)

    def choices(self, dice: Faces, open_boxes: Collection[str]) -> dict[str, int]:
        """The open boxes that these dice may go into, and their points there."""
        if not self.is_joker(dice, open_boxes):
            points = self.scoring(tuple(sorted(dice)))
            return {box: score for box, score in zip(self.boxes, points, strict=True) if box in open_boxes}
        own_box = UPPER_BOXES[dice[0] - 1]
        lower_boxes = [box for box in open_boxes if box not in UPPER_BOXES]
        allowed = [own_box] if own_box in open_boxes else lower_boxes or open_boxes
        return {box: self.joker_points(box, dice[0]) for box in allowed}


@cache
def _values(card: Card) -> list[tuple[int, ...]]:
    by_roll = map(card.scoring, combinations_with_replacement(FACES, DICE))
    return [tuple(sorted(set(scores))) for scores in zip(*by_roll, strict=True)]


def box_name(box: str) -> str:
    """In English, for errors and the command line."""
    return box.replace("_", " ").capitalize()


_LOWER_BOXES = ("three_alike", "four_alike", "full_house", "short_run", "long_run", "five_alike", "chance")
_NORDIC_LOWER_BOXES = (
    *("one_pair", "two_pairs", "three_alike", "four_alike"),
    *("short_run", "long_run", "full_house", "chance", "five_alike"),
)

SIMPLE = Card("simple", UPPER_BOXES + _LOWER_BOXES, simple_points, upper_bonus=35, highest_total=375, par=245.8708)
CLASSIC = Card(
    "classic", SIMPLE.boxes, simple_points, upper_bonus=35, highest_total=1575, par=254.5877, has_jokers=True
)
NORDIC = Card("nordic", UPPER_BOXES + _NORDIC_LOWER_BOXES, nordic_points, upper_bonus=50, highest_total=374, par=248.44)
CARDS = {card.name: card for card in (CLASSIC, NORDIC, SIMPLE)}

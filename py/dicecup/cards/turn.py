"""One turn solved exactly, given what each way of ending it is worth."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, cached_property
from math import inf

from dicecup.cards.card import Card
from dicecup.cards.keeps import FIRST_ROLL, INDEX, KEEPS, ROLLS, after_throw, before_throw, best_within, roll_index
from dicecup.cards.scorecard import THROWS
from dicecup.cards.stages import Stage, joker_extra, jokers, open_boxes
from dicecup.core.moves import Faces

Worth = Callable[[int, Stage], float]
"""What it is worth to gain these points in this turn, and so come to that stage."""


@cache
def points_by_box(card: Card) -> list[tuple[int, ...]]:
    """For each box, what each roll scores in it."""
    return list(zip(*map(card.scoring, ROLLS), strict=True))


class SolvedTurn:
    """Values are the mean `worth` of the turn's end under best play. `throws` is the number made so far."""

    def __init__(self, stage: Stage, worth: Worth) -> None:
        self._boxes = _box_values(stage, worth)
        scored = [max(values) for values in zip(*self._boxes.values(), strict=True)]
        self._rolls: dict[int, list[float]] = {THROWS: scored}
        self._keeps: dict[int, list[float]] = {}
        for throws in range(THROWS - 1, 0, -1):
            # Keeping all five stands for scoring now.
            self._keeps[throws] = before_throw(self._rolls[throws + 1])[:FIRST_ROLL] + scored
            self._rolls[throws] = best_within(self._keeps[throws])

    @property
    def opening(self) -> float:
        """The value before the first throw."""
        return before_throw(self._rolls[1])[0]

    def value(self, dice: Faces, throws: int) -> float:
        return self._rolls[throws][roll_index(dice)]

    def box_values(self, dice: Faces) -> dict[int, float]:
        roll = roll_index(dice)
        return {box: values[roll] for box, values in self._boxes.items() if values[roll] > -inf}

    def keep_value(self, keep: Faces, throws: int) -> float:
        return self._keeps[throws][INDEX[keep]]

    def endings(self, keep: Faces, throws: int) -> list[tuple[Faces, int, float]]:
        """How the turn ends after the first or second throw's keep, with best play: final dice, box and chance."""
        kept = [0.0] * len(KEEPS)
        kept[INDEX[keep]] = 1.0
        chances = after_throw(kept)
        if throws == 1:
            kept = [0.0] * len(KEEPS)
            for index, chance in zip(self._best_second_keeps, chances, strict=True):
                kept[index] += chance
            chances = after_throw(kept)
        endings = zip(ROLLS, self._best_boxes, chances, strict=True)
        return [(dice, box, chance) for dice, box, chance in endings if chance]

    @cached_property
    def _best_second_keeps(self) -> list[int]:
        """For each roll. Of equal keeps the larger wins, as it does among the coach's choices."""
        best = best_within([(value, index) for index, value in enumerate(self._keeps[2])])
        return [index for _, index in best]

    @cached_property
    def _best_boxes(self) -> list[int]:
        """For each roll. Of equal boxes the first wins."""
        boxes = list(self._boxes)
        return [boxes[values.index(max(values))] for values in zip(*self._boxes.values(), strict=True)]


def _box_values(stage: Stage, worth: Worth) -> dict[int, list[float]]:
    """For each open box, the worth of writing each roll into it: minus infinity where a joker may not go."""
    card, by_box = stage.card, {}
    for box in open_boxes(card, stage.filled):
        by_roll = points_by_box(card)[box]
        by_points = {points: worth(*stage.after(box, points)) for points in set(by_roll)}
        by_box[box] = [by_points[points] for points in by_roll]
    extra = joker_extra(card, stage.filled)
    for dice, allowed in jokers(card, stage.filled).items():
        roll = roll_index(dice)
        for values in by_box.values():
            values[roll] = -inf
        for box, points in allowed.items():
            gain, next_stage = stage.after(box, points)
            by_box[box][roll] = worth(gain + extra, next_stage)
    return by_box

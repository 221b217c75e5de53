"""One turn solved exactly, given what each way of ending it is worth."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property

from dicecup.core.moves import Faces
from dicecup.five_dice.keeps import FIRST_ROLL, INDEX, KEEPS, ROLLS, after_throw, before_throw, best_within
from dicecup.five_dice.rules import THROWS
from dicecup.five_dice.scoring import all_points
from dicecup.five_dice.stages import Stage, open_boxes

_POINTS = tuple(zip(*map(all_points, ROLLS), strict=True))
"""For each box, what each roll scores in it."""
_SCORES = tuple(map(frozenset, _POINTS))


class SolvedTurn:
    """Values are the points still to come in the game, this turn's included. `throws` is the number made so far."""

    def __init__(self, stage: Stage, to_come: Callable[[Stage], float]) -> None:
        self._boxes: dict[int, list[float]] = {}
        for box in open_boxes(stage.filled):
            worth = {}
            for points in _SCORES[box]:
                gain, next_stage = stage.after(box, points)
                worth[points] = gain + to_come(next_stage)
            self._boxes[box] = [worth[points] for points in _POINTS[box]]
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
        return self._rolls[throws][_roll_index(dice)]

    def box_values(self, dice: Faces) -> dict[int, float]:
        roll = _roll_index(dice)
        return {box: values[roll] for box, values in self._boxes.items()}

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


def _roll_index(dice: Faces) -> int:
    return INDEX[tuple(sorted(dice))] - FIRST_ROLL

"""One turn solved exactly, given what each way of ending it is worth."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property

from dicecup.core.moves import Faces
from dicecup.five_dice.keeps import FIRST_ROLL, INDEX, KEEPS, ROLLS, after_throw, before_throw, best_within
from dicecup.five_dice.rules import THROWS
from dicecup.five_dice.scoring import all_points
from dicecup.five_dice.stages import Stage, open_boxes

_POINTS = tuple(zip(*map(all_points, ROLLS), strict=True))
_SCORES = tuple(map(frozenset, _POINTS))


class SolvedTurn:
    """Values are the points still to come in the game, this turn's included. `throws` is the number made so far."""

    def __init__(self, stage: Stage, to_come: Callable[[int], Mapping[int, float]]) -> None:
        self._boxes: dict[int, list[float]] = {}
        for box in open_boxes(stage.filled):
            later = to_come(stage.filled | 1 << box)
            outcomes = {points: stage.after(box, points) for points in _SCORES[box]}
            worth = {points: gain + later[then.upper] for points, (gain, then) in outcomes.items()}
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
        """How the turn ends after throwing the rest and playing on perfectly: final dice, their box, the chance."""
        kept = [0.0] * len(KEEPS)
        kept[INDEX[keep]] = 1.0
        chances = after_throw(kept)
        for later in range(throws + 1, THROWS):
            kept = [0.0] * len(KEEPS)
            # Of equal keeps the later wins, as it does among the coach's choices.
            best = best_within([(value, index) for index, value in enumerate(self._keeps[later])])
            for (_, index), chance in zip(best, chances, strict=True):
                kept[index] += chance
            chances = after_throw(kept)
        return [ending for ending in zip(ROLLS, self._best_boxes, chances, strict=True) if ending[2]]

    @cached_property
    def _best_boxes(self) -> list[int]:
        boxes = list(self._boxes)
        return [boxes[values.index(max(values))] for values in zip(*self._boxes.values(), strict=True)]


def _roll_index(dice: Faces) -> int:
    return INDEX[tuple(sorted(dice))] - FIRST_ROLL

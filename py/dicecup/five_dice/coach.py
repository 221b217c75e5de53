"""The best move in any Five Dice position: the one with the highest mean final total."""

from __future__ import annotations

import os
from collections.abc import Iterable
from functools import cache, lru_cache
from math import fsum
from typing import NamedTuple

from dicecup.core.chance import Dice
from dicecup.core.errors import IllegalMove
from dicecup.core.moves import POSITIONS, ROLL, Faces, Hold, Roll, Score
from dicecup.five_dice.keeps import keeps_of
from dicecup.five_dice.rules import FiveDice
from dicecup.five_dice.scoring import BOXES, all_points
from dicecup.five_dice.solution import Solution
from dicecup.five_dice.stages import Stage
from dicecup.five_dice.turn import SolvedTurn

TIE = 0.02
"""Choices closer than this many points are equally good."""


class Choice(NamedTuple):
    """Keep these faces (ascending) and throw the rest, or score this box, for this mean final total."""

    keep: Faces | None
    box: str | None
    expected: float


class Ending(NamedTuple):
    """One way for the turn to end: these dice, written into this box."""

    dice: Faces
    box: str
    points: int
    chance: float
    expected: float
    """The mean final total from there."""
    bonus_chance: float
    """From there."""


class Coach:
    def __init__(self, data: bytes) -> None:
        """Takes the bytes of coach.bin, and raises BadRecord if they are damaged."""
        self._solution = Solution(data)
        self._turn = lru_cache(maxsize=1)(self._solve_turn)
        self.distribution = self._solution.distribution
        """The chance of each total, 0 to 375, under perfect play."""

    def expected(self, state: FiveDice) -> float:
        """The mean final total under perfect play. Dice now held can still be released, so they do not count."""
        stage = Stage.of(state)
        if state.dice:
            return state.total + self._turn(stage).value(state.dice, state.throws)
        return state.total + self._solution.to_come(stage)

    def choices(self, state: FiveDice) -> list[Choice]:
        """Every move, best first. Among equals, boxes come first, then larger keeps."""
        if not state.dice:
            return []
        turn, total = self._turn(Stage.of(state)), state.total
        found = [Choice(None, BOXES[box], total + value) for box, value in turn.box_values(state.dice).items()]
        if state.can_hold:
            found += [Choice(keep, None, total + turn.keep_value(keep, state.throws)) for keep in keeps_of(state.dice)]
        return sorted(found, key=lambda choice: choice.expected, reverse=True)

    def bonus_chance(self, state: FiveDice, choice: Choice | None = None) -> float:
        """The chance of ending with the bonus under perfect play, from this position or after one of its choices."""
        if state.bonus or not state.dice:
            return self._solution.bonus_chance(Stage.of(state))
        return chance_of_bonus(self.endings(state, choice or self.choices(state)[0]))

    def endings(self, state: FiveDice, choice: Choice) -> list[Ending]:
        """Every way that the turn can end after one of its choices, with perfect play from there."""
        stage, total = Stage.of(state), state.total
        if choice.box:
            ways = [(tuple(sorted(state.dice)), BOXES.index(choice.box), 1.0)]
        else:
            ways = self._turn(stage).endings(choice.keep or (), state.throws)

        @cache
        def after_scoring(box: int, points: int) -> tuple[float, float]:
            gain, next_stage = stage.after(box, points)
            return total + gain + self._solution.to_come(next_stage), self._solution.bonus_chance(next_stage)

        endings = []
        for dice, box, chance in ways:
            points = all_points(dice)[box]
            endings.append(Ending(dice, BOXES[box], points, chance, *after_scoring(box, points)))
        return endings

    def share_below(self, total: int) -> float:
        """The share of perfectly played games that score less."""
        return min(1.0, sum(self.distribution[: max(0, total)]))

    def _solve_turn(self, stage: Stage) -> SolvedTurn:
        return SolvedTurn(stage, self._solution.to_come)


def chance_of_bonus(endings: Iterable[Ending]) -> float:
    return min(1.0, fsum(ending.chance * ending.bonus_chance for ending in endings))


def positions_to_hold(state: FiveDice, keep: Faces) -> tuple[int, ...]:
    """The dice that show these faces, taking those already held first, and then from the left."""
    wanted, positions = list(keep), []
    free = [position for position in POSITIONS[: len(state.dice)] if position not in state.held]
    for position in (*state.held, *free):
        face = state.dice[position - 1]
        if face in wanted:
            wanted.remove(face)
            positions.append(position)
    if wanted:
        raise IllegalMove("the dice do not show those faces")
    return tuple(sorted(positions))


def move_for(state: FiveDice, choice: Choice) -> Hold | Score:
    """A choice as the move that a record would hold."""
    return Score(choice.box) if choice.box else Hold(positions_to_hold(state, choice.keep or ()))


def best_moves(state: FiveDice) -> tuple[str, ...]:
    """The best box, or the best hold and a roll."""
    if not state.dice:
        return (ROLL,)
    choice = _installed_coach().choices(state)[0]
    move = str(move_for(state, choice))
    return (move,) if choice.box else (move, ROLL)


@cache
def _installed_coach() -> Coach:
    with open(os.path.join(os.path.dirname(__file__), "coach.bin"), "rb") as file:  # noqa: PTH
        return Coach(file.read())


def perfect_game(coach: Coach, dice: Dice) -> FiveDice:
    """The card that the coach's first choices make with these dice, without seeing a throw before it is made."""
    state = FiveDice()
    while not state.finished:
        state = state.after(Roll(dice.faces(state.next_throw())))
        state = state.after(move_for(state, coach.choices(state)[0]))
    return state

"""Mistakes sorted into habits, by how the move made differs from the best one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from math import hypot, sqrt
from typing import NamedTuple

from dicecup.cards.card import UPPER_BOXES
from dicecup.cards.coach import Choice
from dicecup.cards.keeps import is_for_a_run
from dicecup.cards.review import Decision
from dicecup.cards.scorecard import Scorecard
from dicecup.core.moves import Faces

_LEAST_GAMES_FOR_A_TREND = 6
_LEAST_CHANGE = 0.2


class Habit(StrEnum):
    UPPER_BOX = "upper_box"  # scored below, when an upper box was best
    EARLY_CHANCE = "early_chance"  # scored Chance, when another box was best
    CHEAP_UPPER = "cheap_upper"  # filled an upper box with fewer than three of its face, when another box was best
    WRONG_BOX = "wrong_box"  # any other box in place of the best one
    STOPPING = "stopping"  # scored when a throw was best, or threw when scoring was
    RUNS = "runs"  # held for a run when the best hold was not for one, or the other way round
    EXTRA_DICE = "extra_dice"  # held the best dice, and more
    WRONG_DICE = "wrong_dice"  # any other hold in place of the best one


class Trend(NamedTuple):
    """A habit's mean cost in the older half of the games, and in the newer."""

    older: float
    newer: float
    is_clear: bool
    """They differ by two standard errors or more, which the dice alone seldom explain."""


class Cost(NamedTuple):
    """What one habit costs, in points a game."""

    habit: Habit
    mean: float
    trend: Trend | None
    """None while there are too few games."""


def habit_of(state: Scorecard, played: Choice, best: Choice) -> Habit:
    """The habit behind a move that was not the best."""
    if played.box and best.box:
        return _between_boxes(state.dice, played.box, best.box)
    if played.keep is None or best.keep is None:
        return Habit.STOPPING
    run_is_open = "short_run" in state.open_boxes or "long_run" in state.open_boxes
    if run_is_open and is_for_a_run(played.keep) != is_for_a_run(best.keep):
        return Habit.RUNS
    if Counter(played.keep) > Counter(best.keep):
        return Habit.EXTRA_DICE
    return Habit.WRONG_DICE


def lost_by_habit(decisions: Iterable[Decision]) -> dict[Habit, float]:
    lost: dict[Habit, float] = {}
    for decision in decisions:
        if decision.grade != "best" and decision.lost:
            habit = habit_of(decision.state, decision.played, decision.best)
            lost[habit] = lost.get(habit, 0.0) + decision.lost
    return lost


def costliest(games: Sequence[Mapping[Habit, float]]) -> list[Cost]:
    """From what each game lost by habit, oldest game first: the habits that cost anything, costliest first."""
    costs = []
    for habit in Habit:
        lost = [game.get(habit, 0.0) for game in games]
        if any(lost):
            trend = _trend(lost) if len(games) >= _LEAST_GAMES_FOR_A_TREND else None
            costs.append(Cost(habit, _mean(lost), trend))
    return sorted(costs, key=lambda cost: cost.mean, reverse=True)


def _trend(lost: Sequence[float]) -> Trend:
    half = len(lost) // 2
    older, newer = _mean(lost[:half]), _mean(lost[half:])
    error = hypot(_standard_error(lost[:half]), _standard_error(lost[half:]))
    return Trend(older, newer, abs(newer - older) >= max(_LEAST_CHANGE, 2 * error))


def _standard_error(values: Sequence[float]) -> float:
    mean = _mean(values)
    return sqrt(_mean([(value - mean) ** 2 for value in values]) / (len(values) - 1))


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _between_boxes(dice: Faces, played: str, best: str) -> Habit:
    if played == "chance":
        return Habit.EARLY_CHANCE
    if best in UPPER_BOXES and played not in UPPER_BOXES:
        return Habit.UPPER_BOX
    if played in UPPER_BOXES and dice.count(UPPER_BOXES.index(played) + 1) < 3:
        return Habit.CHEAP_UPPER
    return Habit.WRONG_BOX

"""Chooses a newcomer's drills. `dicecup drills` writes them into first_drills.py."""

from __future__ import annotations

from itertools import count

from dicecup.cards.coach import Coach
from dicecup.cards.habits import Habit, habit_of
from dicecup.cards.novice import novices_game
from dicecup.cards.reasons import Why, main_reason
from dicecup.cards.review import Decision, review
from dicecup.five_dice.drills import MISSED_FROM, drill_for

DRILLS_A_HABIT = 5
_LEAST_LOST = 2
_MODULE = '''\
"""A newcomer's drills, and the habit that each is about. Made by `dicecup drills`: do not edit."""

from dicecup.cards.habits import Habit

FIRST_DRILLS = {{
{lines}}}
'''


def choose_drills(coach: Coach) -> dict[str, Habit]:
    """Clear mistakes from a beginner's games, no two alike, with the habits taking turns."""
    found: dict[Habit, list[str]] = {habit: [] for habit in Habit}
    lessons = set()
    for seed in count():
        for decision in review(coach, novices_game(f"drill {seed}")).decisions:
            habit = habit_of(decision.state, decision.played, decision.best)
            lesson = (decision.best.keep, decision.best.box, decision.played.keep, decision.played.box)
            if len(found[habit]) < DRILLS_A_HABIT and lesson not in lessons and _is_clear(coach, decision):
                lessons.add(lesson)
                found[habit].append(drill_for(decision.state))
        if all(len(drills) == DRILLS_A_HABIT for drills in found.values()):
            break
    return {found[habit][turn]: habit for turn in range(DRILLS_A_HABIT) for habit in Habit}


def _is_clear(coach: Coach, decision: Decision) -> bool:
    """The mistake matters, only one answer is right, and there is a plain reason for it."""
    if decision.lost < _LEAST_LOST:
        return False
    best, second, *_ = coach.choices(decision.state)
    reason = main_reason(coach, decision.state, best, decision.played)
    return best.expected - second.expected >= MISSED_FROM and reason.kind is not Why.FINAL_TOTAL


def as_module(drills: dict[str, Habit]) -> str:
    lines = "".join(f'    "{drill}": Habit.{habit.name},\n' for drill, habit in drills.items())
    return _MODULE.format(lines=lines)

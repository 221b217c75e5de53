"""A game taken apart into luck and choices: par + luck − lost = total."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from dicecup.core.grades import Grade, grade_of_a_loss
from dicecup.core.moves import Hold, Score
from dicecup.core.replay import steps
from dicecup.five_dice.coach import TIE, Choice, Coach
from dicecup.five_dice.rules import FiveDice


class Decision(NamedTuple):
    move: int
    """Its number in the record: the score, or the last hold before the throw, or else the throw itself."""
    state: FiveDice
    """The position faced, as the throw left it."""
    moves_before: int
    """How many of the record's moves lead to `state`."""
    played: Choice
    best: Choice
    lost: float
    grade: Grade
    made: Hold | Score
    """`played` as a move, with the very dice that were held."""


class Review(NamedTuple):
    par: float
    luck: float
    """The sum, over the throws, of how far each moved the expected total."""
    lost: float
    total: float
    """For an unfinished game, the expected total."""
    decisions: tuple[Decision, ...]
    trail: tuple[float, ...]
    """The expected total at the start and after each finished turn."""

    @property
    def accuracy(self) -> int:
        """The percentage of par that the choices kept. Only a game of best moves has 100."""
        if all(decision.grade == "best" for decision in self.decisions):
            return 100
        kept = max(0.0, self.par - self.lost)
        return min(99, round(100 * kept / self.par))

    @property
    def turn_grades(self) -> tuple[Grade, ...]:
        """How well each finished turn was played: the grade of all that its decisions lost."""
        lost = [0.0] * (len(self.trail) - 1)
        for decision in self.decisions:
            turn = decision.state.turns_played
            if turn < len(lost) and decision.grade != "best":
                lost[turn] += decision.lost
        return tuple(map(grade, lost))


def grade(lost: float) -> Grade:
    return "best" if lost < TIE else grade_of_a_loss(lost)


def review(coach: Coach, moves: Sequence[str]) -> Review:
    """Judge every decision. A hold that no throw has followed can still be changed, so it is left out."""
    faced, moves_before = FiveDice(), 0
    par = expected = coach.expected(faced)
    luck, decisions, trail = 0.0, [], [par]
    for number, (before, move, after) in enumerate(steps(faced, moves), 1):
        if isinstance(move, Hold):
            continue
        if faced.dice:
            if isinstance(move, Score):
                decisions.append(judge(coach, faced, move, number, moves_before))
            else:
                last_hold_or_throw = max(number - 1, moves_before + 1)
                decisions.append(judge(coach, faced, Hold(before.held), last_hold_or_throw, moves_before))
            expected = decisions[-1].played.expected
        now = coach.expected(after)
        if isinstance(move, Score):
            trail.append(now)
        else:
            luck += now - expected
        faced, moves_before, expected = after, number, now
    lost = sum((each.lost for each in decisions), 0.0)
    return Review(par, luck, lost, expected, tuple(decisions), tuple(trail))


def judge(coach: Coach, state: FiveDice, made: Hold | Score, move: int = 0, moves_before: int = 0) -> Decision:
    """One decision: to score this box, or to throw with these dice held. The numbers place it in a record."""
    choices = coach.choices(state)
    if isinstance(made, Score):
        played = next(choice for choice in choices if choice.box == made.box)
    else:
        keep = tuple(sorted(state.dice[position - 1] for position in made.positions))
        played = next(choice for choice in choices if choice.keep == keep)
    # Rounding can part two choices that are worth the same, and then the player's own is the one to show.
    best = played if choices[0].expected - played.expected < 1e-12 else choices[0]
    lost = best.expected - played.expected
    return Decision(move, state, moves_before, played, best, lost, grade(lost), made)

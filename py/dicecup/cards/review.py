"""A game taken apart into luck and choices: par + luck − lost = total."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple, get_args

from dicecup.cards.coach import TIE, Choice, Coach
from dicecup.cards.scorecard import Scorecard
from dicecup.core.grades import Grade, grade_of_a_loss
from dicecup.core.moves import Entry, Hold, Move, Score
from dicecup.core.replay import steps

_GRADES: tuple[Grade, ...] = get_args(Grade)
_POINTS_FOR_A_WIN = 50  # grades a deciding turn: giving up 2 % of the game is a slip, as giving up a point is


class Decision(NamedTuple):
    move: int
    """Its number in the record: the score, or the last hold before the throw, or else the throw itself."""
    state: Scorecard
    """The position faced, as the throw left it."""
    moves_before: int
    """How many of the record's moves lead to `state`."""
    played: Choice
    best: Choice
    lost: float
    """Points given up on average. A move that gives the best chance of winning loses none."""
    grade: Grade
    made: Hold | Score
    """`played` as a move, with the very dice that were held."""


class Review(NamedTuple):
    par: float
    luck: float
    """The sum, over the throws, of how far each moved the expected total. So too for a turn that is not judged."""
    lost: float
    total: float
    """For an unfinished game, the expected total."""
    decisions: tuple[Decision, ...]
    trail: tuple[float, ...]
    """The expected total at the start and after each finished turn."""
    entered_turns: int
    """How many turns have only a box and its points, or its last dice. Their choices are not judged."""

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
        turns: list[list[Decision]] = [[] for _ in self.trail]
        for decision in self.decisions:
            if decision.grade != "best":
                turns[decision.state.turns_played].append(decision)
        return tuple(map(_grade_together, turns[:-1]))


def _grade_together(decisions: Sequence[Decision]) -> Grade:
    """A move that throws away the game can be graded worse than its points."""
    by_points = grade(sum(decision.lost for decision in decisions))
    return max([by_points, *(decision.grade for decision in decisions)], key=_GRADES.index)


def grade(lost: float) -> Grade:
    return "best" if lost < TIE else grade_of_a_loss(lost)


def review(coach: Coach, moves: Sequence[str], *, real_dice: bool = False) -> Review:
    """Judge every decision of a game for one."""
    played = enumerate(steps(Scorecard.empty(coach.card), moves), 1)
    return review_steps(coach, ((number, *step) for number, step in played), real_dice=real_dice)


def review_steps(
    coach: Coach, played: Iterable[tuple[int, Scorecard, Move, Scorecard]], *, real_dice: bool = False
) -> Review:
    """Judge one player's moves, each with its number in the record and the card before and after it.

    A hold that no throw has followed can still be changed, so it is left out. With `real_dice`, a turn of one
    throw is taken for its last dice alone, which is all that most people enter, and is not judged.
    """
    faced, moves_before = Scorecard.empty(coach.card), 0
    par = expected = coach.expected(faced)
    luck, decisions, trail, entered_turns = 0.0, [], [par], 0
    for number, before, move, after in played:
        if isinstance(move, Hold):
            continue
        if isinstance(move, Entry) or (real_dice and isinstance(move, Score) and faced.throws == 1):
            entered_turns += 1
        elif faced.dice:
            if isinstance(move, Score):
                decisions.append(judge(coach, faced, move, number, moves_before))
            else:
                last_hold_or_throw = max(number - 1, moves_before + 1)
                decisions.append(judge(coach, faced, Hold(before.held), last_hold_or_throw, moves_before))
            expected -= decisions[-1].lost
        now = coach.expected(after)
        luck += now - expected
        if not after.dice:
            trail.append(now)
        faced, moves_before, expected = after, number, now
    lost = sum((each.lost for each in decisions), 0.0)
    return Review(par, luck, lost, expected, tuple(decisions), tuple(trail), entered_turns)


def judge(coach: Coach, state: Scorecard, made: Hold | Score, move: int = 0, moves_before: int = 0) -> Decision:
    """One decision: to score this box, or to throw with these dice held. The numbers place it in a record."""
    choices = coach.choices(state)
    if isinstance(made, Score):
        played = next(choice for choice in choices if choice.box == made.box)
    else:
        keep = tuple(sorted(state.dice[position - 1] for position in made.positions))
        played = next(choice for choice in choices if choice.keep == keep)
    best = choices[0]
    lost = max(0.0, best.expected - played.expected)
    if played.win_chance != best.win_chance:
        chance_lost = (best.win_chance or 0) - (played.win_chance or 0)
        verdict = grade_of_a_loss(_POINTS_FOR_A_WIN * chance_lost)
        return Decision(move, state, moves_before, played, best, lost, verdict, made)
    # Rounding can part two choices that are worth the same, and then the player's own is the one to show.
    game_is_at_stake = best.win_chance != choices[-1].win_chance
    if lost < 1e-12 or game_is_at_stake:
        best, lost = played, 0.0
    return Decision(move, state, moves_before, played, best, lost, grade(lost), made)

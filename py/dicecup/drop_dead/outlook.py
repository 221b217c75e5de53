"""What is still to come in this round: who is in it, and how their turns may end."""

from __future__ import annotations

from itertools import count, zip_longest
from math import sqrt
from operator import mul
from typing import NamedTuple

from dicecup.core.moves import DICE
from dicecup.drop_dead.certain import Goals
from dicecup.drop_dead.odds import bank_from
from dicecup.drop_dead.options import Options
from dicecup.drop_dead.rules import DropDead
from dicecup.drop_dead.spread import NEGLIGIBLE, Spread
from dicecup.drop_dead.standings import Standings
from dicecup.drop_dead.throws import throw_odds
from dicecup.drop_dead.turn import Turn
from dicecup.drop_dead.work import Work, remembered

_ROWS_TO_A_PAUSE = 100
_NO_GOALS = Goals()


class Contender(NamedTuple):
    """A side's place in this round or tie-break."""

    points: int
    """Its total, or in a tie-break its tie-break points."""
    waiting: int
    """Its turns not yet begun."""
    turn: Turn | None = None
    """Its turn in play."""


def contenders(state: DropDead) -> dict[int, Contender]:
    """By side, those who take part in this round or tie-break."""
    standings, tie = state.standings, state.standings.tie_break
    points, sides = tie.points if tie else standings.totals, standings.sides
    waiting = [standings.side_of(seat) for seat in standings.waiting]
    mover = waiting.pop(0) if state.turn.points or state.turn.live < DICE else None
    turn = Turn(state.turn.live, state.turn.points)  # its count of throws changes no odds
    return {
        side: Contender(sum(points[side::sides]), waiting.count(side), turn if side == mover else None)
        for side in (tie.sides if tie else standings.alive)
    }


def last_round(standings: Standings) -> int | None:
    """The round whose highest points win, where that is known. A tie-break counts as this round."""
    if standings.options.knockout == "lowest":
        return standings.round if len(standings.alive) == 2 else None
    return standings.round if standings.tie_break else standings.options.rounds


def turns_a_round(options: Options) -> int:
    return 2 if options.teams else 1


def rounds_to_finish(standings: Standings, points: int, waiting: int, mean_turn: float) -> float:
    """About how many rounds after this one a side needs to reach the target, or to fall under the floor."""
    options = standings.options
    if options.target is not None:
        if points >= options.target:
            return 0
        turns = (options.target - points) / mean_turn + 1  # one more, as the last turn overshoots
        return max(0, turns - waiting) / turns_a_round(options)
    clear = points + waiting * mean_turn - options.floor(standings.round)
    if clear < 0:
        return 0
    # After r more rounds the margin is clear + gain × r − step × r² / 2.
    step = options.floor_step
    gain = mean_turn * turns_a_round(options) - step * (standings.round - 0.5)
    return max(1, (gain + sqrt(gain * gain + 2 * step * clear)) / step + 0.5)


def turn_spread(options: Options, turn: Turn | None = None) -> Work[Spread]:
    """The final points of that turn, or of a fresh one, under play for the best mean."""
    live, points = (turn.live, turn.points) if turn else (DICE, 0)
    if options.banking == "stake":
        return (yield from _turn_spread(Options(poison=options.poison, banking="stake"), live, points))
    to_come = yield from _turn_spread(Options(poison=options.poison), live, 0)
    return Spread(points + to_come.low, to_come.chances) if points else to_come


@remembered(32)
def _turn_spread(options: Options, live: int, points: int) -> Work[Spread]:
    dead, *by_dice = yield from turn_endings(options, Turn(live, points))
    banked = [sum(chances) for chances in zip_longest(*by_dice, fillvalue=0.0)]
    low, chances = (0, [sum(dead), *([0.0] * points + banked)[1:]]) if options.banking else (points, dead)
    whole = sum(Spread(low, chances).chances)
    return Spread(low, [chance / whole for chance in chances])


def turn_endings(options: Options, turn: Turn, goals: Goals = _NO_GOALS) -> Work[list[list[float]]]:
    """The chance of each way for the turn to end, as `[dice left][points gained from here]`.

    With dice left the player has banked, and with none dropped dead. The turn is followed from most dice to fewest.
    """
    arriving: list[list[float]] = [[] for _ in range(turn.live)] + [[1.0]]  # by dice: the chance of coming down to them
    banked = []
    for dice in range(turn.live, 0, -1):
        sums, left, _ = throw_odds(dice, options.deadly)
        threshold = bank_from(dice, options)
        enough = None if threshold is None else min(goals.win, max(threshold, goals.survive)) - turn.points
        rolled, stopped = yield from _run(arriving[dice], sums, enough)
        banked.append(stopped)
        for fewer in range(dice):
            arriving[fewer] = _mixed(arriving[fewer], rolled, left[fewer])
        yield
    return [arriving[0], *reversed(banked)]


def _run(arriving: list[float], sums: tuple[float, ...], enough: int | None) -> Work[tuple[list[float], list[float]]]:
    """A run of clean throws with the same dice: the chance of rolling, and of banking, at each gain."""
    backwards, widest = sums[:0:-1], len(sums) - 1
    rolled, banked = [0.0] * widest, []
    for gain in count():
        if gain % _ROWS_TO_A_PAUSE == 0:
            yield
        chance = sum(map(mul, backwards, rolled[-widest:]))
        if gain < len(arriving):
            chance += arriving[gain]
        elif chance < NEGLIGIBLE and max(rolled[-widest:]) < NEGLIGIBLE:
            break
        if enough is None or gain < enough:
            rolled.append(chance)
            banked.append(0.0)
        else:
            rolled.append(0.0)
            banked.append(chance)
    return rolled[widest:], banked


def _mixed(chances: list[float], more: list[float], share: float) -> list[float]:
    return [old + share * new for old, new in zip_longest(chances, more, fillvalue=0.0)]

"""Chances of winning, by calculation, in every game where no side's play depends on another's.

Left to play on alone, each side would *finish* in some round with some total: on reaching the target, on
falling under the floor, or in the last round. The first to finish wins (under the floor, the last), and the
total decides within a round. So each side's finish is worked out apart, and the finishes are then compared.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, count
from math import log, prod, sqrt
from operator import mul, truediv
from typing import NamedTuple

from dicecup.drop_dead.options import Options
from dicecup.drop_dead.outlook import Contender, last_round, turn_spread, turns_a_round
from dicecup.drop_dead.spread import Spread
from dicecup.drop_dead.standings import Standings
from dicecup.drop_dead.work import Work, remembered

_DECIDED = 1e-4
_FADED = 0.003  # single points matter while a run of scoreless turns is likelier than this
_STEPS_TO_A_DEVIATION = 4
# Gauss–Legendre (point, weight) on 0 to 1. A rule of n points is exact for a tie between 2n sides.
_GAUSS = (
    ((0.5, 1.0),),
    ((0.2113248654, 0.5), (0.7886751346, 0.5)),
    ((0.1127016654, 5 / 18), (0.5, 8 / 18), (0.8872983346, 5 / 18)),
    ((0.0694318442, 0.1739274226), (0.3300094782, 0.3260725774), (0.6699905218, 0.3260725774), (0.9305681558, 0.1739274226)),
)  # fmt: skip


class _Pace(NamedTuple):
    """What a round adds to a side: to the point for `fine_rounds`, then in coarse steps, which is much quicker."""

    fine: Spread
    coarse: Spread
    fine_rounds: int


class _Round(NamedTuple):
    finishing: Spread
    """The totals with which the side finishes in this round."""
    playing_on: float


class _Run:
    """One side's finishes, round by round from this one. It is worked out only as far as it is asked."""

    def __init__(self, options: Options, now: int, last: int | None, totals: Spread, pace: _Pace) -> None:
        self._options, self._now, self._last, self._pace = options, now, last, pace
        self._totals = totals
        self._rounds: list[_Round] = []

    def round(self, ahead: int) -> Work[_Round]:
        while len(self._rounds) <= ahead:
            self._play_round(len(self._rounds))
            yield
        return self._rounds[ahead]

    def _play_round(self, ahead: int) -> None:
        totals, pace = self._totals, self._pace
        if ahead == pace.fine_rounds:
            totals = totals.coarsened(pace.coarse.grain)
        if ahead:
            totals = totals.plus(pace.fine if ahead < pace.fine_rounds else pace.coarse)
        if self._last is not None:
            nothing = Spread(0, ())
            finishing, self._totals = (totals, nothing) if self._now + ahead == self._last else (nothing, totals)
        elif self._options.target is not None:
            self._totals, finishing = totals.split(self._options.target)
        else:
            finishing, self._totals = totals.split(self._options.floor(self._now + ahead))
        self._rounds.append(_Round(finishing, self._totals.weight))


def race(standings: Standings, field: Sequence[Contender]) -> Work[list[float]]:
    """Each contender's chance of winning."""
    last = last_round(standings)
    outlast = last is None and standings.options.knockout == "floor"
    runs = []
    for contender in field:
        runs.append((yield from _run(standings.options, standings.round, last, contender)))
    wins, gone = [0.0] * len(field), [0.0] * len(field)
    for ahead in count():
        rounds = []
        for run in runs:
            rounds.append((yield from run.round(ahead)))
        finishing, playing_on = [each.finishing for each in rounds], [each.playing_on for each in rounds]
        won = yield from _highest(finishing, gone if outlast else playing_on)
        wins = [before + now for before, now in zip(wins, won, strict=True)]
        gone = [before + now.weight for before, now in zip(gone, finishing, strict=True)]
        if (sorted(playing_on)[-2] if outlast else prod(playing_on)) < _DECIDED:
            break
    if outlast:  # at most one side can still be standing
        wins = [chance + standing for chance, standing in zip(wins, playing_on, strict=True)]
    return [chance / sum(wins) for chance in wins]


@remembered(24)
def _run(options: Options, now: int, last: int | None, contender: Contender) -> Work[_Run]:
    """Remembered, because a throw changes one side only."""
    totals = Spread(contender.points, [1.0])
    for turn in [contender.turn] * bool(contender.turn) + [None] * contender.waiting:
        totals = totals.plus((yield from turn_spread(options, turn)))
        yield
    return _Run(options, now, last, totals, (yield from _pace(options)))


@remembered(4)
def _pace(options: Options) -> Work[_Pace]:
    turn = yield from turn_spread(options)
    fine = turn.plus(turn) if options.teams else turn
    yield
    grain = round(sqrt(fine.variance) / _STEPS_TO_A_DEVIATION)
    scoreless_round = turn.chances[0] ** turns_a_round(options)
    return _Pace(fine, fine.coarsened(grain), fine_rounds=1 + int(log(_FADED) / log(scoreless_round)))


def _highest(finishing: Sequence[Spread], beaten: Sequence[float]) -> Work[list[float]]:
    """Each side's chance to finish now and beat the rest, who are either `beaten` anyway or finish lower.

    Tie-breaks are even, as if each side drew a number t from 0 to 1 and the highest won. A side beats a
    rival with chance `under + t × level`, and the product over its rivals is averaged over t.
    """
    wins = [0.0] * len(finishing)
    present = {side: totals for side, totals in enumerate(finishing) if totals.chances}
    absent = prod(chance for side, chance in enumerate(beaten) if side not in present)
    if not present or not absent:
        return wins
    # No total wins under the lowest of a side that is sure to finish now.
    lowest = min(totals.low for totals in present.values())
    low = max([lowest, *(totals.low for side, totals in present.items() if not beaten[side])])
    end = max(totals.end for totals in present.values())
    level, under = [], []
    for side, totals in present.items():
        level.append(totals.between(low, end))
        start = beaten[side] + sum(totals.chances[: max(0, low - totals.low)]) + 1e-30  # never divide by zero
        under.append(list(accumulate(level[-1][:-1], initial=start)))
    for t, weight in _GAUSS[(len(present) - 1) // 2]:
        yield
        loses = [[u + t * tie for u, tie in zip(*pair, strict=True)] for pair in zip(under, level, strict=True)]
        all_lose = list(map(prod, zip(*loses, strict=True)))
        yield
        for side, chances, own in zip(present, level, loses, strict=True):
            wins[side] += absent * weight * sum(map(mul, chances, map(truediv, all_lose, own)))
    return wins

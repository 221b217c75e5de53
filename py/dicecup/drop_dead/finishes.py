"""Chances of winning, by calculation, in every game where no side's play depends on another's.

Left to play on alone, each side would *finish* in some round with some total: on reaching the target, on
falling under the floor, or in the last round. The first to finish wins (under the floor, the last), and the
total decides within a round. So each side's finish is worked out apart, and the finishes are then compared.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, count
from math import isqrt, log, prod, sqrt
from operator import mul, truediv
from typing import NamedTuple

from dicecup.drop_dead.options import Options
from dicecup.drop_dead.outlook import Contender, last_round, rounds_to_finish, turn_spread, turns_a_round
from dicecup.drop_dead.spread import Spread
from dicecup.drop_dead.standings import Standings
from dicecup.drop_dead.work import Work, remembered

_DECIDED = 1e-4
_FADED = 0.003  # single points matter while a run of scoreless turns is likelier than this
_STEPS_TO_A_DEVIATION = 4
_FEWEST_LEGS = 32  # a race far longer than this is followed several rounds at a time
# Gauss–Legendre (point, weight) on 0 to 1. A rule of n points is exact for a tie between 2n sides.
_GAUSS = (
    ((0.5, 1.0),),
    ((0.2113249, 0.5), (0.7886751, 0.5)),
    ((0.1127017, 5 / 18), (0.5, 8 / 18), (0.8872983, 5 / 18)),
    ((0.0694318, 0.1739274), (0.3300095, 0.3260726), (0.6699905, 0.3260726), (0.9305682, 0.1739274)),
)


class _Gains(NamedTuple):
    """What each leg of the race adds to a side.

    The first legs are single rounds, to the point. The later ones are `stride` rounds in coarse steps, which is
    much quicker and by then as good.
    """

    fine: Spread
    fine_legs: int
    coarse: Spread
    stride: int


class _Leg(NamedTuple):
    finishing: Spread
    """The totals with which the side finishes in this leg."""
    playing_on: float


class _Run:
    """One side's finishes, leg by leg from this round. It is worked out only as far as it is asked."""

    def __init__(self, options: Options, now: int, last: int | None, totals: Spread, gains: _Gains) -> None:
        self._options, self._last, self._gains = options, last, gains
        self._round, self._totals = now, totals
        self._legs: list[_Leg] = []

    def leg(self, number: int) -> Work[_Leg]:
        while len(self._legs) <= number:
            self._advance(len(self._legs))
            finishing, self._totals = self._split()
            self._legs.append(_Leg(finishing, self._totals.weight))
            yield
        return self._legs[number]

    def _advance(self, number: int) -> None:
        gains = self._gains
        if number == gains.fine_legs:
            self._totals = self._totals.coarsened(gains.coarse.grain)
        if number:  # leg 0 is this round, which the totals already include
            gain, rounds = (gains.fine, 1) if number < gains.fine_legs else (gains.coarse, gains.stride)
            self._totals = self._totals.plus(gain)
            self._round += rounds

    def _split(self) -> tuple[Spread, Spread]:
        """The totals that finish now, and those that play on."""
        if self._last is not None:
            nothing = Spread(0, ())
            return (self._totals, nothing) if self._round == self._last else (nothing, self._totals)
        if self._options.target is None:
            return self._totals.split(self._options.floor(self._round))
        short, there = self._totals.split(self._options.target)
        return there, short


def compare_finishes(standings: Standings, field: Sequence[Contender], detail: int) -> Work[list[float]]:
    """Each contender's chance of winning. A `detail` above 1 makes steps and strides that many times shorter."""
    last = last_round(standings)
    outlast = last is None and standings.options.knockout == "floor"
    stride = 1
    if last is None:
        mean_turn = (yield from turn_spread(standings.options)).mean
        lengths = sorted(rounds_to_finish(standings, side.points, side.waiting, mean_turn) for side in field)
        stride = max(1, int(lengths[-2 if outlast else 0] / (_FEWEST_LEGS * detail)))
    gains = yield from _gains(standings.options, stride, detail)
    runs = []
    for contender in field:
        runs.append((yield from _run(standings.options, standings.round, last, gains, contender)))
    wins, gone = [0.0] * len(field), [0.0] * len(field)
    for number in count():
        legs = []
        for run in runs:
            legs.append((yield from run.leg(number)))
        finishing, playing_on = [leg.finishing for leg in legs], [leg.playing_on for leg in legs]
        won = yield from _highest(finishing, gone if outlast else playing_on)
        wins = [before + now for before, now in zip(wins, won, strict=True)]
        gone = [before + now.weight for before, now in zip(gone, finishing, strict=True)]
        if (sorted(playing_on)[-2] if outlast else prod(playing_on)) < _DECIDED:
            break
    if outlast:  # at most one side can still be standing
        wins = [chance + standing for chance, standing in zip(wins, playing_on, strict=True)]
    return [chance / sum(wins) for chance in wins]


@remembered(24)
def _run(options: Options, now: int, last: int | None, gains: _Gains, contender: Contender) -> Work[_Run]:
    """Remembered, because a throw changes one side only."""
    totals = Spread(contender.points, [1.0])
    in_play = [contender.turn] if contender.turn else []
    for turn in [*in_play, *[None] * contender.waiting]:
        totals = totals.plus((yield from turn_spread(options, turn)))
        yield
    return _Run(options, now, last, totals, gains)


@remembered(4)
def _gains(options: Options, stride: int, detail: int) -> Work[_Gains]:
    turn = yield from turn_spread(options)
    fine = turn.plus(turn) if options.teams else turn
    yield
    coarse = a_round = fine.coarsened(max(1, round(sqrt(fine.variance) / (_STEPS_TO_A_DEVIATION * detail))))
    for _ in range(stride - 1):
        coarse = coarse.plus(a_round)
        yield
    scoreless_round = turn.chances[0] ** turns_a_round(options)
    return _Gains(fine, 1 + int(log(_FADED) / log(scoreless_round)), coarse.coarsened(isqrt(stride)), stride)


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
    # A side that is never beaten anyway must be outscored, so no total under its lowest wins.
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

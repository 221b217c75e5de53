"""Chances of winning when the lowest drops out each round, by a seeded simulation.

Who drops out depends on everyone, so this is the one game that is not calculated. To be quick, all the games
are played at once: a huge integer holds one 32-bit *lane* for each game, and one addition or comparison of two
such integers acts on every lane.
"""

from __future__ import annotations

from array import array
from collections.abc import Mapping
from itertools import accumulate
from random import Random

from dicecup.drop_dead.options import Options
from dicecup.drop_dead.outlook import Contender, turn_spread, turns_a_round
from dicecup.drop_dead.spread import Spread
from dicecup.drop_dead.standings import Standings
from dicecup.drop_dead.work import Work, remembered

# A lane, from its lowest bit: 8 random bits that settle ties, 22 of points, "cannot drop out", and a spare.
_POINTS, _EXEMPT, _SPARE = 8, 30, 31
_LANE_BYTES = 4
_MOST_POINTS = 1 << 20
_MOST_TURNS = 56  # eight players for seven rounds
_SHUFFLE_STEP = 512


class _Games:
    """The dice and the arithmetic for many games at once. A *flag* is an integer with 0 or 1 in each lane."""

    def __init__(self, games: int, shuffled: bytes) -> None:
        self._games, self._deck = games, shuffled * 2
        self._random = Random(0)  # the same dice at every throw, so that the figures move only for a reason
        self._cuts = iter(self._random.sample(range(games), _MOST_TURNS))
        self.every = int.from_bytes((1).to_bytes(_LANE_BYTES, "little") * games, "little")
        self._spares, self._tie_bits = self.every << _SPARE, (self.every << _POINTS) - self.every

    def points(self, points: int) -> int:
        return self.every * (min(points, _MOST_POINTS) << _POINTS)

    def turn(self) -> int:
        """A fresh turn in every game: the same deck of turns, cut at a new place."""
        cut = next(self._cuts) * _LANE_BYTES
        return int.from_bytes(self._deck[cut : cut + self._games * _LANE_BYTES], "little")

    def lowest(self, scores: Mapping[int, int], out: Mapping[int, int]) -> Work[dict[int, int]]:
        """For each side, a flag of the games in which it is the lowest of those not yet `out`."""
        least, took_over = self._spares - self.every, {}
        for side, score in scores.items():
            tie_break = self._random.getrandbits(8 * _LANE_BYTES * self._games) & self._tie_bits
            mine = score | tie_break | out[side] << _EXEMPT
            lower = ((least | self._spares) - mine) & self._spares  # the spare bit survives where mine <= least
            took_over[side] = lower >> _SPARE
            least ^= (least ^ mine) & (lower - took_over[side])
            yield
        open_games, flags = self.every, {}
        for side in reversed(took_over):  # the last to take over is the lowest
            flags[side] = took_over[side] & open_games
            open_games ^= flags[side]
        return flags


def last_standing(standings: Standings, field: Mapping[int, Contender], games: int) -> Work[dict[int, float]]:
    """Each side's share of that many games, played on from this round or tie-break."""
    options = standings.options
    table = _Games(games, (yield from _shuffled_turns(options, games)))
    scores = {}
    for side, (points, waiting, turn) in field.items():
        scores[side] = table.points(points) + sum(table.turn() for _ in range(waiting))
        if turn:
            scores[side] += int.from_bytes(_in_order((yield from turn_spread(options, turn)), games), "little")
        yield
    out = dict.fromkeys(standings.alive, 0)
    out |= yield from table.lowest(scores, out)
    if standings.tie_break:
        scores = {side: table.points(standings.side_total(side)) for side in standings.alive}
    for _ in range(len(standings.alive) - 2):
        for side in scores:
            scores[side] += sum(table.turn() for _ in range(turns_a_round(options)))
            yield
        for side, dropped in (yield from table.lowest(scores, out)).items():
            out[side] |= dropped
    shares = {side: 1 - flag.bit_count() / games for side, flag in out.items()}
    # Sides in the same position should show the same figure, whatever their luck here.
    places = {side: (standings.side_total(side), field.get(side)) for side in shares}
    alike = {side: [shares[other] for other in shares if places[other] == places[side]] for side in shares}
    return {side: sum(same) / len(same) for side, same in alike.items()}


def _in_order(spread: Spread, games: int) -> bytes:
    """One lane for each game, lowest points first, with each score as often as its chance says."""
    ends = [round(games * below / spread.weight) for below in accumulate(spread.chances, initial=0.0)]
    return b"".join(
        (min(spread.low + at, _MOST_POINTS) << _POINTS).to_bytes(_LANE_BYTES, "little") * (ends[at + 1] - ends[at])
        for at in range(len(spread.chances))
    )


@remembered(2)
def _shuffled_turns(options: Options, games: int) -> Work[bytes]:
    """Fisher–Yates by hand, since `Random.shuffle` cannot pause."""
    lanes, random = array("I", _in_order((yield from turn_spread(options)), games)), Random(1).random
    for at in range(games):
        if at % _SHUFFLE_STEP == 0:
            yield
        other = int(random() * (at + 1))
        lanes[at], lanes[other] = lanes[other], lanes[at]
    return lanes.tobytes()

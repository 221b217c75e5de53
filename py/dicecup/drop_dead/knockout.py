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

# A lane, from its lowest bit: 8 random bits that settle ties, 22 of points, "has dropped out", and a spare.
_POINTS, _OUT, _SPARE = 8, 30, 31
_LANE_BITS, _LANE_BYTES = 32, 4
_MOST_POINTS = 1 << 20
_MOST_TURNS = 56  # eight players for seven rounds
_SHUFFLE_STEP = 256


class _Games:
    """The dice and the arithmetic for many games at once."""

    def __init__(self, games: int, deck: int) -> None:
        self._bits, self._deck = games * _LANE_BITS, deck
        self._random = Random(0)  # the same dice at every throw, so that the figures move only for a reason
        self._cuts = iter(self._random.sample(range(games), _MOST_TURNS))
        self._all_lanes = (1 << self._bits) - 1
        self._ones = self._all_lanes // ((1 << _LANE_BITS) - 1)
        self._spares, self._outs = self._ones << _SPARE, self._ones << _OUT

    def score(self, points: int) -> int:
        """Those points in every game, over fresh random bits for ties."""
        tie_bits = self._random.getrandbits(self._bits) & ((self._ones << _POINTS) - self._ones)
        return self._ones * (min(points, _MOST_POINTS) << _POINTS) | tie_bits

    def turn(self) -> int:
        """A fresh turn in every game: the same deck of turns, cut at a new place."""
        return self._deck >> next(self._cuts) * _LANE_BITS & self._all_lanes

    def lowest(self, scores: Mapping[int, int]) -> Work[dict[int, int]]:
        """For each side, the "out" bit of the games in which it is lowest. That bit puts it above all who are in."""
        least, took_over = self._spares - self._ones, {}
        for side, score in scores.items():
            lower = ((least | self._spares) - score) & self._spares  # the spare bit survives where score <= least
            least ^= (least ^ score) & (lower - (lower >> _SPARE))
            took_over[side] = lower >> (_SPARE - _OUT)
            yield
        open_games, dropped = self._outs, {}
        for side in reversed(took_over):  # the last to take over is the lowest
            dropped[side] = took_over[side] & open_games
            open_games ^= dropped[side]
        return dropped

    def times_out(self, score: int) -> int:
        return (score & self._outs).bit_count()


def last_standing(standings: Standings, field: Mapping[int, Contender], games: int) -> Work[dict[int, float]]:
    """Each side's share of that many games, played on from this round or tie-break."""
    options = standings.options
    batch = _Games(games, (yield from _deck(options, games)))
    scores = {}
    for side, (points, waiting, turn) in field.items():
        yield
        scores[side] = batch.score(points) + sum(batch.turn() for _ in range(waiting))
        if turn:
            scores[side] += int.from_bytes(_in_order((yield from turn_spread(options, turn)), games), "little")
    dropped = yield from batch.lowest(scores)
    if standings.tie_break:  # its points go no further
        for side in standings.alive:
            scores[side] = batch.score(standings.side_total(side))
            yield
    for _ in range(len(standings.alive) - 2):
        for side in scores:
            scores[side] |= dropped.get(side, 0)
            for _ in range(turns_a_round(options)):
                scores[side] += batch.turn()
            yield
        dropped = yield from batch.lowest(scores)
    shares = {side: 1 - batch.times_out(score | dropped[side]) / games for side, score in scores.items()}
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
def _deck(options: Options, games: int) -> Work[int]:
    """A shuffled lane of fresh turns for each game, twice over. `Random.shuffle` is no use, as it cannot pause."""
    lanes, random = array("I", _in_order((yield from turn_spread(options)), games)), Random(1).random
    for at in range(games):
        if at % _SHUFFLE_STEP == 0:
            yield
        other = int(random() * (at + 1))
        lanes[at], lanes[other] = lanes[other], lanes[at]
    return int.from_bytes(lanes.tobytes() * 2, "little")

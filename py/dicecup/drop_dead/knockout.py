"""Chances of winning when the lowest drops out each round and nothing is at stake, by a seeded simulation.

Who drops out depends on everyone, so this game is not calculated. To be quick, all the games are played at once
(see `lanes`).
"""

from __future__ import annotations

from collections.abc import Mapping

from dicecup.drop_dead.lanes import Lanes, deck, either, in_order, packed
from dicecup.drop_dead.options import Options
from dicecup.drop_dead.outlook import Contender, turn_spread, turns_a_round
from dicecup.drop_dead.spread import Spread
from dicecup.drop_dead.standings import Standings
from dicecup.drop_dead.work import Work, remembered

# A lane, from its lowest bit: 8 random bits that decide ties, 22 of points, and "has dropped out".
_POINTS, _OUT = 8, 30
_MOST_POINTS = 1 << 20


class _Games(Lanes):
    """The dice and the arithmetic for many games at once."""

    def __init__(self, games: int, turns: int) -> None:
        super().__init__(games)
        self._turns = turns

    def score(self, points: int) -> int:
        """Those points in every game, over fresh random bits for ties."""
        return self.ones * (min(points, _MOST_POINTS) << _POINTS) | self.random_bits(_POINTS)

    def turn(self) -> int:
        """A fresh turn in every game."""
        return self.draw(self._turns)[0]

    def lowest(self, scores: Mapping[int, int]) -> Work[dict[int, int]]:
        """For each side, the "out" bit of the games in which it is lowest. That bit puts it above all who are in."""
        least, took_over = self.everywhere, {}
        for side, score in scores.items():
            took_over[side] = self.at_least(least, score)
            least = either(took_over[side], score, least)
            yield
        open_games, dropped = self.ones << _OUT, {}
        for side in reversed(took_over):  # the last to take over is the lowest
            dropped[side] = took_over[side] & open_games
            open_games ^= dropped[side]
        return dropped

    def share_out(self, score: int) -> float:
        return self.share(score >> _OUT)


def last_standing(standings: Standings, field: Mapping[int, Contender], games: int) -> Work[dict[int, float]]:
    """Each side's share of that many games, played on from this round or tie-break."""
    options = standings.options
    batch = _Games(games, (yield from _deck(options, games)))
    scores = {}
    for side, (points, waiting, turn) in field.items():
        yield
        scores[side] = batch.score(points) + sum(batch.turn() for _ in range(waiting))
        if turn:
            scores[side] += packed(_scores((yield from turn_spread(options, turn)), games))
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
    shares = {side: 1 - batch.share_out(score | dropped[side]) for side, score in scores.items()}
    # Sides in the same position should show the same figure, whatever their luck here.
    places = {side: (standings.side_total(side), field.get(side)) for side in shares}
    alike = {side: [shares[other] for other in shares if places[other] == places[side]] for side in shares}
    return {side: sum(same) / len(same) for side, same in alike.items()}


def _scores(spread: Spread, games: int) -> list[int]:
    return [min(points, _MOST_POINTS) << _POINTS for points in in_order(spread.low, spread.chances, games)]


@remembered(2)
def _deck(options: Options, games: int) -> Work[int]:
    return (yield from deck(_scores((yield from turn_spread(options)), games)))

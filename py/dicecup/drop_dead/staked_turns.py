"""Turns with a stake, played as the Hint says, in many games at once (see `lanes`)."""

from __future__ import annotations

from itertools import zip_longest
from typing import NamedTuple

from dicecup.core.moves import DICE
from dicecup.drop_dead.certain import NEVER, Goals, goals
from dicecup.drop_dead.lanes import Lanes, deck, either, in_order, packed
from dicecup.drop_dead.options import Options
from dicecup.drop_dead.outlook import turn_endings, turn_spread
from dicecup.drop_dead.rules import DropDead
from dicecup.drop_dead.spread import Spread
from dicecup.drop_dead.turn import Turn
from dicecup.drop_dead.work import Work, remembered

_GOLDEN = 0.6180339887  # steps of this size round a circle spread out evenly
_LONG_CHASE = 24  # after this many points, how a chase began no longer affects how it ends


class Turns(NamedTuple):
    """Decks of fresh turns. The same place in each deck tells of the same turn."""

    stop: int
    """Where play for the best mean banks, or NEVER if the last die dies first."""
    reach: int
    """The points when the last die dies, for a player who never banks."""
    overshoot: int
    """By how much a player who rolls on for a goal passes it."""

    def for_the_mean(self, lanes: Lanes) -> int:
        (stop,) = lanes.draw(self.stop)
        return stop & lanes.ones * (NEVER - 1)

    def with_goals(self, lanes: Lanes, total: int, survive: int, win: int | None) -> int:
        """The new total of a player who never banks under the total `survive`, and always banks on reaching `win`."""
        stop, reach, overshoot = lanes.draw(*self)
        stop += total
        banked = either(lanes.at_least(stop, survive), stop, survive + overshoot)
        gets_there = lanes.at_least(total + reach, lanes.higher(stop, survive))
        ended = either(gets_there, banked, total)
        if win is None:
            return ended
        # The mean banks first only where it banks under `win`.
        wins = lanes.at_least(total + reach, win) & lanes.at_least(banked, win)
        return either(wins, lanes.higher(win, total), ended)


@remembered(2)
def fresh_turns(poison: int | None, games: int) -> Work[Turns]:
    staked = Options(poison=poison, banking="stake")
    endings = yield from turn_endings(staked, Turn())
    dice_left = in_order(0, [sum(chances) for chances in endings], games)
    reaches = in_order(0, endings[0], dice_left.count(0))
    stops = [NEVER] * len(reaches)
    for dice in range(1, DICE + 1):
        if count := dice_left.count(dice):
            to_come = yield from turn_spread(Options(poison=poison), Turn(dice))
            more = in_order(to_come.low, to_come.chances, count)
            banked = in_order(0, endings[dice], count)
            stops += banked
            reaches += [points + more[int(at * _GOLDEN % 1 * count)] for at, points in enumerate(banked)]
            yield
    # Nearly every chase is made with the last die.
    chase = yield from turn_endings(staked, Turn(live=1), Goals(survive=_LONG_CHASE))
    passed_by = in_order(0, chase[1][_LONG_CHASE:], games)
    overshoots = [passed_by[int(at * _GOLDEN**0.5 % 1 * games)] for at in range(games)]
    return Turns((yield from deck(stops)), (yield from deck(reaches)), (yield from deck(overshoots)))


def turn_in_play(state: DropDead, games: int) -> Work[int]:
    """The final points of the turn on the table. Its goals are known, so its chances are exact."""
    dead, *banked = yield from turn_endings(state.options, state.turn, goals(state.standings))
    gains = [sum(chances) for chances in zip_longest(*banked, fillvalue=0.0)]
    lost = round(games * sum(dead) / (sum(dead) + sum(gains)))
    kept = in_order(state.turn.points, gains, games - lost) if lost < games else []
    return packed([0] * lost + kept)


@remembered(4)
def many_turns(poison: int | None, count: int, games: int) -> Work[int]:
    """A deck of the sums of that many turns, all played for the best mean."""
    turn = yield from turn_spread(Options(poison=poison, banking="stake"))
    total = Spread(0, [1.0])
    for bit in f"{count:b}":  # by doubling
        total = total.plus(total)
        yield
        if bit == "1":
            total = total.plus(turn)
            yield
    return (yield from deck(in_order(total.low, total.chances, games)))

"""How long a game takes, from the odds and the table's own waits."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from math import sqrt
from typing import NamedTuple

from dicecup.app.drop_dead.table import BETWEEN_THROWS_MS
from dicecup.app.seats.table import HAND_OVER_MS
from dicecup.core.moves import DICE
from dicecup.drop_dead.options import Options
from dicecup.drop_dead.outlook import turn_spread
from dicecup.drop_dead.throws import throw_odds
from dicecup.drop_dead.work import finish

TAKING_A_TURN_MS = 2000
"""Assumed: from the call of the next player until they have the phone and tap."""
DECIDING_MS = 1000
"""Assumed: added to each of a person's throws when points are at stake."""
# About how long web/throw/ takes to land the dice.
TUMBLE_MS = {"slow": 750, "normal": 750, "fast": 400}
LAST_DIE_MS = {"slow": 1450, "normal": 1450, "fast": 400}

# By the number of sides: the mean of the highest of so many standard normal draws.
_LEADERS_LUCK = (0, 0, 0.56, 0.85, 1.03, 1.16, 1.27, 1.35, 1.42)


def minutes(options: Options, computers: Sequence[str | None], speed: str) -> int:
    """How long a game of rounds or to a target takes, at one tap a turn. From 20 minutes on, to the nearest five."""
    exact = milliseconds(options, computers, speed) / 60_000
    return max(1, round(exact)) if exact < 20 else 5 * round(exact / 5)


def milliseconds(options: Options, computers: Sequence[str | None], speed: str) -> float:
    throws = _throws_in_a_turn(options)
    rolling = throws.several * TUMBLE_MS[speed] + throws.last_die * LAST_DIE_MS[speed]
    one_turn = rolling + sum(throws) * BETWEEN_THROWS_MS[speed] + HAND_OVER_MS[speed]
    thinking = TAKING_A_TURN_MS + (sum(throws) * DECIDING_MS if options.banking == "stake" else 0)
    one_round = len(computers) * one_turn + computers.count(None) * thinking
    return one_round * (options.rounds or _rounds_to_target(options, len(computers)))


class _Throws(NamedTuple):
    several: float
    """Of two dice or more."""
    last_die: float


@cache
def _throws_in_a_turn(options: Options) -> _Throws:
    """The mean throws in a turn. With a stake, the last die is thrown about once before the turn ends."""
    reached = [0.0] * DICE + [1.0]  # the chance of coming down to so many dice
    throws = [0.0] * (DICE + 1)
    for live in range(DICE, 0, -1):
        *fewer, clean = throw_odds(live, options.deadly).left
        throws[live] = reached[live] / (1 - clean)
        for dice, chance in enumerate(fewer):
            reached[dice] += throws[live] * chance
    return _Throws(sum(throws[2:]), reached[1] if options.banking == "stake" else throws[1])


@cache
def _rounds_to_target(options: Options, seats: int) -> float:
    """After r rounds the leader has about mean × r + luck × √r, which is solved for r."""
    assert options.target
    turn, partners = finish(turn_spread(options)), 2 if options.teams else 1
    mean = partners * turn.mean
    luck = _LEADERS_LUCK[seats // partners] * sqrt(partners * turn.variance)
    root = (sqrt(luck * luck + 4 * mean * options.target) - luck) / (2 * mean)
    return root * root + 0.5  # the last round is played out

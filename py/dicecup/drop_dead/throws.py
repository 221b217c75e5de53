"""What one throw can do, and what that makes a position in a turn worth."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from math import comb
from operator import mul
from typing import NamedTuple

from dicecup.core.moves import FACES


class ThrowOdds(NamedTuple):
    sums: tuple[float, ...]
    """By sum: the chance of a clean throw that scores it."""
    left: tuple[float, ...]
    """By number of dice: the chance that so many survive. The last is the clean throw."""
    mean: float
    """The points that the throw scores on average, dead throws included."""


@cache
def throw_odds(live: int, deadly: frozenset[int]) -> ThrowOdds:
    safe = [face for face in FACES if face not in deadly]
    ways = [1]
    for _ in range(live):
        fewer, ways = ways, [0] * (len(ways) + safe[-1])
        for total, count in enumerate(fewer):
            for face in safe:
                ways[total + face] += count
    throws = len(FACES) ** live
    sums = tuple(count / throws for count in ways)
    left = tuple(comb(live, n) * len(safe) ** n * len(deadly) ** (live - n) / throws for n in range(live + 1))
    return ThrowOdds(sums, left, sum(total * chance for total, chance in enumerate(sums)))


def rolling_worth(
    live: int, deadly: frozenset[int], span: int, stop: Callable[[int, int], float], bust: float
) -> list[list[float]]:
    """What it is worth to roll with a stake and then play on at best, as `[dice][more points]`.

    `stop(dice, more)` is the worth of stopping with that many more points, and `bust` of losing the
    last die. From `span` more points on, the player is taken to stop.
    """
    rolling: list[list[float]] = [[]]
    best = [[bust] * span]
    for dice in range(1, live + 1):
        sums, left, _ = throw_odds(dice, deadly)
        worth = [stop(dice, more) for more in range(span + len(sums))]
        roll = [sum(map(mul, left, fewer)) for fewer in zip(*best, strict=False)]
        for more in reversed(range(span)):
            roll[more] += sum(map(mul, sums, worth[more : more + len(sums)]))
            if roll[more] > worth[more]:
                worth[more] = roll[more]
        rolling.append(roll)
        best.append(worth)
    return rolling

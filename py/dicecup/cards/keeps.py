"""The 462 ways to keep up to five dice, ignoring order, and how they lead to one another.

A keep is worth the mean of the six keeps with one more die, so a whole throw is one short pass over this list.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations_with_replacement
from typing import TypeVar

from dicecup.core.moves import DICE, FACES, Faces

_Value = TypeVar("_Value", float, tuple[float, int])

KEEPS: tuple[Faces, ...] = tuple(
    keep for size in range(DICE + 1) for keep in combinations_with_replacement(FACES, size)
)
"""Smallest first, each with ascending faces."""
INDEX = {keep: index for index, keep in enumerate(KEEPS)}
FIRST_ROLL = INDEX[(1,) * DICE]
ROLLS = KEEPS[FIRST_ROLL:]
"""The 252 ways that five dice can lie."""


def _with_one_more(keep: Faces) -> tuple[int, ...]:
    return tuple(INDEX[tuple(sorted((*keep, face)))] for face in FACES)


def _with_one_fewer(keep: Faces) -> tuple[int, ...]:
    return tuple({INDEX[keep[:die] + keep[die + 1 :]] for die in range(len(keep))})


ONE_MORE = tuple(map(_with_one_more, KEEPS[:FIRST_ROLL]))
"""For each keep of up to four dice, the indexes of the six keeps with one more die."""
ONE_FEWER = tuple(map(_with_one_fewer, KEEPS))
"""For each keep, the indexes of the different keeps with one die fewer."""


def roll_index(dice: Faces) -> int:
    """The place in `ROLLS` of five dice in any order."""
    return INDEX[tuple(sorted(dice))] - FIRST_ROLL


def keeps_of(dice: Faces) -> list[Faces]:
    """Every different keep that leaves a die to throw, largest first."""
    found: set[Faces] = {()}
    for face in sorted(dice):
        found |= {(*keep, face) for keep in found}
    return sorted((keep for keep in found if len(keep) < DICE), key=INDEX.__getitem__, reverse=True)


def is_for_a_run(keep: Faces) -> bool:
    """Three or more faces, all different, that fit into one run."""
    return len(keep) >= 3 and len(set(keep)) == len(keep) and max(keep) - min(keep) < DICE


def before_throw(by_roll: Sequence[float]) -> list[float]:
    """From a value for each roll, the mean value of each keep when the other dice are thrown."""
    mean = [0.0] * FIRST_ROLL + list(by_roll)
    for index in reversed(range(FIRST_ROLL)):
        a, b, c, d, e, f = ONE_MORE[index]
        mean[index] = (mean[a] + mean[b] + mean[c] + mean[d] + mean[e] + mean[f]) / 6
    return mean


def best_within(by_keep: Sequence[_Value]) -> list[_Value]:
    """From a value for each keep, the highest that can be had from each roll."""
    best = list(by_keep)
    for index, fewer in enumerate(ONE_FEWER):
        for smaller in fewer:
            if best[smaller] > best[index]:
                best[index] = best[smaller]
    return best[FIRST_ROLL:]


def after_throw(by_keep: Sequence[float]) -> list[float]:
    """From the chance of each keep, the chance of each roll once the other dice are thrown."""
    chance = list(by_keep)
    for index, more in enumerate(ONE_MORE):
        if share := chance[index] / 6:
            for larger in more:
                chance[larger] += share
    return chance[FIRST_ROLL:]

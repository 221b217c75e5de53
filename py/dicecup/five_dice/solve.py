"""Solves Five Dice exactly, with NumPy. The page never loads this module, only the file that it makes.

Arrays have a row for each keep or roll and a column for each upper sum, so one call solves a set of filled boxes.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from dicecup.five_dice.keeps import FIRST_ROLL, KEEPS, ONE_FEWER, ONE_MORE, ROLLS
from dicecup.five_dice.scoring import BONUS, UPPER_BOXES, all_points
from dicecup.five_dice.stages import FULL_CARD, UPPER_BITS, Stage, open_boxes, upper_sums

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

_NOTHING = len(KEEPS)  # an extra row of zeros, which pads the lists of smaller keeps
_LABEL_BITS = 511
_KEEP_LABELS = np.arange(len(KEEPS) + 1)[:, None]
_POINTS = np.array([all_points(roll) for roll in ROLLS]).T
_BEST_SCORE = int(_POINTS.max())
_SCORES = [np.unique(points, return_inverse=True) for points in _POINTS]
"""For each box: the scores it can take, and which of them each roll gives."""
_ENDING_COUNT = sum(len(scores) for scores, _ in _SCORES)
_ENDINGS = np.split(np.arange(_ENDING_COUNT), np.cumsum([len(scores) for scores, _ in _SCORES[:-1]]))
"""For each box, the labels of its scores: the ways that a turn can end."""
_BACKWARD_SHARE = 0.7  # of the time


class Solved(NamedTuple):
    to_come: dict[int, list[float]]
    """By filled boxes, then by upper sum: the mean points that perfect play still scores."""
    bonus_chances: dict[int, list[float]]
    """In the same order: the chance that perfect play ends with the bonus."""
    distribution: list[float]
    """The chance of each total under perfect play."""


class _Level(NamedTuple):
    """The keeps of one size, and the rows of those with a die more or fewer."""

    rows: slice
    more: Ints
    fewer: Ints


def _levels() -> list[_Level]:
    levels = []
    for size, group in groupby(range(len(KEEPS)), key=lambda index: len(KEEPS[index])):
        first, *_ = indices = list(group)
        rows = slice(first, first + len(indices))
        fewer = [(*each, *[_NOTHING] * (size - len(each))) for each in ONE_FEWER[rows]]
        levels.append(_Level(rows, np.array(ONE_MORE[rows], np.int64).T, np.array(fewer, np.int64).T))
    return levels


_LEVELS = _levels()


def solve(progress: Callable[[float], None], start: int = 0) -> Solved:
    """Work back from the full card for the means and the chances of the bonus, then forward for the totals.

    `progress` is told the share done. The game begins with zeros in the boxes of `start`.
    """
    cards = [filled for filled in range(FULL_CARD) if filled & start == start]
    to_come = {FULL_CARD: np.zeros(len(upper_sums(UPPER_BITS)))}
    bonus_chances = {FULL_CARD: np.array([0.0, 1.0])}  # a full card has lost the bonus, or won it
    endings = {}
    for filled in reversed(cards):
        first, second, third = _best_play(filled, to_come)
        to_come[filled] = _before_throw(first)[0].copy()
        chances = _ending_chances(first, second, third)
        endings[filled] = {box: chances[_ENDINGS[box]] for box in open_boxes(filled)}
        bonus_chances[filled] = _bonus_chances(filled, endings[filled], bonus_chances)
        progress(_BACKWARD_SHARE * len(endings) / len(cards))
    totals = {start: np.eye(len(to_come[start]), 1)}
    for filled in cards:
        _play_turn(filled, endings.pop(filled), totals)
        progress(1 - (1 - _BACKWARD_SHARE) * len(endings) / len(cards))
    without_bonus, with_bonus = totals[FULL_CARD]
    distribution = np.pad(without_bonus, (0, BONUS)) + np.pad(with_bonus, (BONUS, 0))
    return Solved(_as_lists(to_come), _as_lists(bonus_chances), distribution.tolist())


def _as_lists(rows: dict[int, Floats]) -> dict[int, list[float]]:
    return {filled: row.tolist() for filled, row in rows.items()}


def _bonus_chances(filled: int, endings: dict[int, Floats], later: dict[int, Floats]) -> Floats:
    """For each upper sum, the mean of the chances that the turn's endings lead to."""
    chance = np.zeros(len(upper_sums(filled & UPPER_BITS)))
    for box, by_score in endings.items():
        _, columns = _outcomes(filled & UPPER_BITS, box)
        chance += (by_score * later[filled | 1 << box][columns]).sum(axis=0)
    return chance


def _best_play(filled: int, to_come: dict[int, Floats]) -> tuple[Floats, Floats, Floats]:
    """Each roll's value after the first, second and third throw, labelled with the keep or ending to choose."""
    third = np.zeros((len(ROLLS), len(upper_sums(filled & UPPER_BITS))))
    for box in open_boxes(filled):
        gains, columns = _outcomes(filled & UPPER_BITS, box)
        by_score = _labelled(gains + to_come[filled | 1 << box][columns], _ENDINGS[box][:, None])
        np.maximum(third, by_score[_SCORES[box][1]], out=third)
    second = _choose(third, third)
    return _choose(second, third), second, third


@cache
def _outcomes(upper_bits: int, box: int) -> tuple[Ints, Ints]:
    """By score and upper sum: the points gained in this box, and the next stage's column."""
    after = [
        [Stage(upper_bits, upper).after(box, score) for upper in upper_sums(upper_bits)]
        for score in _SCORES[box][0].tolist()
    ]
    columns = [[upper_sums(stage.filled & UPPER_BITS).index(stage.upper) for _, stage in row] for row in after]
    return np.array([[gain for gain, _ in row] for row in after]), np.array(columns)


def _labelled(values: Floats, labels: Ints) -> Floats:
    """Write a label into each value's last nine bits (a part in 10¹³), so that a maximum says where it came from."""
    return (values.view(np.int64) & ~_LABEL_BITS | labels).view(np.float64)


def _before_throw(by_roll: Floats) -> Floats:
    mean = np.zeros((len(KEEPS) + 1, by_roll.shape[1]))
    mean[FIRST_ROLL:_NOTHING] = by_roll
    for rows, more, _ in reversed(_LEVELS[:-1]):
        mean[rows] = mean.take(more, axis=0).sum(axis=0) / 6
    return mean


def _choose(after_throw: Floats, scored_now: Floats) -> Floats:
    """Each roll's best keep. Keeping all five stands for scoring now."""
    best = _before_throw(after_throw)
    best[FIRST_ROLL:_NOTHING] = scored_now
    best = _labelled(best, _KEEP_LABELS)
    for rows, _, fewer in _LEVELS[1:]:
        np.maximum(best[rows], best.take(fewer, axis=0).max(axis=0), out=best[rows])
    return best[FIRST_ROLL:_NOTHING]


def _after_throw(by_keep: Floats) -> Floats:
    """The chance of each roll, from the chances of the keeps that leave a die to throw."""
    chance = by_keep.copy()
    chance[FIRST_ROLL:] = 0
    for rows, _, fewer in _LEVELS[1:]:
        chance[rows] += chance.take(fewer, axis=0).sum(axis=0) / 6
    return chance[FIRST_ROLL:_NOTHING]


def _by_label(chance: Floats, labelled: Floats, labels: int) -> Floats:
    """Add up the chances of the rolls that make the same choice."""
    width = chance.shape[1]
    cells = (labelled.view(np.int64) & _LABEL_BITS) * width + np.arange(width)
    return np.bincount(cells.ravel(), chance.ravel(), labels * width).reshape(labels, width).astype(float, copy=False)


def _ending_chances(first: Floats, second: Floats, third: Floats) -> Floats:
    kept = np.zeros((len(KEEPS) + 1, third.shape[1]))
    kept[0] = 1
    scored = np.zeros_like(third)
    for choices in first, second:
        kept = _by_label(_after_throw(kept), choices, len(kept))
        scored += kept[FIRST_ROLL:_NOTHING]
    return _by_label(scored + _after_throw(kept), third, _ENDING_COUNT)


def _play_turn(filled: int, endings: dict[int, Floats], totals: dict[int, Floats]) -> None:
    """Carry the chances of each upper sum (rows) and total before the bonus (columns) through one turn."""
    before = totals.pop(filled)
    for box in endings:
        if (then := filled | 1 << box) not in totals:
            totals[then] = np.zeros((len(upper_sums(then & UPPER_BITS)), before.shape[1] + _SCORES[box][0][-1]))
    # Perfect play never comes to most sums and totals, and leaving those out halves the work.
    sums, reached = np.flatnonzero(before.any(axis=1)), np.flatnonzero(before.any(axis=0))
    if not len(sums):
        return
    lowest, width = reached[0], reached[-1] + 1 - reached[0]
    padded = np.zeros((len(sums), width + 2 * _BEST_SCORE))
    padded[:, _BEST_SCORE:-_BEST_SCORE] = before[sums, lowest : lowest + width]
    raised_by = sliding_window_view(padded, width + _BEST_SCORE, axis=1)[:, ::-1]
    for box, chances in endings.items():
        scores = _SCORES[box][0]
        after = totals[filled | 1 << box][:, lowest : lowest + width + scores[-1]]
        raised = raised_by[:, scores, : after.shape[1]]
        if box >= len(UPPER_BOXES):
            after[sums] += np.einsum("su,ust->ut", chances[:, sums], raised)
            continue
        leads_to = np.zeros((len(scores), len(after), len(sums)))
        next_sums = _outcomes(filled & UPPER_BITS, box)[1][:, sums]
        leads_to[np.arange(len(scores))[:, None], next_sums, np.arange(len(sums))] = chances[:, sums]
        after += (leads_to @ raised.swapaxes(0, 1)).sum(axis=0)

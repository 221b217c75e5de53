"""Solves a card exactly, with NumPy. The page never loads this module, only the file that it makes.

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

from dicecup.cards.card import SIMPLE, UPPER_BOXES, Card
from dicecup.cards.keeps import FIRST_ROLL, KEEPS, ONE_FEWER, ONE_MORE, ROLLS, roll_index
from dicecup.cards.stages import (
    UPPER_BITS,
    Stage,
    every_filled,
    filled_after,
    joker_extra,
    jokers,
    open_boxes,
    upper_sums,
)
from dicecup.cards.turn import points_by_box

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

_NOTHING = len(KEEPS)  # an extra row of zeros, which pads the lists of smaller keeps
_LABEL_BITS = 511
_KEEP_LABELS = np.arange(len(KEEPS) + 1)[:, None]
_BEST_SCORE = 50
_BACKWARD_SHARE = 0.7  # of the time


class Solved(NamedTuple):
    to_come: dict[int, list[float]]
    """By filled boxes, then by upper sum: the mean points that perfect play still scores."""
    bonus_chances: dict[int, list[float]]
    """In the same order: the chance that perfect play ends with the bonus."""
    distribution: list[float]
    """The chance of each total under perfect play, if that was asked for."""


class _Box(NamedTuple):
    scores: Ints
    """Those that it can hold, ascending."""
    by_roll: Ints
    """Which of them each roll gives."""
    endings: Ints
    """For each of them, a label for ending the turn so."""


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


def solve(card: Card, progress: Callable[[float], None], start: int = 0) -> Solved:
    """Work back from the full card for the means and the chances of the bonus.

    On the simple card, whose totals Five Dice charts, then work forward for those. The others would need gigabytes.
    `progress` is told the share done. The game begins with zeros in the boxes of `start`.
    """
    rows = [filled for filled in every_filled(card) if filled & start == start]
    full = [filled for filled in rows if not open_boxes(card, filled)]
    unfinished = [filled for filled in rows if filled not in full]
    to_come = dict.fromkeys(full, np.zeros(2))
    bonus_chances = dict.fromkeys(full, np.array([0.0, 1.0]))  # a full card has lost the bonus, or won it
    with_totals, endings = card == SIMPLE, {}
    share = _BACKWARD_SHARE if with_totals else 1
    for done, filled in enumerate(reversed(unfinished), 1):
        first, second, third = _best_play(card, filled, to_come)
        to_come[filled] = _before_throw(first)[0].copy()
        chances = _ending_chances(card, first, second, third)
        by_box = {box: chances[_boxes(card)[box].endings] for box in open_boxes(card, filled)}
        by_ending = [chance * _later(card, filled, box, bonus_chances) for box, chance in by_box.items()]
        bonus_chances[filled] = np.concatenate(by_ending).sum(axis=0)
        if with_totals:
            endings[filled] = by_box
        progress(share * done / len(unfinished))
    distribution = _distribution(card, endings, progress) if with_totals else []
    return Solved(_as_lists(to_come), _as_lists(bonus_chances), distribution)


def _distribution(card: Card, endings: dict[int, dict[int, Floats]], progress: Callable[[float], None]) -> list[float]:
    rows = sorted(endings)
    totals = {rows[0]: np.eye(len(upper_sums(rows[0] & UPPER_BITS)), 1)}
    for filled in rows:
        _play_turn(card, filled, endings.pop(filled), totals)
        progress(1 - (1 - _BACKWARD_SHARE) * len(endings) / len(rows))
    ((without_bonus, with_bonus),) = totals.values()
    chances = np.pad(without_bonus, (0, card.upper_bonus)) + np.pad(with_bonus, (card.upper_bonus, 0))
    return list(map(float, chances))


def _as_lists(rows: dict[int, Floats]) -> dict[int, list[float]]:
    return {filled: row.tolist() for filled, row in rows.items()}


@cache
def _boxes(card: Card) -> list[_Box]:
    boxes, labels = [], 0
    for points in points_by_box(card):
        scores, by_roll = np.unique(points, return_inverse=True)
        boxes.append(_Box(scores, by_roll, labels + np.arange(len(scores))))
        labels += len(scores)
    return boxes


def _best_play(card: Card, filled: int, to_come: dict[int, Floats]) -> tuple[Floats, Floats, Floats]:
    """Each roll's value after the first, second and third throw, labelled with the keep or ending to choose."""
    boxes, values = _boxes(card), {}
    third = np.zeros((len(ROLLS), len(upper_sums(filled & UPPER_BITS))))
    for box in open_boxes(card, filled):
        gains, _ = _outcomes(card, filled & UPPER_BITS, box)
        values[box] = gains + _later(card, filled, box, to_come)
        np.maximum(third, _labelled(values[box], boxes[box].endings[:, None])[boxes[box].by_roll], out=third)
    for dice, allowed in jokers(card, filled).items():
        scores = {box: card.values(card.boxes[box]).index(points) for box, points in allowed.items()}
        extra = joker_extra(card, filled)
        ways = [_labelled(values[box][score] + extra, boxes[box].endings[score]) for box, score in scores.items()]
        third[roll_index(dice)] = np.max(ways, axis=0)
    second = _choose(third, third)
    return _choose(second, third), second, third


def _later(card: Card, filled: int, box: int, table: dict[int, Floats]) -> Floats:
    """By score in this box and upper sum: the table's figure for the next stage."""
    _, columns = _outcomes(card, filled & UPPER_BITS, box)
    after_zero, after_points = (filled_after(card, filled, box, points) for points in (0, 1))
    figures = table[after_points][columns]
    if after_zero != after_points:
        figures[0] = table[after_zero][columns[0]]
    return figures


@cache
def _outcomes(card: Card, upper_bits: int, box: int) -> tuple[Ints, Ints]:
    """By score and upper sum: the points gained in this box, and the next stage's column."""
    after = [
        [Stage(card, upper_bits, upper).after(box, score) for upper in upper_sums(upper_bits)]
        for score in card.values(card.boxes[box])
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


def _ending_chances(card: Card, first: Floats, second: Floats, third: Floats) -> Floats:
    kept = np.zeros((len(KEEPS) + 1, third.shape[1]))
    kept[0] = 1
    scored = np.zeros_like(third)
    for choices in first, second:
        kept = _by_label(_after_throw(kept), choices, len(kept))
        scored += kept[FIRST_ROLL:_NOTHING]
    return _by_label(scored + _after_throw(kept), third, sum(len(box.scores) for box in _boxes(card)))


def _play_turn(card: Card, filled: int, endings: dict[int, Floats], totals: dict[int, Floats]) -> None:
    """Carry the chances of each upper sum (rows) and total before the bonus (columns) through one turn."""
    before = totals.pop(filled)
    for box in endings:
        if (then := filled | 1 << box) not in totals:
            totals[then] = np.zeros(
                (len(upper_sums(then & UPPER_BITS)), before.shape[1] + _boxes(card)[box].scores[-1])
            )
    # Perfect play never comes to most sums and totals, and leaving those out halves the work.
    sums, reached = np.flatnonzero(before.any(axis=1)), np.flatnonzero(before.any(axis=0))
    if not len(sums):
        return
    lowest, width = reached[0], reached[-1] + 1 - reached[0]
    padded = np.zeros((len(sums), width + 2 * _BEST_SCORE))
    padded[:, _BEST_SCORE:-_BEST_SCORE] = before[sums, lowest : lowest + width]
    raised_by = sliding_window_view(padded, width + _BEST_SCORE, axis=1)[:, ::-1]
    for box, chances in endings.items():
        scores = _boxes(card)[box].scores
        after = totals[filled | 1 << box][:, lowest : lowest + width + scores[-1]]
        raised = raised_by[:, scores, : after.shape[1]]
        if box >= len(UPPER_BOXES):
            after[sums] += np.einsum("su,ust->ut", chances[:, sums], raised)
            continue
        leads_to = np.zeros((len(scores), len(after), len(sums)))
        next_sums = _outcomes(card, filled & UPPER_BITS, box)[1][:, sums]
        leads_to[np.arange(len(scores))[:, None], next_sums, np.arange(len(sums))] = chances[:, sums]
        after += (leads_to @ raised.swapaxes(0, 1)).sum(axis=0)

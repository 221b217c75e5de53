"""The solved game as a file: each stage's points to come and chance of the bonus, and the chance of every total.

The file is one zlib stream: a header, 376 doubles for the totals, and then two sections with a whole number for every
stage. Small numbers compress well, so each is stored as its difference from its neighbours, and a section has all its
lowest bytes first, then all the next bytes, and so on.
"""

from __future__ import annotations

import struct
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import ceil

from dicecup.core.errors import BadRecord
from dicecup.five_dice.scoring import BONUS_AT, HIGHEST_TOTAL, UPPER_BOXES
from dicecup.five_dice.stages import FULL_CARD, UPPER_BITS, Stage, upper_sums

STEPS_TO_A_POINT = 1000
BONUS_BANDS = 200
"""A chance of the bonus is stored as the half-percent band that it lies in. Band 0 is no chance at all."""

_HEADER = b"dicecup coach 2\n"
_DISTRIBUTION = struct.Struct(f"<{HIGHEST_TOTAL + 1}d")
_LOWER_SHIFT = len(UPPER_BOXES)
_LOWER_CARDS = (FULL_CARD + 1) >> _LOWER_SHIFT
_STARTS = (0, *accumulate(_LOWER_CARDS * len(upper_sums(bits)) for bits in range(UPPER_BITS + 1)))
_STAGES = _STARTS[-1]
_BYTES_A_NUMBER = 3
_SECTION_SIZE = _BYTES_A_NUMBER * _STAGES
_POINTS_START = len(_HEADER) + _DISTRIBUTION.size
_BONUS_START = _POINTS_START + _SECTION_SIZE
_SIZE = _BONUS_START + _SECTION_SIZE
_ROWS_REMEMBERED = 256


class Solution:
    def __init__(self, data: bytes) -> None:
        stream = zlib.decompressobj()
        try:
            self._data = stream.decompress(data, _SIZE + 1)
        except zlib.error:
            raise BadRecord("the coach's file is damaged") from None
        if not stream.eof or stream.unused_data or len(self._data) != _SIZE or not self._data.startswith(_HEADER):
            raise BadRecord("the coach's file is damaged, or from another version of Dicecup")
        self.distribution: tuple[float, ...] = _DISTRIBUTION.unpack_from(self._data, len(_HEADER))
        self._row = lru_cache(_ROWS_REMEMBERED)(self._read_row)

    def to_come(self, stage: Stage) -> float:
        """The mean points that perfect play scores in the turns left."""
        return self._number(_POINTS_START, stage) / STEPS_TO_A_POINT

    def bonus_chance(self, stage: Stage) -> float:
        """The chance that perfect play ends with the bonus. It is 0 or 1 only when that is certain."""
        if stage.upper == BONUS_AT:
            return 1.0
        band = self._number(_BONUS_START, stage)
        return (band - 0.5) / BONUS_BANDS if band else 0.0

    def _number(self, section: int, stage: Stage) -> int:
        column = upper_sums(stage.filled & UPPER_BITS).index(stage.upper)
        return self._row(section, stage.filled)[column]

    def _read_row(self, section: int, filled: int) -> list[int]:
        """The numbers for these filled boxes, one for each upper sum."""
        length = len(upper_sums(filled & UPPER_BITS))
        starts = range(section + _start(filled), section + _SECTION_SIZE, _STAGES)
        lows, middles, highs = (self._data[start : start + length] for start in starts)
        stored = (low | middle << 8 | high << 16 for low, middle, high in zip(lows, middles, highs, strict=True))
        row = accumulate(map(_with_sign, stored))
        if filled <= UPPER_BITS:
            return list(row)
        return [mine + theirs for mine, theirs in zip(row, self._row(section, _neighbour(filled)), strict=True)]


def pack(
    to_come: Mapping[int, Sequence[float]], bonus_chances: Mapping[int, Sequence[float]], distribution: Sequence[float]
) -> bytes:
    """The file's bytes, from what the solver found."""
    steps = {filled: [round(value * STEPS_TO_A_POINT) for value in row] for filled, row in to_come.items()}
    bands = {filled: [_band(chance) for chance in row] for filled, row in bonus_chances.items()}
    return zlib.compress(_HEADER + _DISTRIBUTION.pack(*distribution) + _section(steps) + _section(bands), 9)


def _band(chance: float) -> int:
    return min(ceil(chance * BONUS_BANDS), BONUS_BANDS)  # a certainty can add up to a hair over 1


def _section(rows: Mapping[int, Sequence[int]]) -> bytes:
    numbers = []
    for filled in sorted(range(FULL_CARD + 1), key=_start):
        row = rows[filled]
        if filled > UPPER_BITS:
            row = [mine - theirs for mine, theirs in zip(row, rows[_neighbour(filled)], strict=True)]
        numbers += [_without_sign(later - earlier) for earlier, later in pairwise([0, *row])]
    whole = b"".join(number.to_bytes(_BYTES_A_NUMBER, "little") for number in numbers)
    return b"".join(whole[byte::_BYTES_A_NUMBER] for byte in range(_BYTES_A_NUMBER))


def _start(filled: int) -> int:
    """How many stages come before the row for these filled boxes."""
    bits = filled & UPPER_BITS
    return _STARTS[bits] + (filled >> _LOWER_SHIFT) * len(upper_sums(bits))


def _neighbour(filled: int) -> int:
    """The same card with its first filled lower box open again."""
    lower = filled & ~UPPER_BITS
    lowest_bit = lower & -lower
    return filled ^ lowest_bit


def _without_sign(number: int) -> int:
    """0, −1, 1, −2 … are stored as 0, 1, 2, 3 …"""
    return 2 * number if number >= 0 else -2 * number - 1


def _with_sign(stored: int) -> int:
    return -(stored + 1) // 2 if stored % 2 else stored // 2

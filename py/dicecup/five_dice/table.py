"""The solved game as a file: the points still to come from every stage, and the chance of every total.

It is one zlib stream of a header, 376 doubles, and a 16-bit number for each stage: first all their low bytes, then all
their high bytes. Each number is what is left once its neighbours are taken off, since small numbers compress well.
"""

from __future__ import annotations

import struct
import zlib
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from dicecup.core.errors import BadRecord
from dicecup.five_dice.scoring import HIGHEST_TOTAL, UPPER_BOXES
from dicecup.five_dice.stages import FULL_CARD, UPPER_BITS, upper_sums

STEPS = 100
"""To a point."""

_HEADER = b"dicecup coach 1\n"
_CHANCES = struct.Struct(f"<{HIGHEST_TOTAL + 1}d")
_LOWER_SHIFT = len(UPPER_BOXES)
_LOWER_CARDS = (FULL_CARD + 1) >> _LOWER_SHIFT
_STARTS = (0, *accumulate(_LOWER_CARDS * len(upper_sums(bits)) for bits in range(UPPER_BITS + 1)))
_STAGES = _STARTS[-1]
_LOW_BYTES = len(_HEADER) + _CHANCES.size
_SIZE = _LOW_BYTES + 2 * _STAGES


class Table:
    def __init__(self, data: bytes) -> None:
        stream = zlib.decompressobj()
        try:
            self._data = stream.decompress(data, _SIZE + 1)
        except zlib.error:
            raise BadRecord("the coach's table is damaged") from None
        if not stream.eof or stream.unused_data or len(self._data) != _SIZE or not self._data.startswith(_HEADER):
            raise BadRecord("the coach's table is damaged, or from another version of Dicecup")
        self.distribution: tuple[float, ...] = _CHANCES.unpack_from(self._data, len(_HEADER))

    def to_come(self, filled: int) -> dict[int, float]:
        """By settled upper sum, the mean points that perfect play scores in the turns left."""
        return {
            upper: steps / STEPS
            for upper, steps in zip(upper_sums(filled & UPPER_BITS), self._row(filled), strict=True)
        }

    def _row(self, filled: int) -> list[int]:
        length = len(upper_sums(filled & UPPER_BITS))
        start = _LOW_BYTES + _start(filled)
        low, high = self._data[start : start + length], self._data[start + _STAGES : start + _STAGES + length]
        row = accumulate(_unfold(a | b << 8) for a, b in zip(low, high, strict=True))
        if filled <= UPPER_BITS:
            return list(row)
        return [mine + theirs for mine, theirs in zip(row, self._row(_neighbour(filled)), strict=True)]


def pack(to_come: Mapping[int, Sequence[float]], distribution: Sequence[float]) -> bytes:
    rows = {filled: [round(value * STEPS) for value in row] for filled, row in to_come.items()}
    numbers = []
    for filled in sorted(range(FULL_CARD + 1), key=_start):
        row = rows[filled]
        if filled > UPPER_BITS:
            row = [mine - theirs for mine, theirs in zip(row, rows[_neighbour(filled)], strict=True)]
        numbers += [_fold(later - earlier) for earlier, later in pairwise([0, *row])]
    both = struct.pack(f"<{_STAGES}H", *numbers)
    return zlib.compress(_HEADER + _CHANCES.pack(*distribution) + both[::2] + both[1::2], 9)


def _start(filled: int) -> int:
    bits = filled & UPPER_BITS
    return _STARTS[bits] + (filled >> _LOWER_SHIFT) * len(upper_sums(bits))


def _neighbour(filled: int) -> int:
    """The same card with its first filled lower box open again."""
    lower = filled & ~UPPER_BITS
    return filled ^ (lower & -lower)


def _fold(number: int) -> int:
    """0, −1, 1, −2 … become 0, 1, 2, 3 …"""
    return 2 * number if number >= 0 else -2 * number - 1


def _unfold(number: int) -> int:
    return ~(number >> 1) if number & 1 else number >> 1

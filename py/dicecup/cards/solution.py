"""A solved card as a file: each stage's points to come and its chance of the bonus.

After the header come the sizes of the pieces, the pieces, and a checksum. Each piece is a zlib stream that is unpacked
when first needed, so that opening even the largest file holds up no tap. The first has the chance of every total.
Then each set of filled upper boxes has two, for the points and the bonus, with a whole number for every stage.

Small numbers compress well, so each is stored as its difference from its neighbours, and a piece has all its lowest
bytes first, then all the next bytes, and so on.
"""

from __future__ import annotations

import struct
import zlib
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from math import ceil

from dicecup.cards.card import BONUS_AT, CARDS, Card
from dicecup.cards.stages import UPPER_BITS, Stage, every_lower_bits, upper_sums
from dicecup.core.errors import BadRecord

STEPS_TO_A_POINT = {"simple": 1000, "classic": 1000, "nordic": 200}
"""How finely each card's means are stored. Nordic has four times the stages, and would be a long download."""
BONUS_BANDS = 200
"""A chance of the bonus is stored as the half-percent band that it lies in. Band 0 is no chance at all."""

_POINTS, _BONUS = 1, 2  # the first piece of each
_SIZES = struct.Struct(f"<{1 + 2 * (UPPER_BITS + 1)}I")
_CHECKSUM_BYTES = 4
_BYTES_A_NUMBER = 3
_ROWS_REMEMBERED = 4096


class Solution:
    def __init__(self, data: bytes) -> None:
        card = next((card for card in CARDS.values() if data.startswith(_header(card))), None)
        if card is None or _checksum(data[:-_CHECKSUM_BYTES]) != data[-_CHECKSUM_BYTES:]:
            raise BadRecord("the coach's file is damaged, or from another version of Dicecup")
        self.card = card
        self._data = data
        self._steps = STEPS_TO_A_POINT[card.name]
        sizes_at = len(_header(card))
        self._starts = list(accumulate(_SIZES.unpack_from(data, sizes_at), initial=sizes_at + _SIZES.size))
        self._piece = cache(self._unpack)
        self._row = lru_cache(_ROWS_REMEMBERED)(self._read_row)
        totals = self._unpack(0)
        self.distribution: tuple[float, ...] = struct.unpack(f"<{len(totals) // 8}d", totals)

    def to_come(self, stage: Stage) -> float:
        """The mean points that perfect play scores in the turns left."""
        return self._number(_POINTS, stage) / self._steps

    def worth(self, gain: int, stage: Stage) -> float:
        """The mean points still to come, for a turn that gains these and leads to that stage."""
        return gain + self.to_come(stage)

    def bonus_chance(self, stage: Stage) -> float:
        """The chance that perfect play ends with the bonus. It is 0 or 1 only when that is certain."""
        if stage.upper == BONUS_AT:
            return 1.0
        band = self._number(_BONUS, stage)
        return (band - 0.5) / BONUS_BANDS if band else 0.0

    def _number(self, figure: int, stage: Stage) -> int:
        column = upper_sums(stage.filled & UPPER_BITS).index(stage.upper)
        return self._row(figure, stage.filled)[column]

    def _unpack(self, piece: int) -> bytes:
        return zlib.decompress(self._data[self._starts[piece] : self._starts[piece + 1]])

    def _read_row(self, figure: int, filled: int) -> list[int]:
        """The numbers for these filled boxes, one for each upper sum."""
        upper_bits = filled & UPPER_BITS
        piece, length = self._piece(figure + 2 * upper_bits), len(upper_sums(upper_bits))
        first = _places(self.card)[filled - upper_bits] * length
        starts = range(first, len(piece), len(piece) // _BYTES_A_NUMBER)
        lows, middles, highs = (piece[start : start + length] for start in starts)
        stored = (low | middle << 8 | high << 16 for low, middle, high in zip(lows, middles, highs, strict=True))
        row = accumulate(map(_with_sign, stored))
        if filled == upper_bits:
            return list(row)
        neighbours = self._row(figure, _neighbour(self.card, filled))
        return [mine + theirs for mine, theirs in zip(row, neighbours, strict=True)]


def pack(
    card: Card,
    to_come: Mapping[int, Sequence[float]],
    bonus_chances: Mapping[int, Sequence[float]],
    distribution: Sequence[float],
) -> bytes:
    """The file's bytes, from what the solver found."""
    pieces = [struct.pack(f"<{len(distribution)}d", *distribution)]
    for upper_bits in range(UPPER_BITS + 1):
        rows = [lower_bits | upper_bits for lower_bits in _places(card)]
        steps = {filled: [round(mean * STEPS_TO_A_POINT[card.name]) for mean in to_come[filled]] for filled in rows}
        bands = {filled: [_band(chance) for chance in bonus_chances[filled]] for filled in rows}
        pieces += [_piece(card, steps), _piece(card, bands)]
    packed = [zlib.compress(piece, 9) for piece in pieces]
    data = _header(card) + _SIZES.pack(*map(len, packed)) + b"".join(packed)
    return data + _checksum(data)


def _header(card: Card) -> bytes:
    return f"dicecup coach 3 {card.name}\n".encode()


def _checksum(data: bytes) -> bytes:
    return zlib.adler32(data).to_bytes(_CHECKSUM_BYTES, "little")


def _band(chance: float) -> int:
    return min(ceil(chance * BONUS_BANDS), BONUS_BANDS)  # a certainty can add up to a hair over 1


def _piece(card: Card, rows: Mapping[int, Sequence[int]]) -> bytes:
    numbers = []
    for filled, row in rows.items():
        if filled > UPPER_BITS:
            row = [mine - theirs for mine, theirs in zip(row, rows[_neighbour(card, filled)], strict=True)]
        numbers += [_without_sign(later - earlier) for earlier, later in pairwise([0, *row])]
    whole = b"".join(number.to_bytes(_BYTES_A_NUMBER, "little") for number in numbers)
    return b"".join(whole[byte::_BYTES_A_NUMBER] for byte in range(_BYTES_A_NUMBER))


@cache
def _places(card: Card) -> dict[int, int]:
    """For each set of filled lower boxes, how many rows come before its own in a piece."""
    return {lower_bits: place for place, lower_bits in enumerate(every_lower_bits(card))}


def _neighbour(card: Card, filled: int) -> int:
    """The same card without its extras, or else with its first filled lower box open again."""
    if filled >> card.turns:
        return filled ^ 1 << card.turns
    lower = filled & ~UPPER_BITS
    lowest_bit = lower & -lower
    return filled ^ lowest_bit


def _without_sign(number: int) -> int:
    """0, −1, 1, −2 … are stored as 0, 1, 2, 3 …"""
    return 2 * number if number >= 0 else -2 * number - 1


def _with_sign(stored: int) -> int:
    return -(stored + 1) // 2 if stored % 2 else stored // 2

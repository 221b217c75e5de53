"""The chance of each number of points, and arithmetic on such chances."""

from __future__ import annotations

import sys
from array import array
from collections.abc import Sequence
from functools import cached_property

NEGLIGIBLE = 2e-7
_CERTAIN = 2.0**31  # a chance of 1 in fixed point: the product of two fits a 64-bit slot


class Spread:
    """`chances[i]` is the chance of `(low + i) × grain` points. They add up to 1, or less for a part."""

    def __init__(self, low: int, chances: Sequence[float], grain: int = 1) -> None:
        first, end = 0, len(chances)
        while first < end and chances[first] < NEGLIGIBLE:
            first += 1
        while first < end and chances[end - 1] < NEGLIGIBLE:
            end -= 1
        self.low, self.chances, self.grain = low + first, chances[first:end], grain

    @property
    def end(self) -> int:
        return self.low + len(self.chances)

    @cached_property
    def weight(self) -> float:
        return sum(self.chances)

    @cached_property
    def mean(self) -> float:
        return self.grain * sum(at * chance for at, chance in enumerate(self.chances, self.low)) / self.weight

    @cached_property
    def variance(self) -> float:
        squares = sum(at * at * chance for at, chance in enumerate(self.chances, self.low))
        return self.grain**2 * squares / self.weight - self.mean**2

    def plus(self, other: Spread) -> Spread:
        """The sum of two independent amounts of one grain.

        With the chances as the digits of two huge numbers, long multiplication is this very convolution,
        and runs in C.
        """
        if not (self.chances and other.chances):
            return Spread(0, (), self.grain)
        slots = len(self.chances) + len(other.chances) - 1
        product = array("Q", (self._packed * other._packed).to_bytes(8 * slots, sys.byteorder))
        unit = _CERTAIN**-2
        return Spread(self.low + other.low, [slot * unit for slot in product], self.grain)

    @cached_property
    def _packed(self) -> int:
        return int.from_bytes(array("Q", [int(chance * _CERTAIN) for chance in self.chances]), sys.byteorder)

    def coarsened(self, factor: int) -> Spread:
        """In steps that many times as wide. Each chance is shared by the steps around it, to keep the mean."""
        low = self.low // factor
        chances = [0.0] * (len(self.chances) // factor + 3)
        for at, chance in enumerate(self.chances, self.low - low * factor):
            step, over = divmod(at, factor)
            upper = chance * over / factor
            chances[step] += chance - upper
            chances[step + 1] += upper
        return Spread(low, chances, self.grain * factor)

    def split(self, line: int) -> tuple[Spread, Spread]:
        """The part under `line` points, and the rest. A coarse step that straddles the line is shared."""
        at, under = divmod((line - 0.5) / self.grain + 0.5 - self.low, 1)
        step, chances = int(at), self.chances
        if not 0 <= step < len(chances):
            nothing = Spread(0, (), self.grain)
            return (nothing, self) if step < 0 else (self, nothing)
        return (
            Spread(self.low, [*chances[:step], chances[step] * under], self.grain),
            Spread(self.low + step, [chances[step] * (1 - under), *chances[step + 1 :]], self.grain),
        )

    def between(self, low: int, end: int) -> list[float]:
        """The chances of those steps, with zeros where there are none."""
        inside = self.chances[max(0, low - self.low) : max(0, end - self.low)]
        before = min(max(0, self.low - low), end - low)
        return [0.0] * before + list(inside) + [0.0] * (end - low - before - len(inside))

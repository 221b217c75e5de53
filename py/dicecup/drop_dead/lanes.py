"""Arithmetic on many simulated games at once.

A huge integer holds one 32-bit *lane* for each game, so one addition of two such integers adds in every game. A *mask*
is such an integer whose lanes are all ones in the games where something is true, and zero in the rest.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from itertools import accumulate
from random import Random

from dicecup.drop_dead.work import Work, remembered

_LANE_BITS = 32
_TOP_BIT = 31  # a lane's top bit stays clear, for comparisons to borrow from
_SHUFFLE_STEP = 1024


class Lanes:
    def __init__(self, games: int) -> None:
        self.games = games
        self._random = Random(0)  # the same dice at every throw, so that the figures move only for a reason
        self._all_bits = (1 << games * _LANE_BITS) - 1
        self.ones = self._all_bits // ((1 << _LANE_BITS) - 1)
        self._top_bits = self.ones << _TOP_BIT
        self.everywhere = self._top_bits - self.ones
        """The mask of all games."""
        self._cuts: set[int] = set()

    def at_least(self, first: int, second: int) -> int:
        """The mask of the games in which `first` is at least `second`."""
        kept = ((first | self._top_bits) - second) & self._top_bits
        return kept - (kept >> _TOP_BIT)

    def higher(self, first: int, second: int) -> int:
        return either(self.at_least(first, second), first, second)

    def lower(self, first: int, second: int) -> int:
        return either(self.at_least(first, second), second, first)

    def share(self, mask: int) -> float:
        return (mask & self.ones).bit_count() / self.games

    def random_bits(self, count: int) -> int:
        return self._random.getrandbits(self.games * _LANE_BITS) & ((self.ones << count) - self.ones)

    def draw(self, *decks: int) -> list[int]:
        """A fresh card from each deck in every game: the decks are all cut at one new place."""
        while (cut := self._random.randrange(self.games)) in self._cuts:
            pass
        self._cuts.add(cut)
        return [deck >> cut * _LANE_BITS & self._all_bits for deck in decks]


def either(mask: int, inside: int, outside: int) -> int:
    """`inside` in the games of the mask, and `outside` in the rest."""
    return outside ^ ((inside ^ outside) & mask)


def in_order(low: int, chances: Sequence[float], games: int) -> list[int]:
    """A number for each game, from `low` up, each as often as its chance says."""
    whole = sum(chances)
    numbers: list[int] = []
    for number, up_to_here in enumerate(accumulate(chances), low):
        numbers += [number] * (round(games * up_to_here / whole) - len(numbers))
    return numbers


def packed(numbers: Iterable[int]) -> int:
    return int.from_bytes(array("I", numbers).tobytes(), "little")


def deck(cards: Sequence[int]) -> Work[int]:
    """The shuffled cards, twice in a row, for `Lanes.draw`. Decks of one size are all shuffled alike."""
    order = yield from _shuffled(len(cards))
    shuffled = array("I", map(cards.__getitem__, order))
    yield
    return packed(shuffled * 2)


@remembered(2)
def _shuffled(size: int) -> Work[list[int]]:
    """The numbers under `size`, shuffled in steps. `Random.shuffle` cannot pause."""
    order, random = list(range(size)), Random(1).random
    for at in range(size):
        if at % _SHUFFLE_STEP == 0:
            yield
        other = int(random() * (at + 1))
        order[at], order[other] = order[other], order[at]
    return order

"""The dice that the app throws.

A face depends only on the seed, turn, throw and position, so neither a reload nor a different hold can change it.
"""

from __future__ import annotations

import os
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from typing import Protocol

from dicecup.core.moves import DICE, Faces
from dicecup.core.rules import Throw

_FAIR_BYTES = 252  # the largest multiple of 6 in a byte: anything above would favour low faces


class Dice(Protocol):
    def faces(self, throw: Throw) -> Faces: ...


def new_seed() -> str:
    """128 bits of the system's entropy, as hex. Also good as an id or a nonce."""
    return os.urandom(16).hex()


def daily_seed(day: str) -> str:
    """The seed that everyone gets for a date (YYYY-MM-DD), whenever their own calendar reaches it."""
    return _hash(f"dicecup daily {day}")[:32]


def commitment(server_seed: str) -> str:
    """What a server publishes before a game, to prove afterwards that it kept its seed."""
    return _hash(f"dicecup commit {server_seed}")


def mixed_seed(server_seed: str, nonce: str) -> str:
    """The seed of a verified game: neither side can choose it alone."""
    return _hash(f"dicecup mix {server_seed} {nonce}")[:32]


def _hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class SeededDice:
    """Fair dice from a keyed hash, equal on every Python."""

    seed: str

    def faces(self, throw: Throw) -> Faces:
        return tuple(self._face(throw, position) for position in throw.positions)

    def _face(self, throw: Throw, position: int) -> int:
        key = f"dicecup die {self.seed} {throw.turn} {throw.number} {position}"
        stream = (byte for block in count() for byte in sha256(f"{key} {block}".encode()).digest())
        return next(byte for byte in stream if byte < _FAIR_BYTES) % 6 + 1


@dataclass(frozen=True, slots=True)
class DealtDice:
    """Every face that a game on a card could show, written out: for each turn, 3 throws × 5 positions."""

    deal: str

    @staticmethod
    def index(throw: Throw, position: int) -> int:
        return (throw.turn * 3 + throw.number) * DICE + position - 1

    def faces(self, throw: Throw) -> Faces:
        return tuple(int(self.deal[self.index(throw, position)]) for position in throw.positions)

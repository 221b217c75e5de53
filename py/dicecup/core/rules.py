"""What every game's rules provide, so that replay and saves are written once."""

from __future__ import annotations

from typing import NamedTuple, Protocol, Self

from dicecup.core.moves import Move


class Throw(NamedTuple):
    """Which throw of the game comes next. Turns and throws count from 0, positions from 1."""

    turn: int
    number: int
    positions: tuple[int, ...]


class Rules(Protocol):
    """A position in a game. It never changes, and it throws no dice: faces arrive in moves."""

    @property
    def finished(self) -> bool: ...

    @property
    def to_move(self) -> int | None:
        """The seat whose turn it is, from 0. None once the game is over."""

    @property
    def totals(self) -> tuple[int, ...]:
        """By seat."""

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats. Empty until the game is over."""

    @property
    def turns_played(self) -> int:
        """By all seats together."""

    @property
    def legal_moves(self) -> tuple[str, ...]:
        """As `Game.play` takes them: "roll" without faces, "hold 12", "score chance", "bank"."""

    def next_throw(self) -> Throw:
        """The throw that a roll would make. Raises IllegalMove if there can be none."""

    def after(self, move: Move) -> Self:
        """The position that the move leads to. Raises IllegalMove or MalformedMove."""

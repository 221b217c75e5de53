"""Where a table's moves come from: the device's own dice, the keypad, the server's deal, or a room."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from dicecup.core.chance import Dice
from dicecup.core.moves import Move, Roll
from dicecup.core.rules import Throw
from dicecup.rivals import Rival

Land = Callable[[Roll], None]


class Source(ABC):
    """A table has one for its whole game. The source hands it moves, and never changes the table itself."""

    is_remote = False
    """The game is kept elsewhere, with other phones. Its computers play there, and it ends when it ends there."""

    @property
    def may_move(self) -> bool:
        """Whether the next move is this device's to make."""
        return True

    @property
    def may_take_back(self) -> bool:
        """Whether nobody else has seen the last move."""
        return True

    @property
    def is_waiting(self) -> bool:
        """Whether a move that was asked for has yet to come."""
        return False

    @property
    def rivals(self) -> Sequence[Rival]:
        """Those who are playing the same dice just now, as far as this device may see their games."""
        return ()

    @property
    def stand_ins(self) -> tuple[int, ...]:
        """By seat, how many turns a computer has played so far for an absent person."""
        return ()

    @abstractmethod
    def deal(self, throw: Throw, land: Land) -> None:
        """Call `land` with the throw's faces: at once, later, or not at all if there are none to give."""

    def send(self, move: Move, receive: Callable[[Move], None]) -> None:
        """The player has chosen a move other than a throw. Call `receive` once it stands."""
        receive(move)

    def save(self) -> None:  # noqa: B027
        """Store whatever the source needs to go on after a reload."""


class OwnDice(Source):
    """Faces from the game's seed, or from a friend's link."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice

    def deal(self, throw: Throw, land: Land) -> None:
        land(Roll(self._dice.faces(throw)))

"""What a feature brings to the table when the game is played with other phones."""

from __future__ import annotations

from typing import Protocol

from dicecup.core.moves import Move


class Remote(Protocol):
    """The game is kept elsewhere. Nothing moves by itself here: others' moves come in through `Table.receive`."""

    @property
    def may_move(self) -> bool:
        """Whether the next move is this phone's to make."""

    def send(self, move: Move) -> None:
        """Asks for a move that all must see. It is played once it comes back. A throw goes through the dealer."""

    def keep(self) -> None:
        """Takes the place of saving the table."""

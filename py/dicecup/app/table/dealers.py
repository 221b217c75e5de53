"""Where a table's faces come from: the device's own dice, unless real dice or a feature bring another dealer."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from dicecup.core.chance import Dice
from dicecup.core.moves import Roll
from dicecup.core.rules import Throw

Land = Callable[[Roll], None]


class Dealer(Protocol):
    def deal(self, throw: Throw, land: Land) -> None:
        """Call `land` with the throw's faces: at once, later, or not at all if there are none to give."""


class OwnDice:
    """Faces from the game's seed, or from a friend's link."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice

    def deal(self, throw: Throw, land: Land) -> None:
        land(Roll(self._dice.faces(throw)))

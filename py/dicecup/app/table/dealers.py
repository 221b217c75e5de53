"""Where a table's faces come from: the device's own dice, or the keypad. A feature may bring another dealer."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from dicecup.app.kit.overlay import Overlay
from dicecup.app.kit.page import Page
from dicecup.app.kit.words import plural, say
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


class Keypad:
    """The players throw real dice, and type the faces."""

    def __init__(self, page: Page, overlay: Overlay) -> None:
        self._page = page
        self._overlay = overlay
        self.typed: list[int] = []
        self.is_open = False
        """The player has asked for it, in a game that does not always show it."""

    def open(self, throw: Throw) -> None:
        self.is_open = True
        self._page.announce(plural("Enter {n} die.", "Enter {n} dice.", len(throw.positions)))

    def clear(self) -> None:
        self.typed, self.is_open = [], False

    def type_face(self, throw: Throw, face: int) -> None:
        needed = len(throw.positions)
        if len(self.typed) == needed:
            self._overlay.notify(
                plural(
                    "This throw has only {n} die. If more were thrown, throw again.",
                    "This throw has only {n} dice. If more were thrown, throw again.",
                    needed,
                )
            )
            return
        self.typed.append(face)
        self.is_open = True
        self._page.sound("hold")
        self._page.announce(say("{face}. {typed} of {needed}.", face=face, typed=len(self.typed), needed=needed))

    def take_back_face(self) -> None:
        self._page.announce(say("{face} taken back.", face=self.typed.pop()))

    def faces_by_position(self, positions: tuple[int, ...]) -> dict[int, int]:
        """What the dice being typed show, with 0 for those still to come."""
        return dict.fromkeys(positions, 0) | dict(zip(positions, self.typed, strict=False))

    def deal(self, throw: Throw, land: Land) -> None:
        if len(self.typed) == len(throw.positions):
            land(Roll(tuple(self.typed)))
            return
        self._overlay.notify(
            plural(
                "This throw needs {n} die, and {typed} went in. Tap each face thrown.",
                "This throw needs {n} dice, and {typed} went in. Tap each face thrown.",
                len(throw.positions),
                typed=len(self.typed),
            )
        )

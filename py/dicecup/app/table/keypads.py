"""The source of moves in a game with real dice: the players throw, and tap in what they see."""

from collections.abc import Callable, Sequence
from typing import Annotated, NamedTuple

from dicecup.app.kit.words import NOTHING, Text, plural, say
from dicecup.app.store.device import Device
from dicecup.app.store.saves import digest
from dicecup.app.table.source import Land, Source
from dicecup.app.table.undo_log import Correction, Entry, UndoLog
from dicecup.core.moves import DICE, Roll
from dicecup.core.rules import Throw
from dicecup.core.shapes import between, matching, read

KEYPAD = "keypad/"
LONGEST_TOTAL = 4  # digits


class _Stored(NamedTuple):
    typed: Annotated[list[Annotated[int, between(1, 6)]], lambda faces: len(faces) <= DICE]
    total: Annotated[str, matching(f"[0-9]{{0,{LONGEST_TOTAL}}}")]
    by_totals: bool
    taken_back: list[Entry]
    corrections: tuple[Correction, ...] = ()


class Keypad(Source):
    """What is half typed, and what Undo and Redo need, is stored beside the game, so that a reload loses neither."""

    def __init__(self, device: Device, slot: str, game_id: str, moves: Callable[[], Sequence[str]]) -> None:
        """`moves` gives the game's moves as they stand."""
        self._device, self._key, self._game_id, self._moves = device, KEYPAD + slot, game_id, moves
        self.typed: list[int] = []
        """The faces of the throw being entered."""
        self.total = ""
        """The digits of the turn's total being entered."""
        self.by_totals = False
        """The players enter only each turn's total, in a game that allows it."""
        self.is_open = False
        """The player has asked for it, in a game that does not always show it."""
        self.note = NOTHING
        """What Undo, Redo or a correction has just done, or why an entry was refused."""
        self.entered_at = 0
        """When a single tap last entered a whole throw."""
        self.log = UndoLog(moves)
        device.saves.load(self._key, self._restore)

    # Typing.

    @property
    def has_entry(self) -> bool:
        """Whether anything is typed that is not yet a move."""
        return bool(self.typed or self.total)

    def open(self, throw: Throw) -> None:
        self.is_open, self.note = True, NOTHING
        self._device.page.announce(plural("Enter {n} die.", "Enter {n} dice.", len(throw.positions)))

    def clear(self) -> None:
        self.typed, self.total, self.is_open, self.note = [], "", False, NOTHING

    def tell(self, note: Text) -> None:
        self.note = note
        self._device.page.announce(note)

    def type_face(self, throw: Throw, face: int) -> None:
        needed = len(throw.positions)
        if len(self.typed) >= needed:
            self.tell(
                plural(
                    "This throw has only {n} die. If more were thrown, throw again.",
                    "This throw has only {n} dice. If more were thrown, throw again.",
                    needed,
                )
            )
            return
        self.typed.append(face)
        self.is_open = True
        # Translators: read aloud: the face just typed, and how many dice have been entered.
        self._typed(say("{face}. {typed} of {needed}.", face=face, typed=len(self.typed), needed=needed))

    def type_digit(self, digit: int) -> None:
        if len(self.total) >= LONGEST_TOTAL:
            self.tell(say("Type a whole number, from 0 to 9,999."))
            return
        self.total = str(int(f"{self.total}{digit}"))
        self._typed(plural("{n} point.", "{n} points.", int(self.total)))

    def take_back_key(self) -> None:
        if self.total:
            key, self.total = int(self.total[-1]), self.total[:-1]
        else:
            key = self.typed.pop()
        self._typed(say("{face} taken back.", face=key))

    def _typed(self, spoken: Text) -> None:
        self.note = NOTHING
        self._device.page.sound("hold")
        self._device.page.announce(spoken)
        self.save()

    def faces_by_position(self, positions: tuple[int, ...]) -> dict[int, int]:
        """What the dice being typed show, with 0 for those still to come."""
        return dict.fromkeys(positions, 0) | dict(zip(positions, self.typed, strict=False))

    def deal(self, throw: Throw, land: Land) -> None:
        if len(self.typed) == len(throw.positions):
            land(Roll(tuple(self.typed)))
            return
        self.tell(
            plural(
                "This throw needs {n} die, and {typed} went in. Tap each face thrown.",
                "This throw needs {n} dice, and {typed} went in. Tap each face thrown.",
                len(throw.positions),
                typed=len(self.typed),
            )
        )

    # Storing.

    def save(self) -> None:
        saves, corrections = self._device.saves, [each._asdict() for each in self.log.corrections]
        taken_back = [each if isinstance(each, str) else each._asdict() for each in self.log.taken_back]
        entry = {"typed": self.typed, "total": self.total, "by_totals": self.by_totals}
        entry |= {"taken_back": taken_back, "corrections": corrections}
        if any(entry.values()):
            saves.save(self._key, {"position": self._position(), **entry})
        elif saves.text(self._key):
            saves.delete(self._key)

    def _restore(self, data: dict[str, object]) -> None:
        if data.get("position") != self._position():  # another game, or an earlier release has played on
            return
        stored = read(data, _Stored)
        self.typed, self.total, self.by_totals = stored.typed, stored.total, stored.by_totals
        self.is_open = bool(stored.typed)
        self.log.corrections = list(stored.corrections)
        self.log.offer_redo(stored.taken_back)

    def _position(self) -> str:
        return digest(" ".join([self._game_id, *self._moves()]))

"""Real dice, in any game: the keypad's controls, and taking back what was mistyped."""

from __future__ import annotations

from functools import partial

from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, control, only_if
from dicecup.app.kit.words import number, say
from dicecup.app.table.dealers import Keypad
from dicecup.app.table.table import AnyTable, Phase
from dicecup.core.moves import FACES

_KEYS = {"Space": "roll", "Enter": "roll", "Backspace": "undo", "u": "undo", "b": "bank"}


def add_keypad(view: wire.FeltView, table: AnyTable, keypad: Keypad) -> None:
    """Changes the parts of a table that differ while a throw is being typed."""
    typed, needed = len(keypad.typed), len(table.state.next_throw().positions)
    usable = not table.device.overlay.paused
    view["keypad"] = [
        control(
            f"face-{face}",
            say("Face {face}", face=face),
            only_if(usable, partial(_type_face, table, keypad, face)),
            text=number(face),
        )
        for face in FACES
    ]
    view["roll"] = control(
        "roll",
        say("Roll: Enter {typed} of {needed} dice typed", typed=typed, needed=needed),
        only_if(usable, table.roll),
        once=True,
        text=say("Enter"),
        detail=say("{typed} of {needed}", typed=typed, needed=needed),
        tone="plain" if typed < needed else "primary",
    )
    view["keys"] = _KEYS | {str(face): f"face-{face}" for face in FACES}


def undo_control(table: AnyTable, keypad: Keypad) -> Control:
    allowed = (keypad.typed or table.steps) and table.phase is not Phase.FINISHING and not table.device.overlay.paused
    return control("undo", say("Undo"), only_if(allowed, lambda: _undo(table, keypad)), once=True, icon="undo")


def _type_face(table: AnyTable, keypad: Keypad, face: int) -> None:
    if table.phase is Phase.HANDING_OVER:  # a quick scorekeeper need not sit through it
        table.phase = Phase.READY
        table.device.page.next_revision()
    keypad.type_face(table.state.next_throw(), face)


def _undo(table: AnyTable, keypad: Keypad) -> None:
    """The last face typed, or else the last throw, box or bank."""
    page = table.device.page
    page.sound("release")
    if keypad.typed:
        keypad.take_back_face()
        return
    page.announce(table.rewind())
    table.start_afresh()
    table.save()

"""Real dice, in any game: the keys for faces, Enter, Undo and Redo."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial

from dicecup.app.kit import wire
from dicecup.app.kit.controls import Action, Control, control, only_if
from dicecup.app.kit.words import say
from dicecup.app.table.keypads import Keypad
from dicecup.app.table.table import AnyTable, Phase
from dicecup.core.errors import DicecupError
from dicecup.core.moves import FACES, Hold, parse_move
from dicecup.core.replay import final

KEYS = {"Space": "roll", "Enter": "roll", "Backspace": "undo", "u": "undo", "r": "redo"}


def add_face_keys(
    view: wire.FeltView, table: AnyTable, keypad: Keypad, enter: Action, deadly: Collection[int] = ()
) -> None:
    """Puts out a key for each face, and turns Roll into Enter."""
    throw = table.state.next_throw()
    typed, needed = len(keypad.typed), len(throw.positions)
    view["keypad"] = [
        control(
            f"face-{face}",
            say("Face {face}, deadly", face=face) if face in deadly else say("Face {face}", face=face),
            only_if(table.takes_moves, partial(keypad.type_face, throw, face)),
            face=face,
            state="deadly" if face in deadly else "safe",
        )
        for face in FACES
    ]
    view["roll"] = control(
        "roll",
        say("Roll: Enter {typed} of {needed} dice typed", typed=typed, needed=needed),
        only_if(table.takes_moves, enter),
        once=True,
        text=say("Enter"),
        detail=say("{typed} of {needed}", typed=typed, needed=needed),
        tone="plain" if typed < needed else "primary",
        guards_double_tap=True,
    )
    view["keys"] = KEYS | {str(face): f"face-{face}" for face in FACES}


def keep_awake(view: wire.FeltView, table: AnyTable) -> None:
    """Keep the screen on, since nobody touches a scorepad while real dice are thrown."""
    view["awake"] = not table.device.overlay.paused and not table.device.page.hidden


def add_note_and_redo(view: wire.FeltView, table: AnyTable, keypad: Keypad) -> None:
    """Says what was last taken back or refused, and offers Redo."""
    if keypad.note and not view["status"].get("coach"):
        view["status"] = {"text": keypad.note}
    if keypad.taken_back and not keypad.typed and not keypad.total:
        redo = only_if(table.takes_moves, partial(_redo, table, keypad))
        view["status"]["action"] = control("redo", say("Redo"), redo, once=True, icon="redo")
        view["keys"] = view["keys"] | {"r": "redo"}


def undo_control(table: AnyTable, keypad: Keypad) -> Control:
    anything = keypad.typed or keypad.total or table.steps
    allowed = anything and table.phase is not Phase.FINISHING and not table.device.overlay.paused
    return control("undo", say("Undo"), only_if(allowed, partial(_undo, table, keypad)), once=True, icon="undo")


def _undo(table: AnyTable, keypad: Keypad) -> None:
    """Take back the last key tapped, or else the last throw, box or bank."""
    if keypad.typed or keypad.total:
        keypad.take_back_key()
        return
    table.device.page.sound("release")
    keypad.keep_for_redo()
    what = table.rewind()
    table.start_afresh()
    table.save()
    if what:
        keypad.tell(what)


def _redo(table: AnyTable, keypad: Keypad) -> None:
    """Puts back what one Undo took: a move, and the holds that followed it."""
    try:
        final(table.state, keypad.taken_back)
    except DicecupError:  # only a damaged save can hold moves that do not fit
        keypad.forget_taken_back()
        return
    first, *later = map(parse_move, keypad.taken_back)
    table.play(first)
    while later and isinstance(later[0], Hold):
        table.play(later.pop(0))
    table.device.page.sound("score")
    # Translators: Redo has restored what Undo took back.
    table.device.page.announce(say("Put back."))

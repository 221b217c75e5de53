"""Real dice, in any game: the keys for faces, Enter, corrections, Undo and Redo."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile

from dicecup.app.kit import wire
from dicecup.app.kit.controls import Action, Control, control, only_if
from dicecup.app.kit.words import NOTHING, Text, say
from dicecup.app.table.keypads import Keypad
from dicecup.app.table.table import AnyTable, Phase, State, Table
from dicecup.app.table.undo_log import Correction, Entry
from dicecup.core.errors import DicecupError
from dicecup.core.moves import FACES, Hold, Move, parse_move
from dicecup.core.replay import steps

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


def keep_awake(view: wire.AnyTableView, table: AnyTable) -> None:
    """Keep the screen on, since nobody touches a scorepad while real dice are thrown."""
    view["awake"] = not table.device.overlay.paused and not table.device.page.hidden


def add_note_and_redo(view: wire.FeltView | wire.ScorepadView, table: AnyTable, keypad: Keypad) -> None:
    """Says what was last taken back or refused, and offers Redo."""
    if keypad.note and not view["status"].get("coach"):
        view["status"] = {"text": keypad.note}
    if keypad.log.taken_back and not keypad.has_entry:
        redo = only_if(table.takes_moves, partial(_redo, table, keypad))
        view["status"]["action"] = control("redo", say("Redo"), redo, once=True, icon="redo")
        view["keys"] = view["keys"] | {"r": "redo"}


def undo_control(table: AnyTable, keypad: Keypad) -> Control:
    anything = keypad.has_entry or table.steps
    allowed = anything and table.phase is not Phase.FINISHING and not table.device.overlay.paused
    return control("undo", say("Undo"), only_if(allowed, partial(_undo, table, keypad)), once=True, icon="undo")


def steps_taken_back(table: Table[State], keypad: Keypad) -> list[tuple[State, Move, State]]:
    """The moves that Redo would put back, as far as they can be played from here."""
    found = []
    with suppress(DicecupError):
        for step in steps(table.state, [entry for entry in keypad.log.taken_back if isinstance(entry, str)]):
            found.append(step)
    return found


def correct(table: AnyTable, keypad: Keypad, moves: Sequence[Move], taken_back: Sequence[Move]) -> None:
    """Put corrected moves in place of the game's own and of Redo's. Undo takes the correction back."""
    correction = Correction.between(table.record.moves, [str(move) for move in moves])
    _rewrite(table, keypad, correction, [str(move) for move in taken_back])
    keypad.log.corrections.append(correction)
    keypad.note = NOTHING
    keypad.save()


def _rewrite(table: AnyTable, keypad: Keypad, correction: Correction, to_redo: Sequence[Entry]) -> None:
    table.rewrite(map(parse_move, correction.applied_to(table.record.moves)))
    keypad.log.offer_redo(to_redo)


def _undo(table: AnyTable, keypad: Keypad) -> None:
    """Take back the last key tapped, or else the last correction, throw, box or bank."""
    if keypad.has_entry:
        keypad.take_back_key()
        return
    log = keypad.log
    table.device.page.sound("release")
    what = _undo_correction(table, keypad) if log.just_corrected else None
    if what is None:
        log.offer_redo(log.taken_back)
        what = table.rewind()
    table.start_afresh()
    table.save()
    if what:
        keypad.tell(what)


def _undo_correction(table: AnyTable, keypad: Keypad) -> Text | None:
    correction = keypad.log.corrections.pop()
    try:
        _rewrite(table, keypad, correction.opposite(), [correction, *keypad.log.taken_back])
    except DicecupError:  # only a damaged save can hold moves that do not fit
        return None
    return say("Taken back: the correction.")


def _redo(table: AnyTable, keypad: Keypad) -> None:
    """Puts back what one Undo took: a correction, or a move and the holds that followed it."""
    first, *later = keypad.log.taken_back
    try:
        if isinstance(first, Correction):
            _rewrite(table, keypad, first, later)
            keypad.log.corrections.append(first)
            table.start_afresh()
        else:
            table.play(parse_move(first))
            for _, hold, _ in takewhile(lambda step: isinstance(step[1], Hold), steps_taken_back(table, keypad)):
                table.play(hold)
    except DicecupError:
        keypad.log.offer_redo([])
    else:
        table.device.page.sound("score")
        # Translators: Redo has restored what Undo took back.
        table.device.page.announce(say("Put back."))
    keypad.save()

"""Five Dice with real dice: the keypad comes out for each throw.

New games use Yatzy's scorepad. This finishes those that 1.0.0 and 1.1.0 stored.
"""

from __future__ import annotations

from functools import partial

from dicecup.app.five_dice import corrections
from dicecup.app.five_dice.table import FiveDiceTable
from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, control, only_if
from dicecup.app.kit.words import say
from dicecup.app.table import real_dice
from dicecup.app.table.keypads import Keypad


def add_to(view: wire.FiveDiceView, table: FiveDiceTable, keypad: Keypad) -> None:
    """Changes the parts of the table that differ with real dice."""
    if "result" in view:
        view["result"]["more"].append(_correct(table, table.result_is_ready))
        return
    view["undo"] = real_dice.undo_control(table, keypad)
    if table.is_typing:
        real_dice.add_face_keys(view, table, keypad, table.roll)
        view["status"] = {"text": say("Throw your dice, and tap each face")}
    real_dice.add_note_and_redo(view, table, keypad)
    if table.state.turns_played and not table.hint_shown:
        view["status"].setdefault("action", _correct(table, table.takes_moves))
    real_dice.keep_awake(view, table)


def _correct(table: FiveDiceTable, allowed: bool) -> Control:
    # Translators: a verb: to put right a box that was filled in wrongly.
    return control("corrections", say("Correct"), only_if(allowed, partial(corrections.show, table)), icon="pencil")

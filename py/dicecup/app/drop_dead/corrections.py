"""With real dice: correcting an earlier turn of Drop Dead, without retyping what followed."""

from __future__ import annotations

from dicecup.app.drop_dead import story
from dicecup.app.drop_dead.table import DropDeadTable
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import field, sheet, text
from dicecup.app.kit.controls import control, only_if
from dicecup.app.kit.formats import whole_number
from dicecup.app.kit.words import plural, say
from dicecup.app.table import real_dice
from dicecup.app.table.keypads import LONGEST_TOTAL, Keypad
from dicecup.drop_dead.correcting import Corrected, whose_go, with_turn_total


def correct_turn(table: DropDeadTable, keypad: Keypad, turn: int) -> None:
    """Ask for the right total of a finished turn. Turns count from 0."""
    table.device.overlay.open(_Correction(table, keypad, turn).draw)


class _Correction:
    def __init__(self, table: DropDeadTable, keypad: Keypad, turn: int) -> None:
        self._table, self._keypad, self._turn = table, keypad, turn
        before, _, after = story.turn_steps(table.steps, turn)[-1]
        self._name, self._round, self._points = story.name_to_move(before), before.standings.round, after.last_points
        self._typed = ""

    def draw(self) -> wire.Sheet:
        points = whole_number(self._typed)
        is_wrong = bool(self._typed) and (points is None or len(str(points)) > LONGEST_TOTAL)
        corrected = None if points is None or is_wrong or points == self._points else self._with_total(points)
        was = say("{name} scored {points} in round {round}.", name=self._name, points=self._points, round=self._round)
        return sheet(
            say("Correct a turn"),
            text(was, "lead"),
            field("right-total", say("The right total"), self._typed, self._type, numeric=True),
            text(say("Type a whole number, from 0 to 9,999."), "warning") if is_wrong else None,
            self._consequence(corrected),
            footer=[
                control("keep", say("Leave it"), self._table.device.overlay.back),
                control("correct", say("Correct it"), only_if(corrected, self._correct), tone="primary"),
            ],
            small=True,
        )

    def _type(self, typed: str) -> None:
        self._typed = typed.strip()

    def _with_total(self, points: int) -> Corrected:
        taken_back = real_dice.steps_taken_back(self._table, self._keypad)
        return with_turn_total(self._table.steps, self._turn, points, taken_back)

    def _is_still_the_same_go(self, corrected: Corrected) -> bool:
        return whose_go(corrected.state) == whose_go(self._table.state)

    def _correct(self) -> None:
        points, overlay = whole_number(self._typed) or 0, self._table.device.overlay
        corrected = self._with_total(points)
        if not self._is_still_the_same_go(corrected):
            self._table.start_afresh()
        real_dice.correct(self._table, self._keypad, corrected.moves, corrected.taken_back)
        overlay.back()
        overlay.notify(
            say("{name}’s turn is now {points}, not {before}.", name=self._name, points=points, before=self._points)
        )

    def _consequence(self, corrected: Corrected | None) -> wire.Block:
        lost = corrected.turns_lost if corrected else 0
        only_typed = self._keypad.has_entry and not self._table.state.turn.throws
        if corrected and only_typed and not self._is_still_the_same_go(corrected):
            lost += 1
        if not lost:
            return text(say("The total replaces that turn’s throws. Later turns stay as they are."), "quiet")
        warning = plural(
            "With this total the game goes another way, and {n} later turn no longer counts.",
            "With this total the game goes another way, and {n} later turns no longer count.",
            lost,
        )
        return text(warning, "warning")

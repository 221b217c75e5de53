"""With real dice: correcting an earlier turn of Drop Dead, without retyping what followed."""

from __future__ import annotations

from dicecup.app.drop_dead import story
from dicecup.app.drop_dead.table import DropDeadTable
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import field, sheet, text
from dicecup.app.kit.controls import control, only_if
from dicecup.app.kit.words import plural, say
from dicecup.app.table.keypads import LONGEST_TOTAL
from dicecup.drop_dead.correcting import Corrected, with_turn_total


def correct_turn(table: DropDeadTable, turn: int) -> None:
    """Ask for the right total of a finished turn. Turns count from 0."""
    table.device.overlay.open(_Correction(table, turn).draw)


class _Correction:
    def __init__(self, table: DropDeadTable, turn: int) -> None:
        self._table, self._turn = table, turn
        before, _, after = story.turn_steps(table.steps, turn)[-1]
        self._name, self._round, self._points = story.name_to_move(before), before.standings.round, after.last_points
        self._typed = ""

    def draw(self) -> wire.Sheet:
        is_number = self._typed.isdecimal() and len(self._typed) <= LONGEST_TOTAL
        corrected = None
        if is_number and int(self._typed) != self._points:
            corrected = with_turn_total(self._table.steps, self._turn, int(self._typed))
        was = say("{name} scored {points} in round {round}.", name=self._name, points=self._points, round=self._round)
        return sheet(
            say("Correct a turn"),
            text(was, "lead"),
            field("right-total", say("The right total"), self._typed, self._type, numeric=True),
            text(say("Type a whole number, from 0 to 9,999."), "warning") if self._typed and not is_number else None,
            _consequence(corrected),
            footer=[
                control("keep", say("Leave it"), self._table.device.overlay.back),
                control("correct", say("Correct it"), only_if(corrected, self._correct), tone="primary"),
            ],
            small=True,
        )

    def _type(self, typed: str) -> None:
        self._typed = typed.strip()

    def _correct(self) -> None:
        points, overlay = int(self._typed), self._table.device.overlay
        corrected = with_turn_total(self._table.steps, self._turn, points)
        if corrected.turns_lost:
            self._table.start_afresh()
        self._table.rewrite(corrected.moves)
        overlay.back()
        overlay.notify(
            say("{name}’s turn is now {points}, not {before}.", name=self._name, points=points, before=self._points)
        )


def _consequence(corrected: Corrected | None) -> wire.Block:
    if corrected and corrected.turns_lost:
        warning = plural(
            "With this total the game goes another way, and the last {n} turn entered will be lost.",
            "With this total the game goes another way, and the last {n} turns entered will be lost.",
            corrected.turns_lost,
        )
        return text(warning, "warning")
    return text(say("The total replaces that turn’s throws. Later turns stay as they are."), "quiet")

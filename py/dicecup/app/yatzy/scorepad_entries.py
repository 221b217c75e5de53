"""Writing on the scorepad: the sheet of values that a box can hold, for a new score or for a correction."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import menu, present, select, sheet, text
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.formats import signed, with_dots
from dicecup.app.kit.words import NOTHING, Text, number, plural, say, verbatim
from dicecup.app.table import real_dice
from dicecup.app.table.keypads import Keypad
from dicecup.app.table.table import Phase
from dicecup.app.yatzy.names import box_name
from dicecup.app.yatzy.table import YatzyTable
from dicecup.cards.card import EXTRA
from dicecup.core.moves import Entry
from dicecup.yatzy.correcting import with_entry


def ask_for_score(table: YatzyTable, box: str) -> None:
    seat, before, overlay = table.seat_in_front, table.turn, table.device.overlay

    def write(entry: Entry) -> None:
        overlay.close()
        table.play(entry)
        table.show_score(before, box, table.state.cards[seat])
        if table.phase is Phase.HANDING_OVER:  # nothing is thrown here, so the next player need not wait
            table.finish_hand_over()

    overlay.open(lambda: sheet(_title(table, seat, box), *_values(before.entries(box), None, write), small=True))


def ask_to_correct(table: YatzyTable, keypad: Keypad, seat: int, box: str) -> None:
    table.device.overlay.open(_Correction(table, keypad, seat, box).draw)


class _Correction:
    def __init__(self, table: YatzyTable, keypad: Keypad, seat: int, box: str) -> None:
        self._table, self._keypad, self._seat, self._box = table, keypad, seat, box
        self._steps = [*table.steps, *real_dice.steps_taken_back(table, keypad)]
        self._at = next(at for at, (_, _, after) in enumerate(self._steps) if box in after.cards[seat].boxes)
        before, _, after = self._steps[self._at]
        self._card = before.cards[seat]
        self._old = Entry(box, after.cards[seat].boxes[box], after.cards[seat].extra > self._card.extra)

    def draw(self) -> wire.Sheet:
        in_the_end = self._steps[-1][2].cards[self._seat]
        free = {box: box_name(box) for box in self._card.open_boxes if box in (self._old.box, *in_the_end.open_boxes)}
        costs_extras = self._old.box == "five_alike" and in_the_end.extra
        return sheet(
            _title(self._table, self._seat, self._old.box),
            select("right-box", say("Box"), free, self._box, self._move_to) if len(free) > 1 else None,
            *_values(self._card.entries(self._box), self._old, self._correct),
            text(say("Without 50 in this box, the card’s extra points go too."), "warning") if costs_extras else None,
            small=True,
        )

    def _move_to(self, box: str) -> None:
        self._box = box

    def _correct(self, entry: Entry) -> None:
        table = self._table
        table.device.overlay.back()
        if entry != self._old:
            moves, on_table = with_entry(self._steps, self._at, entry), len(table.steps)
            real_dice.correct(table, self._keypad, moves[:on_table], moves[on_table:])
            table.device.page.sound("score")
            name, box = table.state.players[self._seat], box_name(entry.box)
            self._keypad.tell(
                plural("{name}: {n} point in {box}", "{name}: {n} points in {box}", entry.points, name=name, box=box)
            )


def _title(table: YatzyTable, seat: int, box: str) -> Text:
    return with_dots(verbatim(table.state.players[seat]), box_name(box))


def _values(entries: Sequence[Entry], written: Entry | None, pick: Callable[[Entry], None]) -> list[wire.Block]:
    def key(entry: Entry) -> Control:
        extra = signed(EXTRA, 0) if entry.extra else NOTHING
        return control(
            f"points-{entry.points}-extra" if entry.extra else f"points-{entry.points}",
            verbatim(f"{entry.points} {extra}") if extra else plural("{n} point", "{n} points", entry.points),
            partial(pick, entry),
            once=True,
            text=number(entry.points),
            detail=extra,
            current=entry == written,
        )

    extras = [key(entry) for entry in entries if entry.extra]
    return present(
        menu(*(key(entry) for entry in entries if not entry.extra), style="values"),
        text(say("With another Yatzy:"), "quiet") if extras else None,
        menu(*extras, style="values") if extras else None,
    )

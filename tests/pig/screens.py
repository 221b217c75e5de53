"""Pig's part of the page. Its table is made of blocks, so it needs no JavaScript."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import buttons, dice, figures, present
from dicecup.app.kit.controls import control, only_if
from dicecup.app.kit.words import Text, number, say, verbatim
from dicecup.app.table.feature import GameScreens, Summary
from dicecup.app.table.records import new_details, with_details
from dicecup.app.table.result import add_result
from dicecup.app.table.table import Table
from dicecup.core.moves import Bank, Roll
from dicecup.core.record import Record
from dicecup.progress.played import Played
from tests.pig.rules import TARGET, Pig


class PigTable(Table[Pig]):
    def name(self) -> Text:
        return say("Pig")

    def stage(self) -> Text:
        seat = self.state.to_move
        return say("Game over") if seat is None else say("{name} to roll", name=self.seats[seat].name)

    def land(self, roll: Roll) -> None:
        self.play(roll)


class PigScreens(GameScreens[PigTable]):
    table_type = PigTable

    def title(self) -> Text:
        return say("Pig")

    def blurb(self) -> Text:
        return say("First to {target}", target=TARGET)

    def first_record(self) -> Record:
        players = (say("Player {seat}", seat=1), say("Player {seat}", seat=2))
        return with_details(Record("pig", players=players), new_details("standard", self.device.page.now))

    def table_view(self, table: PigTable) -> wire.TableView:
        state, last = table.state, table.last_move
        totals = figures(*((total, verbatim(seat.name)) for total, seat in zip(state.totals, table.seats, strict=True)))
        bank = only_if(table.takes_moves and state.points, lambda: table.choose(Bank()))
        blocks = present(
            totals,
            dice(last.faces) if isinstance(last, Roll) else None,
            buttons(control("bank", say("Bank {points}", points=state.points), bank, once=True)),
        )
        view: wire.BlocksView = {
            "screen": "blocks",
            "title": self.title(),
            "subtitle": table.stage(),
            "sections": [blocks],
            "problem": None,
            "main": control("roll", say("Roll"), only_if(table.takes_moves, table.roll), once=True, tone="primary"),
            "keys": {"Space": "roll", "b": "bank"},
        }
        if state.finished:
            add_result(view, table, say("Game over"), self.blurb(), self._play_again, more=[])
        return view

    def _play_again(self) -> None:
        self.tables.begin(self.tables.open(self.first_record()))

    def summary(self, played: Played) -> Summary:
        return Summary(self.title(), value=number(played.score))


SCREENS = PigScreens

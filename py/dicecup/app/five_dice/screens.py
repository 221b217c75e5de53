"""What Five Dice gives the shell."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from dicecup.app.five_dice import daily_sheet, help, links, real_dice, result, review
from dicecup.app.five_dice.coach import drill_sheet, statistics
from dicecup.app.five_dice.coaching import Coaching
from dicecup.app.five_dice.daily import Daily
from dicecup.app.five_dice.names import sort_of_game
from dicecup.app.five_dice.table import FiveDiceTable, coached_record, new_record
from dicecup.app.five_dice.view import table_view
from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.words import NOTHING, Text, number, plural, say
from dicecup.app.store.device import Device
from dicecup.app.store.remembered import Remembered
from dicecup.app.table.feature import GameScreens, Summary
from dicecup.app.table.tables import Tables
from dicecup.core.details import Mode
from dicecup.core.record import Record
from dicecup.five_dice import habits
from dicecup.progress.played import Played


class FiveDiceScreens(GameScreens[FiveDiceTable]):
    icon = "five-dice"
    table_type = FiveDiceTable

    def __init__(self, device: Device, tables: Tables) -> None:
        super().__init__(device, tables)
        self._coaching = Coaching(device)
        self._daily = Daily(device, tables)

    def title(self) -> Text:
        return say("Five Dice")

    def blurb(self) -> Text:
        return say("Solo, thirteen boxes")

    def first_record(self) -> Record:
        return new_record("standard", self.device.page.now)

    def table_view(self, table: FiveDiceTable) -> wire.TableView:
        view = table_view(table, self._coaching)
        self._coaching.add_to(view, table)
        if table.state.finished:
            result.add_to(view, table, self.tables, self._coaching, self._daily)
        if table.keypad:
            real_dice.add_to(view, table, table.keypad)
        return view

    def follow(self, link: str) -> None:
        if link == "daily":
            self._daily.open()
        elif link.startswith("dice="):
            links.follow(self.device, self.tables, link.removeprefix("dice="))

    def after_request(self) -> None:
        self._daily.renew_if_outdated()
        if self.tables.shown_slot == "retry" and isinstance(table := self.tables.shown, FiveDiceTable):
            self._coaching.comment_aloud(table)

    def new_game_entries(self) -> list[Control]:
        def begin(mode: Mode) -> None:
            self.tables.ask_to_begin(self.tables.open(new_record(mode, self.device.page.now)))

        return [
            control("new", say("New game"), partial(begin, "standard"), icon="plus"),
            control("coached", say("Coached game"), self._begin_coached, icon="hint", value=say("Practice")),
            control("real", say("Real dice"), partial(begin, "real"), icon="die", value=say("Use as a scorepad")),
        ]

    def _begin_coached(self) -> None:
        def begin() -> None:
            table = self.tables.open(coached_record(self.device.page.now))
            self.tables.ask_to_begin(table)

        self._coaching.consult(lambda _: begin())

    def _show_drills(self, habit: habits.Habit | None = None) -> None:
        self._coaching.consult(lambda coach: drill_sheet.show_drills(self.device, coach, self._coaching.drills, habit))

    def menu_entries(self) -> list[Control]:
        streak = self.device.history.tally.streak(self.device.page.now)
        show = partial(daily_sheet.show, self.device, self._daily, self._coaching)
        days = plural("{n} day", "{n} days", streak) if streak else NOTHING
        return [
            control("daily", say("Daily challenge"), show, icon="calendar", value=days),
            control("drills", say("Drills"), self._show_drills, icon="check"),
        ]

    def summary(self, played: Played) -> Summary:
        return Summary(sort_of_game(played.details), value=number(played.score))

    def review(self, played: Played) -> None:
        review.show(self.device, self.tables, self._coaching, played)

    def help_blocks(self, is_open: bool) -> list[wire.Block]:
        return help.blocks(is_open)

    def open_statistics(self) -> None:
        self._coaching.drills.recent.catch_up()

    def statistics_blocks(self) -> list[wire.Block]:
        return statistics.blocks(self.device.history.tally, self._coaching.drills.recent, self._show_drills)

    def exported(self) -> Mapping[str, Remembered]:
        return {"drills": self._coaching.drills.answers}


SCREENS = FiveDiceScreens

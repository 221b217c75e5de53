"""What Five Dice gives the shell."""

from __future__ import annotations

from functools import partial

from dicecup.app.five_dice import daily_sheet, help, links, result, review, statistics
from dicecup.app.five_dice.coaching import Coaching
from dicecup.app.five_dice.daily import Daily
from dicecup.app.five_dice.names import sort_of_game
from dicecup.app.five_dice.table import FiveDiceTable, new_record
from dicecup.app.five_dice.view import table_view
from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.page import Job
from dicecup.app.kit.words import NOTHING, Text, number, plural, say
from dicecup.app.store.device import Device
from dicecup.app.table.feature import GameScreens, Summary
from dicecup.app.table.tables import Tables
from dicecup.core.details import Mode
from dicecup.core.record import Record
from dicecup.progress.played import Played


class FiveDiceScreens(GameScreens[FiveDiceTable]):
    icon = "five-dice"
    table_type = FiveDiceTable

    def __init__(self, device: Device, tables: Tables) -> None:
        super().__init__(device, tables)
        self._coaching = Coaching(device.page, device.overlay)
        self._daily = Daily(device, tables)
        self._reviewing = Job(device.page)

    def title(self) -> Text:
        return say("Five Dice")

    def blurb(self) -> Text:
        return say("Solo, thirteen boxes")

    def first_record(self) -> Record:
        return new_record("standard", self.device.page.now)

    def table_view(self, table: FiveDiceTable) -> wire.TableView:
        view = table_view(table, self._coaching)
        if table.state.finished:
            result.add_to(view, table, self.tables, self._coaching, self._daily)
        return view

    def follow(self, link: str) -> None:
        if link == "daily":
            self._daily.open()
        elif link.startswith("dice="):
            links.follow(self.device, self.tables, link.removeprefix("dice="))

    def after_request(self) -> None:
        self._daily.renew_if_outdated()

    def new_game_entries(self) -> list[Control]:
        def begin(mode: Mode) -> None:
            self.tables.ask_to_begin(self.tables.open(new_record(mode, self.device.page.now)))

        return [
            control("new", say("New game"), partial(begin, "standard"), icon="plus"),
            control("real", say("Real dice"), partial(begin, "real"), icon="die", value=say("Use as a scorepad")),
        ]

    def menu_entries(self) -> list[Control]:
        streak = self.device.history.tally.streak(self.device.page.now)
        show = partial(daily_sheet.show, self.device, self._daily, self._coaching)
        days = plural("{n} day", "{n} days", streak) if streak else NOTHING
        return [control("daily", say("Daily challenge"), show, icon="calendar", value=days)]

    def summary(self, played: Played) -> Summary:
        return Summary(sort_of_game(played.details), value=number(played.score))

    def review(self, played: Played) -> None:
        review.show(self.device, self.tables, self._coaching, played)

    def help_blocks(self, is_open: bool) -> list[wire.Block]:
        return help.blocks(is_open)

    def open_statistics(self) -> None:
        self._reviewing.start(statistics.review_recent(self.device.page, self.device.history, self._coaching))

    def statistics_blocks(self) -> list[wire.Block]:
        return statistics.blocks(self.device.history.tally)


SCREENS = FiveDiceScreens

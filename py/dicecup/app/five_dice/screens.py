"""What Five Dice gives the shell."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import cast

from dicecup.app.card import all_cards
from dicecup.app.card.view import add_answer, card_view
from dicecup.app.five_dice import challenges, daily, daily_sheet, guide, help, real_dice, result, returning, review
from dicecup.app.five_dice.coach import drill_sheet, statistics
from dicecup.app.five_dice.coaching import Coaching
from dicecup.app.five_dice.names import box_name, sort_of_game
from dicecup.app.five_dice.offers import Offers
from dicecup.app.five_dice.table import FiveDiceTable, coached_record, new_record
from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.words import NOTHING, Text, number, plural, say
from dicecup.app.store.device import Device
from dicecup.app.store.remembered import Remembered
from dicecup.app.table import ways_to_start
from dicecup.app.table.feature import GameScreens, Help, Summary
from dicecup.app.table.tables import Tables
from dicecup.cards import habits
from dicecup.core.record import FIVE_DICE, Record
from dicecup.core.rules import Rules
from dicecup.five_dice.rules import FiveDice
from dicecup.progress.played import Played
from dicecup.rivals import rivals_in


class FiveDiceScreens(GameScreens[FiveDiceTable]):
    icon = "five-dice"
    table_type = FiveDiceTable

    def __init__(self, device: Device, tables: Tables) -> None:
        super().__init__(device, tables)
        self._coaching = Coaching(device)
        self._daily = daily.Daily(device, tables)
        self._offers = Offers(tables, self._daily, self._show_daily_sheet)

    def title(self) -> Text:
        # Translators: the game's name. Translate it, with no trademark.
        return say("Five Dice")

    def blurb(self) -> Text:
        return say("Solo, thirteen boxes")

    def first_record(self) -> Record:
        return new_record("standard", self.device.page.now)

    @cached_property
    def _challenges(self) -> challenges.Challenges:
        return challenges.Challenges(self.device, self.tables, self._coaching)

    def table_view(self, table: FiveDiceTable) -> wire.TableView:
        roll = self._daily.roll if table.slot == daily.SLOT else table.roll
        turn = card_view(table, self._coaching, self.device.history.tally.of(FIVE_DICE).best(), roll)
        view = cast("wire.FiveDiceView", {**turn, "screen": "five-dice", "subtitle": table.sort})
        guide.add_to(view, table)
        self._coaching.add_hint(view, table)
        self._coaching.add_comment(view, table)
        self._offers.add_to(view, table)
        if table.state.finished:
            result.add_to(view, table, self.tables, self._coaching, self._offers)
        if table.slot == "shared" or table.rivals:
            self._challenges.add_to(view, table)
        if table.keypad:
            real_dice.add_to(view, table, table.keypad)
        if not table.state.finished:
            add_answer(view, table)
        if stale_at := returning.stale_at(table):
            view["stale_at"] = stale_at
        return view

    def follow(self, link: str) -> None:
        if link == "daily":
            self._daily.open()
        elif link.startswith("daily="):
            self._daily.follow(link.removeprefix("daily="))
        elif link.startswith("dice="):
            self._challenges.follow(link.removeprefix("dice="))

    def after_request(self) -> None:
        if isinstance(table := self.tables.shown, FiveDiceTable):
            returning.clear_old_result(table, self.tables, self._daily)
        self._daily.keep_up_to_date()
        if self.tables.shown_slot == "retry" and isinstance(table := self.tables.shown, FiveDiceTable):
            self._coaching.comment_aloud(table)

    def ways_to_start(self) -> list[Control]:
        return [ways_to_start.standard(self._begin, self.blurb()), ways_to_start.coached(self._begin_coached)]

    def _begin(self) -> None:
        """Only a game that is in view can be abandoned for a new one."""
        waiting = self.tables.in_slot(FIVE_DICE)
        if waiting and waiting.in_progress and waiting is not self.tables.shown:
            self.tables.show(FIVE_DICE)
            self.device.overlay.notify(say("This game was waiting. Finish it, or abandon it from the menu."))
        else:
            self.tables.ask_to_begin(self.tables.open(new_record("standard", self.device.page.now)))

    def _begin_coached(self) -> None:
        def begin() -> None:
            table = self.tables.open(coached_record(self.device.page.now))
            self.tables.ask_to_begin(table)

        self._coaching.consult(lambda _: begin())

    def _show_drills(self, habit: habits.Habit | None = None) -> None:
        self._coaching.consult(lambda coach: drill_sheet.show_drills(self.device, coach, self._coaching.drills, habit))

    def _show_daily_sheet(self) -> None:
        daily_sheet.show(self.device, self.tables, self._daily, self._coaching)

    def menu_entries(self) -> list[Control]:
        streak = self._daily.streak
        days = plural("{n} day", "{n} days", streak) if streak else NOTHING
        return [control("daily", say("Daily challenge"), self._show_daily_sheet, icon="calendar", value=days)]

    def progress_entries(self) -> list[Control]:
        return [control("drills", say("Drills"), self._show_drills, icon="check")]

    def summary(self, played: Played) -> Summary:
        title = sort_of_game(self.device.history, played.record, played.details)
        others = self._challenges.rivals_line(played)
        return Summary(title, others, number(played.score))

    def history_blocks(self) -> list[wire.Block]:
        return self._challenges.history_blocks()

    def review(self, played: Played) -> None:
        if rivals_in(played.record):
            self._challenges.compare(played)
        else:
            review.show(self.device, self.tables, self._coaching, played)

    def race_cards(self, seats: Sequence[wire.SeatRow], positions: Sequence[Rules]) -> wire.Block:
        cards = zip(seats, cast("Sequence[FiveDice]", positions), strict=True)
        players = [all_cards.Player(seat["name"], seat["emblem"], card) for seat, card in cards]
        return all_cards.all_cards(players, box_name, in_play=True)

    def help(self) -> Help:
        return help.guide()

    def open_statistics(self) -> None:
        self._coaching.drills.recent.catch_up()

    def statistics_blocks(self) -> list[wire.Block]:
        return statistics.blocks(
            self.device.history.tally.of(FIVE_DICE), self._coaching.drills.recent, self._show_drills
        )

    def exported(self) -> Mapping[str, Remembered]:
        return {"drills": self._coaching.drills.answers}


SCREENS = FiveDiceScreens

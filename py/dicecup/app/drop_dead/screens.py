"""What Drop Dead gives the shell."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property

from dicecup.app.drop_dead import evening, help, links, real_dice, result, review, setup_rules, setup_view, story
from dicecup.app.drop_dead.chances import Chances
from dicecup.app.drop_dead.pace import Pace
from dicecup.app.drop_dead.seating import PERSON
from dicecup.app.drop_dead.setup import Setup
from dicecup.app.drop_dead.table import DropDeadTable
from dicecup.app.drop_dead.view import SPEED_NAMES, table_view
from dicecup.app.kit import blocks, wire
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.words import Text, say
from dicecup.app.store.device import Device
from dicecup.app.store.remembered import Remembered
from dicecup.app.store.saves import Json
from dicecup.app.table.feature import GameScreens, Summary
from dicecup.app.table.old_results import must_go, result_stale_at
from dicecup.app.table.tables import Tables
from dicecup.core.record import DROP_DEAD
from dicecup.drop_dead.options import Options
from dicecup.drop_dead.rules import DropDead
from dicecup.progress.played import Played


class DropDeadScreens(GameScreens[DropDeadTable]):
    icon = "drop-dead"
    table_type = DropDeadTable

    def __init__(self, device: Device, tables: Tables) -> None:
        super().__init__(device, tables)
        self._pace = Pace(device)
        self._chances = Chances(device)
        self._evening: evening.Evening | None = None

    @cached_property
    def _setup(self) -> Setup:
        return Setup(self.device.saves)

    def title(self) -> Text:
        return say("Drop Dead")

    def blurb(self) -> Text:
        return say("2 to 8 players")

    def first_record(self) -> None:
        return None

    def setup_view(self) -> wire.TableView:
        return setup_view.draw(self.device, self.tables, self._setup)

    def rules_blocks(self, names: Sequence[str], computers: Sequence[str | None]) -> list[wire.Block]:
        presets = setup_rules.presets(self._setup, computers, self.device.settings.speed.value)
        return [*presets, setup_rules.house_rules(self.device.page, self._setup, names)]

    def chosen_options(self) -> Json:
        return self._setup.options()

    def choose_options(self, options: Mapping[str, object]) -> None:
        self._setup.choose_options(Options.from_dict(options))

    def own_name(self) -> str:
        seating = self._setup.seating
        return seating.names[0].strip() if seating.seats[0] == PERSON else ""

    def table_view(self, table: DropDeadTable) -> wire.TableView:
        view = table_view(table)
        if table.state.finished:
            result.add_to(view, table, self.tables, self._wins(table), self._to_setup)
        elif table.keypad:
            real_dice.add_to(view, table, table.keypad)
        if stale_at := self._stale_at(table):
            view["stale_at"] = stale_at
        return view

    def _stale_at(self, table: DropDeadTable) -> int | None:
        finished_at = table.details.finished_at
        if finished_at is None or table.remote:
            return None
        return result_stale_at(self.device.page, finished_at, finished_at)

    def _wins(self, table: DropDeadTable) -> wire.Wins | None:
        if table.remote:  # a room counts its own
            return None
        if self._evening is None or self._evening.key != table.played.key:
            self._evening = evening.Evening(self.device, table.played)
        return self._evening.wins(table)

    def _to_setup(self) -> None:
        def clear() -> None:
            self.tables.clear(DROP_DEAD)
            self.tables.show(DROP_DEAD)

        self.tables.ask_to_abandon(DROP_DEAD, clear)

    def follow(self, link: str) -> None:
        if link.startswith("table="):
            links.follow(self.device, self.tables, link.removeprefix("table="))

    def after_request(self) -> None:
        shown = self.tables.shown
        if isinstance(shown, DropDeadTable) and must_go(self.device, self._stale_at(shown)):
            self.tables.clear(self.tables.shown_slot)  # the game stays in History
            self.tables.fill_shown_slot()
            shown = self.tables.shown
        table = shown if isinstance(shown, DropDeadTable) else None
        self._pace.keep(table)
        self._chances.keep(table)

    def new_game_entries(self) -> list[Control]:
        return [control("new", say("New game"), self._to_setup, icon="plus")] if self.tables.shown else []

    def settings_blocks(self) -> list[wire.Block]:
        speed, keep_rolling = self.device.settings.speed, self.device.settings.keep_rolling
        speeds = {name: words() for name, words in SPEED_NAMES.items()}
        note = say("Carry on into the next player’s turn.")
        return [
            blocks.pick_one("pace", say("Drop Dead speed"), speeds, speed.value, speed.choose),
            blocks.toggle("keep-rolling", say("Keep auto-rolling"), keep_rolling.value, keep_rolling.choose, note),
        ]

    def exported(self) -> Mapping[str, Remembered]:
        return {"setup": self._setup}

    def summary(self, played: Played) -> Summary:
        assert isinstance(played.state, DropDead)
        return Summary(self.title(), detail=story.verdict(played.state))

    def review(self, played: Played) -> None:
        review.show(self.device, played)

    def help_blocks(self, is_open: bool) -> list[wire.Block]:
        return help.blocks(is_open)


SCREENS = DropDeadScreens

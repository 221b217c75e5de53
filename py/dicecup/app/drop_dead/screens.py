"""What Drop Dead gives the shell."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from dicecup.app.drop_dead import help, links, real_dice, result, review, setup_rules, setup_view
from dicecup.app.drop_dead.chances import Chances
from dicecup.app.drop_dead.setup import DropDeadSetup
from dicecup.app.drop_dead.table import DropDeadTable
from dicecup.app.drop_dead.view import table_view
from dicecup.app.kit import blocks, wire
from dicecup.app.kit.words import Text, say
from dicecup.app.seats.default_names import players_of
from dicecup.app.seats.screens import SeatedScreens
from dicecup.app.store.device import Device
from dicecup.app.store.remembered import Remembered
from dicecup.app.table.feature import Help, Options, Summary
from dicecup.app.table.tables import Tables
from dicecup.app.table.verdicts import verdict
from dicecup.drop_dead.options import PLAYERS_FOR_TEAMS
from dicecup.progress.played import Played


class DropDeadScreens(SeatedScreens[DropDeadTable, DropDeadSetup]):
    icon = "drop-dead"
    table_type = DropDeadTable

    def __init__(self, device: Device, tables: Tables) -> None:
        super().__init__(device, tables)
        self._chances = Chances(device)

    def load_setup(self) -> DropDeadSetup:
        return DropDeadSetup(self.device.saves)

    def title(self) -> Text:
        # Translators: the game's name. Give it one that suits the language, or keep it.
        return say("Drop Dead")

    def blurb(self) -> Text:
        return say("2 to 8 players")

    def setup_view(self) -> wire.TableView:
        return setup_view.draw(self.device, self.tables, self.setup)

    def rules_blocks(
        self, setup: DropDeadSetup, names: Sequence[str], computers: Sequence[str | None]
    ) -> list[wire.Block]:
        presets = setup_rules.presets(setup, computers, self.device.settings.speed.value)
        return [*presets, setup_rules.house_rules(self.device.page, setup, names)]

    def rules_in_words(self, options: Options) -> Text:
        return setup_rules.in_words(options)

    def characters(self, options: Options) -> Mapping[str, tuple[Text, Text]]:
        return setup_view.characters(options.get("banking"))

    def partner_of(self, seat: int, seats: int, options: Options) -> int | None:
        return (seat + seats // 2) % seats if options.get("teams") and seats in PLAYERS_FOR_TEAMS else None

    def table_view(self, table: DropDeadTable) -> wire.TableView:
        view = table_view(table)
        if table.state.finished:
            result.add_to(view, table, self.tables)
            self.complete_result(view, table)
        elif table.keypad:
            real_dice.add_to(view, table, table.keypad)
        return view

    def follow(self, link: str) -> None:
        if link.startswith("table="):
            links.follow(self.device, self.tables, link.removeprefix("table="))

    def after_request(self) -> None:
        super().after_request()
        self._chances.keep_current(self.shown_table)

    def settings_blocks(self) -> list[wire.Block]:
        keep_rolling, note = self.device.settings.keep_rolling, say("Carry on into the next player’s turn.")
        return [blocks.toggle("keep-rolling", say("Keep auto-rolling"), keep_rolling.value, keep_rolling.choose, note)]

    def exported(self) -> Mapping[str, Remembered]:
        return {"setup": self.setup}

    def summary(self, played: Played) -> Summary:
        return Summary(
            self.title(), detail=verdict(players_of(played.record), played.state.winners, played.details.stand_ins)
        )

    def review(self, played: Played) -> None:
        review.show(self.device, played)

    def help(self) -> Help:
        return help.guide()


SCREENS = DropDeadScreens

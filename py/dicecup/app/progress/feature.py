"""The way to Progress, and what a result says of levels."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.words import NOTHING, say
from dicecup.app.progress import level_bar, progress_sheet, table_styles
from dicecup.app.store.device import Device
from dicecup.app.table.feature import Feature
from dicecup.app.table.games import Games
from dicecup.app.table.table import AnyTable
from dicecup.progress.xp import level_of, xp_for


class Progress(Feature):
    def __init__(self, device: Device, games: Games) -> None:
        self._device = device
        self._games = games

    def add_to_result(self, table: AnyTable, result: wire.Result) -> None:
        if table.replaced_a_daily:
            result["level"] = level_bar.at(self._device.history.tally.xp)
            result["lines"].append(say("This attempt began first, so it replaces your other one."))
        elif table.counts.xp and table.details.finished_at:
            result["level"] = level_bar.after_earning(xp_for(table.played.score), self._device.history.tally.xp)
        if table.level_reached and (reward := table_styles.names_unlocked_at(table.level_reached)):
            result["lines"].append(say("New for your table, under Progress: {reward}", reward=reward))

    def menu_entries(self) -> list[Control]:
        device, games, tally = self._device, self._games, self._device.history.tally
        level = say("Level {level}", level=level_of(tally.xp)) if games.tables.offers_xp else NOTHING
        # Translators: the screen of levels, achievements and statistics.
        title = say("Progress")
        return [control("progress", title, lambda: progress_sheet.show(device, games), icon="chart", value=level)]

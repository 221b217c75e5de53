"""The list of finished games, newest first, read twenty at a time."""

from __future__ import annotations

from functools import partial

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import buttons, menu, sheet, text
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.formats import date, with_dots
from dicecup.app.kit.page import Job
from dicecup.app.kit.words import say
from dicecup.app.store.device import Device
from dicecup.app.store.history import UNREADABLE
from dicecup.app.table.games import Games
from dicecup.progress.played import Played

_AT_A_TIME = 20


def show(device: Device, games: Games) -> None:
    device.overlay.open(_HistorySheet(device, games).draw)


class _HistorySheet:
    def __init__(self, device: Device, games: Games) -> None:
        self._device = device
        self._games = games
        self._listed: list[Played] = []
        self._older: str | None = None
        self._while_empty = say("Loading…")
        self._reading = Job(device.page)
        self._read_on()

    def _read_on(self) -> None:
        async def read() -> None:
            batch = await self._device.history.read(before=self._older, most=_AT_A_TIME)
            if batch is None:
                self._while_empty = UNREADABLE()
                return
            self._listed += batch.games
            self._older = batch.older
            self._while_empty = say("Finish a game, and it is kept here.")

        self._reading.start(read())

    def draw(self) -> wire.Sheet:
        if not self._listed and not self._older:
            return sheet(say("History"), text(self._while_empty, "empty"))
        older = buttons(control("older", say("Older games"), self._read_on)) if self._older else None
        return sheet(say("History"), menu(*map(self._row, self._listed), style="scores"), older)

    def _row(self, game: Played) -> Control:
        screens = self._games.screens_of(game.kind)
        title, detail, value = screens.summary(game)
        detail = with_dots(date(game.finished_at + self._device.page.utc_offset), detail)
        review = partial(screens.review, game)
        return control(f"game-{game.key}", title, review, icon=screens.icon, detail=detail, value=value)

"""The list of finished games, newest first, read twenty at a time. A game can be reviewed, or deleted."""

from __future__ import annotations

from functools import partial

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import buttons, menu, sheet, text
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.formats import long_date, sentences, with_commas, with_dots
from dicecup.app.kit.overlay import Question
from dicecup.app.kit.page import Job
from dicecup.app.kit.words import phrase, plural, say
from dicecup.app.seats.default_names import players_of
from dicecup.app.store.device import Device
from dicecup.app.store.history import UNREADABLE
from dicecup.app.table.feature import Summary
from dicecup.app.table.games import Games
from dicecup.app.table.verdicts import computers_part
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
        self._while_empty = phrase("Loading…")
        self._deleting = False
        self._reading = Job(device.page)
        self._read_on()

    def _read_on(self) -> None:
        async def read() -> None:
            batch = await self._device.history.read(before=self._older, most=_AT_A_TIME)
            if batch is None:
                self._while_empty = UNREADABLE
                return
            self._listed += [game for game in batch.games if game.kind in self._games.tables.offered]
            self._older = batch.older
            self._while_empty = phrase("Finish a game, and it is kept here.")

        self._reading.start(read())

    def draw(self) -> wire.Sheet:
        if not self._listed and not self._older:
            return sheet(say("History"), text(self._while_empty(), "empty"))
        older = buttons(control("older", say("Older games"), self._read_on)) if self._older else None
        if self._deleting:
            on_top = [text(say("Tap a game to delete it."), "warning")]
        else:
            on_top = [block for game in self._games.every() for block in game.history_blocks()]
        return sheet(
            say("History"),
            *on_top,
            menu(*map(self._row, self._listed), style="scores"),
            older or self._absent_games(),
            footer=[control("deleting", say("Done") if self._deleting else say("Delete a game"), self._switch)],
        )

    def _absent_games(self) -> wire.Block | None:
        history = self._device.history
        absent = history.tally.games - len(self._listed)
        if not (history.counts_absent_games and history.is_counted and absent > 0):
            return None
        words = plural(
            "{n} earlier game counts in your totals. This site’s storage had no room for its moves.",
            "{n} earlier games count in your totals. This site’s storage had no room for their moves.",
            absent,
        )
        return text(words, "quiet")

    def _summary(self, game: Played) -> Summary:
        title, detail, value = self._games.screens_of(game.kind).summary(game)
        day = self._device.history.dates.day_of_game(game.finished_at, game.details.finished_on)
        stood_in = computers_part(players_of(game.record), game.details.stand_ins)
        return Summary(title, with_dots(long_date(day), detail, *stood_in), value)

    def _row(self, game: Played) -> Control:
        screens = self._games.screens_of(game.kind)
        title, detail, value = self._summary(game)
        if self._deleting:
            ask = partial(
                self._device.overlay.confirm, lambda: self._cost_of_deleting(game), lambda: self._delete(game)
            )
            return control(f"delete-{game.key}", title, ask, icon="close", tone="danger", detail=detail, value=value)
        review = partial(screens.review, game)
        return control(f"game-{game.key}", title, review, icon=screens.icon, detail=detail, value=value)

    def _switch(self) -> None:
        self._deleting = not self._deleting
        if self._deleting:
            self._device.page.announce(say("Tap a game to delete it."))

    def _cost_of_deleting(self, game: Played) -> Question:
        device = self._device
        title, detail, value = self._summary(game)
        totals = say("Any XP, best, streak or achievement that rests on it goes too.")
        if device.history.is_carried(game.key):
            totals = say("Your totals came from another visit, and will still count it.")
        warning = sentences(
            say("This game will be deleted from this device for good: {game}.", game=with_commas(title, value, detail)),
            totals,
            say("Its dice stay seen, so today can only be played again as practice.")
            if game.details.day == device.page.today
            else None,
            say("What was sent to the leaderboard stays there.") if device.saves.has_account else None,
        )
        return Question(say("Delete this game?"), warning, yes=say("Delete it"), no=say("Keep it"))

    def _delete(self, game: Played) -> None:
        tables, slot = self._games.tables, game.kind.slot_for(game.details)
        self._device.history.delete(game)
        self._listed.remove(game)
        self._deleting = False
        if (result := tables.in_slot(slot)) and result.details.id == game.details.id:
            tables.clear(slot)
            tables.fill_shown_slot()
        self._device.overlay.notify(say("The game is deleted."))

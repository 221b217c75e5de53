"""What the leaderboard gives the shell, on a site that has a server."""

from __future__ import annotations

from dicecup.app.kit import blocks, wire
from dicecup.app.kit.controls import control
from dicecup.app.kit.words import say
from dicecup.app.leaderboard import account_sheet, weekly_sheet
from dicecup.app.leaderboard.dealer import ServerDealer
from dicecup.app.leaderboard.online import Online
from dicecup.app.leaderboard.own_week import OwnWeek
from dicecup.app.store.device import Device
from dicecup.app.table.table import AnyTable
from dicecup.app.table.tables import Tables
from dicecup.progress.played import Played
from dicecup.progress.xp import is_ranked


class Leaderboard(OwnWeek):
    def __init__(self, device: Device, tables: Tables, endpoint: str) -> None:
        super().__init__(device)
        self._tables = tables
        self._online = Online(device, tables, endpoint)
        self._sheet: weekly_sheet.WeeklySheet | None = None
        tables.when_opened.append(self._offer_to_deal)
        device.history.when_finished.append(self._send)

    def _offer_to_deal(self, table: AnyTable) -> None:
        online = self._online
        if table.kind.ranked and table.details.mode == "standard":
            table.dealer = ServerDealer(table, self._tables, online.membership, online.client, online.sync)

    def _send(self, game: Played) -> None:
        if self._online.membership.sharing is not False and is_ranked(game.record.game, game.details):
            self._online.outbox.add(game)
            self._online.sync.wake()

    def wake(self) -> None:
        if not self.device.page.hidden:
            self._online.boards.mark_outdated()
        self._online.sync.wake()

    def after_request(self) -> None:
        overlay, hidden, table = self.device.overlay, self.device.page.hidden, self._tables.shown
        if self._online.membership.sharing is None and overlay.notice is None and not hidden:
            self._tell_and_join()
        if table and isinstance(table.dealer, ServerDealer) and not hidden:
            table.dealer.resume()
        if self._sheet and overlay.is_on_top(self._sheet.draw):
            self._sheet.keep_fresh()

    def _tell_and_join(self) -> None:
        """No request goes out before the player has been told."""

        def opt_out() -> None:
            self._online.take_part(False)
            self.device.overlay.notify(say("No scores will be sent. You can join from the menu, under Leaderboard."))

        words = say("Scores go to a leaderboard, under a made-up name.")
        self.device.overlay.notify(words, control("notice-opt-out", say("Opt out"), opt_out))
        self._online.take_part(True)

    def show(self) -> None:
        self.wake()
        self._sheet = weekly_sheet.WeeklySheet(self._online)
        self.device.overlay.open(self._sheet.draw)

    def settings_blocks(self) -> list[wire.Block]:
        def show() -> None:
            account_sheet.show(self._online)

        return [
            blocks.menu(control("privacy", say("Leaderboard"), show, icon="trophy", detail=say("Name and privacy")))
        ]

    def add_to_result(self, table: AnyTable, result: wire.Result) -> None:
        super().add_to_result(table, result)
        latest = self._online.membership.latest
        if latest and latest.game == table.details.id:
            result["standing"] = weekly_sheet.standing(self._online, latest)

"""What the leaderboard gives the shell, on a site that has a server."""

from __future__ import annotations

from dicecup.app.kit import blocks, wire
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.words import say
from dicecup.app.leaderboard import account_sheet, result_lines, weekly_sheet
from dicecup.app.leaderboard.dealer import ServerDealer
from dicecup.app.leaderboard.online import Online
from dicecup.app.leaderboard.own_week import OwnWeek
from dicecup.app.store.device import Device
from dicecup.app.table.table import AnyTable
from dicecup.app.table.tables import Tables
from dicecup.progress.played import Played


class Leaderboard(OwnWeek):
    def __init__(self, device: Device, tables: Tables, endpoint: str, site: str, *, saves_are_kept: bool) -> None:
        super().__init__(device)
        self._tables = tables
        self._online = Online(device, endpoint, site, saves_are_kept=saves_are_kept)
        self._could_keep_code = self._online.membership.can_keep_code
        self._sheet: weekly_sheet.WeeklySheet | None = None
        tables.usual_source = self._offer_to_deal
        device.history.when_finished.append(self._send)
        device.history.when_merged.append(self._pass_on)

    def _offer_to_deal(self, table: AnyTable) -> ServerDealer | None:
        if not (table.counts.board or table.details.commit):
            return None
        return ServerDealer(table, self._tables, self._online)

    def _send(self, game: Played) -> None:
        online = self._online
        if online.membership.opted_out or not game.counts.xp:
            return
        if not online.membership.knows_of_sending:
            online.membership.tell_after(game.details.id)
        online.outbox.add(game)
        online.sync.wake()

    def _pass_on(self, ids: set[str]) -> None:
        self._online.inbox.note_merged(ids)
        self._online.sync.wake()

    def wake(self) -> None:
        self._online.wake()

    def after_request(self) -> None:
        table, membership = self._tables.shown, self._online.membership
        if self.device.page.hidden:
            return
        if membership.deleted:
            self._online.forget_account()
        if membership.can_keep_code != self._could_keep_code:
            self._could_keep_code = membership.can_keep_code
            self._online.sync.wake()
        if table and isinstance(table.source, ServerDealer):
            table.source.resume()
        if table:
            result_lines.keep_fresh(table, self._online)
        if self._sheet and self.device.overlay.is_on_top(self._sheet.draw):
            self._sheet.keep_fresh()

    def show(self) -> None:
        self.wake()
        self._sheet = weekly_sheet.WeeklySheet(self._online)
        self.device.overlay.open(self._sheet.draw)

    def menu_entries(self) -> list[Control]:
        return [control("week", say("Leaderboard"), self.show, icon="trophy")]

    def settings_blocks(self) -> list[wire.Block]:
        def show() -> None:
            account_sheet.show(self._online)

        return [
            blocks.menu(control("privacy", say("Leaderboard"), show, icon="trophy", detail=say("Name and privacy")))
        ]

    def add_to_result(self, table: AnyTable, result: wire.Result) -> None:
        super().add_to_result(table, result)
        result_lines.add_to(result, table, self._online)

"""Throws that the server deals, and carrying on without it.

While a throw is on its way, the saved game names that very move in `local_from`. So a page that comes back to it
knows that the holds are final, and asks again; and whatever happens, the save is a sound game to go on with.
"""

from __future__ import annotations

from typing import Annotated, NamedTuple

from dicecup.app.kit.page import Job
from dicecup.app.kit.server import Failure, Refused
from dicecup.app.leaderboard.online import Online
from dicecup.app.table.source import Land, Source
from dicecup.app.table.table import AnyTable, Phase
from dicecup.app.table.tables import Tables
from dicecup.core.errors import IllegalMove
from dicecup.core.moves import Roll
from dicecup.core.rules import Throw
from dicecup.core.shapes import between
from dicecup.progress.fair_play import read_throws

PATIENCE_MS = 2000


class _Dealt(NamedTuple):
    faces: tuple[Annotated[int, between(1, 6)], ...]


class ServerDealer(Source):
    def __init__(self, table: AnyTable, tables: Tables, online: Online) -> None:
        self._table = table
        self._tables = tables
        self._online = online
        self._page = table.device.page
        self._own_dice = table.own_dice()
        self._dealing = Job(self._page)

    @property
    def is_waiting(self) -> bool:
        return self._dealing.running

    def deal(self, throw: Throw, land: Land) -> None:
        table, membership = self._table, self._online.membership
        dealt_so_far = table.details.commit is not None and table.details.local_from in (None, self._next_move)
        may_ask = not (membership.opted_out or membership.forgotten) and table.counts.board
        if may_ask and (dealt_so_far or not table.steps):
            self._dealing.start(self._deal_in_time(throw, land))
        else:
            self._land(None, throw, land)

    def resume(self) -> None:
        """Finish a throw that was on its way when the page closed, or when the player turned to another game."""
        table = self._table
        if table.phase is Phase.READY and table.details.commit and table.details.local_from == self._next_move:
            try:
                throw = table.state.next_throw()
            except IllegalMove:
                return
            self.deal(throw, table.land)

    @property
    def _next_move(self) -> int:
        return len(self._table.steps) + 1

    @property
    def _is_shown(self) -> bool:
        return self._tables.shown is self._table

    async def _deal_in_time(self, throw: Throw, land: Land) -> None:
        self._land(await self._page.first_of(self._ask(throw), self._page.sleep(PATIENCE_MS)), throw, land)

    async def _ask(self, throw: Throw) -> Roll | None:
        table, deals = self._table, self._online.deals
        if table.details.commit is None and (deal := await deals.ready()) and self._is_shown:
            table.accept_deal(deal.game, deal.commit)
            deals.use_up()
        if not (table.details.commit and self._is_shown):
            return None
        table.throw_own_dice_from(self._next_move)
        table.save()
        return await self._online.client.server.try_twice(lambda: self._fetch_faces(throw))

    async def _fetch_faces(self, throw: Throw) -> Roll | None:
        """None if the server will not deal it. Raises Failure if it is worth asking again."""
        details = self._table.details
        thrown, since, _ = read_throws(self._table.record.moves)
        body = {"game": details.id, "number": len(thrown) + 1, "nonce": details.nonce, **since._asdict()}
        if self._online.membership.opted_out:
            return None
        try:
            dealt = await self._online.client.call("POST", "/v1/throws", body, _Dealt)
        except Refused:
            return None
        except Failure as failure:
            if failure.status in (401, 404, 429) or (failure.code == "busy" and not thrown):
                return None
            raise
        if len(dealt.faces) != len(throw.positions):
            raise Failure(500)
        return Roll(dealt.faces)

    def _land(self, dealt: Roll | None, throw: Throw, land: Land) -> None:
        """Land the server's throw. If none came, the device's own dice take over for the rest of the game."""
        table = self._table
        if not self._is_shown:
            return
        if dealt:
            table.throw_own_dice_from(None)
            land(dealt)
            return
        if table.details.commit and table.details.local_from is None:
            table.throw_own_dice_from(self._next_move)
        self._own_dice.deal(throw, land)

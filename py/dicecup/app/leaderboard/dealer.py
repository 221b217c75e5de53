"""Throws that the server deals, and carrying on without it.

While a throw is on its way, the saved game names that very move in `local_from`. So a page that comes back to it
knows that the holds are final, and asks again; and whatever happens, the save is a sound game to go on with.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from dicecup.app.kit.page import Job
from dicecup.app.leaderboard.client import Client, Failure, Refused
from dicecup.app.leaderboard.fields import take
from dicecup.app.leaderboard.membership import Membership
from dicecup.app.leaderboard.sync import Sync
from dicecup.app.store.saves import Json
from dicecup.app.table.dealers import Land
from dicecup.app.table.table import AnyTable, Phase
from dicecup.app.table.tables import Tables
from dicecup.core.chance import new_seed
from dicecup.core.errors import BadRecord, IllegalMove
from dicecup.core.moves import FACES, Roll
from dicecup.core.rules import Throw
from dicecup.progress.fair_play import read_throws
from dicecup.progress.xp import is_ranked

_PATIENCE_MS = 2000
_SECOND_TRY_MS = 150
_GLANCE_MS = 30


class ServerDealer:
    def __init__(self, table: AnyTable, tables: Tables, membership: Membership, client: Client, sync: Sync) -> None:
        self._table = table
        self._tables = tables
        self._membership = membership
        self._client = client
        self._sync = sync
        self._page = table.device.page
        self._own_dice = table.dealer
        self._asking = Job(self._page)
        self._patience = Job(self._page)

    def deal(self, throw: Throw, land: Land) -> None:
        table, membership = self._table, self._membership
        dealt_so_far = table.details.commit is not None and table.details.local_from in (None, self._next_move)
        may_ask = membership.sharing and not membership.forgotten and is_ranked(table.kind.name, table.details)
        if may_ask and (dealt_so_far or not table.steps):
            table.phase = Phase.THROWING
            self._patience.start(self._lose_patience(throw, land))
            self._asking.start(self._ask(throw, land))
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

    async def _lose_patience(self, throw: Throw, land: Land) -> None:
        await self._page.sleep(_PATIENCE_MS)
        self._asking.cancel()
        self._land(None, throw, land)

    async def _ask(self, throw: Throw, land: Land) -> None:
        table, dealt = self._table, None
        if table.details.commit is None:
            await self._take_next_deal()
        if table.details.commit and self._is_shown:
            table.details = replace(table.details, local_from=self._next_move)
            table.save()
            dealt = await self._fetch_faces(throw)
        self._patience.cancel()
        self._land(dealt, throw, land)

    async def _take_next_deal(self) -> None:
        table, membership = self._table, self._membership
        if membership.next_deal is None:
            self._sync.wake()
        while membership.next_deal is None and self._sync.has_request_out:
            await self._page.sleep(_GLANCE_MS)
        if (deal := membership.next_deal) and self._is_shown:
            table.details = replace(table.details, id=deal.game, commit=deal.commit, nonce=new_seed())
            membership.set_next_deal(None)
            self._sync.wake()

    async def _fetch_faces(self, throw: Throw) -> Roll | None:
        details = self._table.details
        thrown, since, _ = read_throws(self._table.record.moves)
        body = {"game": details.id, "number": len(thrown) + 1, "nonce": details.nonce, **since._asdict()}
        for pause in (0, _SECOND_TRY_MS):  # a connection that sat idle often fails just once
            if pause:
                await self._page.sleep(pause)
            if not self._membership.sharing:
                break
            try:
                return await self._client.call("POST", "/v1/throws", body, partial(_read_faces, len(throw.positions)))
            except Failure as failure:
                if failure.wait or self._membership.forgotten:
                    break
            except Refused:
                break
        return None

    def _land(self, dealt: Roll | None, throw: Throw, land: Land) -> None:
        """Without a dealt throw the device's own dice take over, for the rest of the game."""
        table = self._table
        table.phase = Phase.READY
        if not self._is_shown:
            return
        if dealt:
            table.details = replace(table.details, local_from=None)
            land(dealt)
            return
        if table.details.commit and table.details.local_from is None:
            table.details = replace(table.details, local_from=self._next_move)
        self._own_dice.deal(throw, land)


def _read_faces(count: int, answer: Json) -> Roll:
    faces = take(answer, "faces", list)
    if len(faces) != count or not all(type(face) is int and face in FACES for face in faces):
        raise BadRecord("these are not the faces of this throw", code="bad_key", key="faces")
    return Roll(tuple(faces))

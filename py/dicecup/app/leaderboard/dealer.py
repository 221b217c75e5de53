"""Throws that the server deals, and carrying on without it.

While a throw is on its way, the saved game names that very move in `local_from`. So a page that comes back to it
knows that the holds are final, and asks again; and whatever happens, the save is a sound game to go on with.
"""

from __future__ import annotations

from functools import partial

from dicecup.app.kit.page import Job
from dicecup.app.leaderboard.client import Client, Failure, Refused
from dicecup.app.leaderboard.fields import take
from dicecup.app.leaderboard.membership import Membership
from dicecup.app.leaderboard.sync import Sync
from dicecup.app.store.saves import Json
from dicecup.app.table.source import Land, Source
from dicecup.app.table.table import AnyTable, Phase
from dicecup.app.table.tables import Tables
from dicecup.core.errors import BadRecord, IllegalMove
from dicecup.core.moves import FACES, Roll
from dicecup.core.rules import Throw
from dicecup.progress.fair_play import read_throws

PATIENCE_MS = 2000
# When to ask a second time: after a lost connection, after the server's own trouble, and when no answer comes.
AFTER_A_DROP_MS = 150
AFTER_A_FAULT_MS = 700
AFTER_SILENCE_MS = 1200
_GLANCE_MS = 30


class ServerDealer(Source):
    def __init__(self, table: AnyTable, tables: Tables, membership: Membership, client: Client, sync: Sync) -> None:
        self._table = table
        self._tables = tables
        self._membership = membership
        self._client = client
        self._sync = sync
        self._page = table.device.page
        self._own_dice = table.own_dice()
        self._asking = Job(self._page)
        self._asking_again = Job(self._page)
        self._has_asked_again = False
        self._patience = Job(self._page)

    @property
    def is_waiting(self) -> bool:
        return self._patience.running

    def deal(self, throw: Throw, land: Land) -> None:
        table, membership = self._table, self._membership
        dealt_so_far = table.details.commit is not None and table.details.local_from in (None, self._next_move)
        may_ask = not (membership.opted_out or membership.forgotten) and table.counts.board
        if may_ask and (dealt_so_far or not table.steps):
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
        await self._page.sleep(PATIENCE_MS)
        self._land(None, throw, land)

    async def _ask(self, throw: Throw, land: Land) -> None:
        table = self._table
        if table.details.commit is None:
            await self._take_next_deal()
        if not (table.details.commit and self._is_shown):
            self._land(None, throw, land)
            return
        table.throw_own_dice_from(self._next_move)
        table.save()
        self._has_asked_again = False
        self._asking_again.start(self._ask_again(AFTER_SILENCE_MS, throw, land))
        try:
            self._land(await self._fetch_faces(throw), throw, land)
        except Failure as failure:
            if not self._has_asked_again:
                pause = AFTER_A_FAULT_MS if failure.status == 503 else AFTER_A_DROP_MS
                self._asking_again.start(self._ask_again(pause, throw, land))
            elif not self._asking_again.running:
                self._land(None, throw, land)

    async def _ask_again(self, pause: int, throw: Throw, land: Land) -> None:
        """The first request may still be out. Both get the same faces, and the quicker one lands them."""
        await self._page.sleep(pause)
        self._has_asked_again = True
        try:
            self._land(await self._fetch_faces(throw), throw, land)
        except Failure:
            if not self._asking.running:
                self._land(None, throw, land)

    async def _take_next_deal(self) -> None:
        table, membership = self._table, self._membership
        if membership.next_deal is None:
            self._sync.hurry_a_deal()
        while membership.next_deal is None and self._sync.has_request_out:
            await self._page.sleep(_GLANCE_MS)
        if (deal := membership.next_deal) and self._is_shown:
            table.accept_deal(deal.game, deal.commit)
            membership.set_next_deal(None)
            self._sync.wake()

    async def _fetch_faces(self, throw: Throw) -> Roll | None:
        """None if the server will not deal it. Raises Failure if it is worth asking again."""
        details = self._table.details
        thrown, since, _ = read_throws(self._table.record.moves)
        body = {"game": details.id, "number": len(thrown) + 1, "nonce": details.nonce, **since._asdict()}
        if self._membership.opted_out:
            return None
        try:
            return await self._client.call("POST", "/v1/throws", body, partial(_read_faces, len(throw.positions)))
        except Refused:
            return None
        except Failure as failure:
            if failure.status in (401, 404, 429) or (failure.code == "busy" and not thrown):
                return None
            raise

    def _land(self, dealt: Roll | None, throw: Throw, land: Land) -> None:
        """Land the server's throw. If none came, the device's own dice take over for the rest of the game."""
        table = self._table
        for job in (self._asking, self._asking_again, self._patience):
            job.cancel()
        if not self._is_shown:
            return
        if dealt:
            table.throw_own_dice_from(None)
            land(dealt)
            return
        if table.details.commit and table.details.local_from is None:
            table.throw_own_dice_from(self._next_move)
        self._own_dice.deal(throw, land)


def _read_faces(count: int, answer: Json) -> Roll:
    faces = take(answer, "faces", list)
    if len(faces) != count or not all(type(face) is int and face in FACES for face in faces):
        raise BadRecord("these are not the faces of this throw", code="bad_key", key="faces")
    return Roll(tuple(faces))

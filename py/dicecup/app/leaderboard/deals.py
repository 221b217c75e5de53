"""Keeping one verified game started ahead of time."""

from __future__ import annotations

from typing import NamedTuple

from dicecup.app.kit.page import Job, Page
from dicecup.app.kit.server import Failure
from dicecup.app.leaderboard.client import Client
from dicecup.app.leaderboard.membership import Membership, NextDeal
from dicecup.app.leaderboard.sync import Sync
from dicecup.core.chance import new_seed
from dicecup.core.details import Commitment
from dicecup.progress.weeks import DAY

GLANCE_MS = 30
_KEEPS_MS = 20 * DAY  # the server forgets it after 30
_LEAST_WAIT_MS = 2000


class _Deal(NamedTuple):
    commit: Commitment


class Deals:
    def __init__(self, page: Page, membership: Membership, client: Client, sync: Sync) -> None:
        self._page = page
        self._membership = membership
        self._client = client
        self._sync = sync
        self._told_to_wait = Job(page)
        self.wanted = False
        """A first throw has asked for one. For a newcomer, this is what makes their account."""

    @property
    def needs_one(self) -> bool:
        return self._membership.next_deal is None and not self._told_to_wait.running

    def drop_if_old(self) -> None:
        deal = self._membership.next_deal
        if deal and abs(self._page.now - deal.started_at) > _KEEPS_MS:
            self._membership.set_next_deal(None)

    def start_over(self) -> None:
        self._told_to_wait.cancel()

    async def ready(self) -> NextDeal | None:
        """The next deal, waiting for it as long as a request is out."""
        self.drop_if_old()
        if self._membership.next_deal is None:
            self.wanted = True
            self._sync.wake()
        while self._membership.next_deal is None and self._sync.has_request_out:
            await self._page.sleep(GLANCE_MS)
        return self._membership.next_deal

    def use_up(self) -> None:
        self._membership.set_next_deal(None)
        self._sync.wake()

    async def fetch(self) -> None:
        game = new_seed()
        try:
            deal = await self._client.call("POST", "/v1/deals", {"game": game}, _Deal)
        except Failure as failure:
            if failure.status != 429:
                raise
            # The day's verified starts may be used up, which must not keep finished games from going.
            self._told_to_wait.start(self._page.sleep(max(failure.wait, _LEAST_WAIT_MS)))
        else:
            self._membership.set_next_deal(NextDeal(game, deal.commit, self._page.now))

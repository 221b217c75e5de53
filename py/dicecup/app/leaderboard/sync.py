"""The background task that joins, keeps a verified game ready, empties the outbox, and keeps devices alike."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable
from functools import partial

from dicecup.app.kit.page import Job, Task
from dicecup.app.leaderboard.client import Client, Failure, Refused
from dicecup.app.leaderboard.following import Following
from dicecup.app.leaderboard.membership import Account, Membership, NextDeal
from dicecup.app.leaderboard.outbox import Outbox
from dicecup.app.store.device import Device
from dicecup.app.store.saves import Json
from dicecup.core.chance import new_seed
from dicecup.progress.played import id_in
from dicecup.progress.weeks import DAY

_FIRST_PAUSE_MS = 2000
_LONGEST_PAUSE_MS = 300_000
_DEAL_KEEPS_MS = 20 * DAY  # the server forgets it after 30


class Sync:
    def __init__(
        self, device: Device, membership: Membership, client: Client, outbox: Outbox, following: Following
    ) -> None:
        self._device = device
        self._page = device.page
        self._membership = membership
        self._client = client
        self._outbox = outbox
        self._following = following
        self._wants_to_throw = False
        self._working = Job(device.page)
        self.has_request_out = False
        self._quiet_until = 0
        """From the server's Retry-After."""
        self._no_deals_until = 0

    def wake(self) -> None:
        """Try now whatever is waiting. With a request out, the task looks again by itself when it is answered."""
        deal = self._membership.next_deal
        if deal and abs(self._page.now - deal.started_at) > _DEAL_KEEPS_MS:
            self._membership.set_next_deal(None)
        if not self.has_request_out:
            self._working.start(self._work())

    def hurry_a_deal(self) -> None:
        """A first throw is waiting. For a newcomer, this is what makes their account."""
        self._wants_to_throw = True
        self.wake()

    def start_over(self) -> None:
        """For another account, or another choice about sending."""
        self._working.cancel()
        self.has_request_out = False
        self._no_deals_until = 0
        self.wake()

    async def _work(self) -> None:
        page, membership = self._page, self._membership
        failures: Counter[str] = Counter()
        if self._quiet_until > page.now:
            await page.sleep(self._quiet_until - page.now)
        # A hidden tab starts nothing: what it stored would make the tab in use catch up in the middle of a move.
        while not page.hidden and (errand := self._next_errand(failures)):
            name, task = errand
            self.has_request_out = True
            try:
                await task
            except (Failure, Refused) as failure:
                self.has_request_out = False
                failures[name] += 1
                wait = failure.wait if isinstance(failure, Failure) else 0
                self._quiet_until = page.now + wait
                if membership.forgotten or not self._is_anything_owed():
                    return  # nothing is at stake before the next wake
                await page.sleep(max(wait, _pause(failures.total())))
            else:
                self.has_request_out = False

    def _is_anything_owed(self) -> bool:
        if self._membership.opted_out:
            return bool(self._outbox.withdrawing())
        has_yet_to_compare = self._membership.account and not self._following.has_compared
        return bool(
            self._outbox.withdrawing() or self._outbox.waiting() or self._following.unsent or has_yet_to_compare
        )

    def _errands(self) -> dict[str, Callable[[], Task]]:
        """By name, the most pressing first."""
        membership, outbox, following = self._membership, self._outbox, self._following
        if membership.account is None:
            has_xp_to_send = membership.knows_of_sending and self._device.history.tally.xp
            has_played = self._wants_to_throw or has_xp_to_send or self._is_anything_owed()
            return {"join": self._join} if has_played and not membership.opted_out else {}
        errands: dict[str, Callable[[], Task]] = {
            game: partial(outbox.send_withdrawal, game) for game in outbox.withdrawing()
        }
        if membership.opted_out:
            return errands
        if membership.next_deal is None and self._page.now >= self._no_deals_until:
            errands["deal"] = self._get_next_deal
        for key in outbox.waiting():
            errands[key] = partial(outbox.send, key)
        if following.unsent and membership.knows_of_sending:
            errands["send"] = following.send_some
        if following.should_fetch:
            errands["fetch"] = lambda: following.fetch_some(lambda: set(map(id_in, outbox.waiting())))
        return errands

    def _next_errand(self, failures: Counter[str]) -> tuple[str, Task] | None:
        """The one that has failed least, so that one which keeps failing holds up no other."""
        errands = self._errands()
        if not errands:
            return None
        name = min(errands, key=lambda name: failures[name])
        return name, errands[name]()

    async def _join(self) -> None:
        self._membership.set_account(await self._client.call("POST", "/v1/players", None, Account.read))

    async def _get_next_deal(self) -> None:
        asked = {"game": new_seed()}

        def read(answer: Json) -> NextDeal:
            return NextDeal.read(answer | asked | {"started_at": self._page.now})

        try:
            self._membership.set_next_deal(await self._client.call("POST", "/v1/deals", asked, read))
        except Failure as failure:
            if failure.status != 429:
                raise
            # The day's verified starts may be used up, which must not keep finished games from going.
            self._no_deals_until = self._page.now + max(failure.wait, _FIRST_PAUSE_MS)


def _pause(failures: int) -> int:
    """Doubles each time, and varies so that a server coming back is not met by everyone at once."""
    longest: int = min(_FIRST_PAUSE_MS * 2 ** min(failures - 1, 10), _LONGEST_PAUSE_MS)
    up_to_a_quarter = os.urandom(1)[0] / 1024
    return round(longest * (1 - up_to_a_quarter))

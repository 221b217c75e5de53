"""The background task that joins, keeps a verified game ready, empties the outbox, and brings games back."""

from __future__ import annotations

import os
from collections import Counter
from functools import partial

from dicecup.app.kit.formats import sentences
from dicecup.app.kit.page import Job, Task
from dicecup.app.kit.words import plural, say
from dicecup.app.leaderboard.client import Client, Failure, Refused
from dicecup.app.leaderboard.fields import take
from dicecup.app.leaderboard.membership import Account, Membership, NextDeal
from dicecup.app.leaderboard.outbox import Outbox
from dicecup.app.store.device import Device
from dicecup.app.store.saves import Json
from dicecup.core.chance import new_seed
from dicecup.core.errors import BadRecord
from dicecup.core.record import Record
from dicecup.progress.played import Played
from dicecup.progress.weeks import DAY
from dicecup.progress.xp import is_ranked

_FIRST_PAUSE_MS = 2000
_LONGEST_PAUSE_MS = 300_000
_DEAL_KEEPS_MS = 20 * DAY  # the server forgets it after 30


class Sync:
    def __init__(self, device: Device, membership: Membership, client: Client, outbox: Outbox) -> None:
        self._device = device
        self._page = device.page
        self._membership = membership
        self._client = client
        self._outbox = outbox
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
        if self._membership.sharing and not self.has_request_out:
            self._working.start(self._work())

    def stop(self) -> None:
        self._working.cancel()
        self.has_request_out = False

    def start_over(self) -> None:
        """For another account, to which the last one's limits do not apply."""
        self.stop()
        self._no_deals_until = 0
        self.wake()

    async def _work(self) -> None:
        page, membership, failures = self._page, self._membership, 0
        tries: Counter[str] = Counter()
        if self._quiet_until > page.now:
            await page.sleep(self._quiet_until - page.now)
        # A hidden tab starts nothing: what it stored would make the tab in use catch up in the middle of a move.
        while not page.hidden and (errand := self._next_errand(tries)):
            self.has_request_out = True
            try:
                await errand
            except (Failure, Refused) as failure:
                self.has_request_out = False
                failures += 1
                wait = failure.wait if isinstance(failure, Failure) else 0
                self._quiet_until = page.now + wait
                restoring = membership.account and membership.account.restoring
                if membership.forgotten or not (self._outbox.waiting() or restoring):
                    return  # nothing is at stake before the next wake
                await page.sleep(max(wait, _pause(failures)))
            else:
                self.has_request_out = False
                membership.forgotten = False

    def _next_errand(self, tries: Counter[str]) -> Task | None:
        """The one that has been tried least, so that one which keeps failing holds up no other."""
        account = self._membership.account
        if account is None:
            return self._join()
        errands = {}
        if self._membership.next_deal is None and self._page.now >= self._no_deals_until:
            errands["deal"] = partial(self._get_next_deal)
        for key in self._outbox.waiting():
            errands[key] = partial(self._outbox.send, key)
        if account.restoring:
            errands["restore"] = partial(self._restore, account)
        if not errands:
            return None
        name = min(errands, key=lambda name: tries[name])
        tries[name] += 1
        return errands[name]()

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

    async def _restore(self, account: Account) -> None:
        games: list[Played] = []
        after: int | None = 0
        while after is not None:
            more, after = await self._client.call(
                "GET", f"/v1/me/games?after={after}", None, partial(_read_games, after)
            )
            games += more
        merged = await self._device.history.merge(games)
        if merged is None:
            raise Failure(0)
        self._membership.set_account((self._membership.account or account)._replace(restoring=False))
        brought = plural("{n} game brought to this device.", "{n} games brought to this device.", len(merged.added))
        self._device.overlay.notify(sentences(say("Welcome back, {name}.", name=account.name), brought))


def _pause(failures: int) -> int:
    """Doubles each time, and varies so that a server coming back is not met by everyone at once."""
    longest: int = min(_FIRST_PAUSE_MS * 2 ** min(failures - 1, 10), _LONGEST_PAUSE_MS)
    up_to_a_quarter = os.urandom(1)[0] / 1024
    return round(longest * (1 - up_to_a_quarter))


def _read_games(after: int, answer: Json) -> tuple[list[Played], int | None]:
    games = [Played.from_record(Record.from_dict(data)) for data in take(answer, "games", list)]
    following = None if answer.get("next") is None else take(answer, "next", int)
    moves_on = following is None or (games and following > after)
    if not moves_on or not all(is_ranked(game.record.game, game.details) for game in games):
        raise BadRecord("these are not a player's uploaded games", code="bad_key", key="games")
    return games, following

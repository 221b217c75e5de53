"""The parts that talk to one leaderboard, what they have to do, and what a player can do about their place on it."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from dicecup.app.kit.server import Failure, Refused
from dicecup.app.kit.words import say
from dicecup.app.leaderboard.boards import Boards
from dicecup.app.leaderboard.client import DELETED, Client
from dicecup.app.leaderboard.cookie import Cookie
from dicecup.app.leaderboard.day_spread import DaySpread
from dicecup.app.leaderboard.deals import Deals
from dicecup.app.leaderboard.inbox import Inbox
from dicecup.app.leaderboard.membership import Account, Membership, Name
from dicecup.app.leaderboard.outbox import OUTBOX, Outbox
from dicecup.app.leaderboard.server_saves import ServerSaves
from dicecup.app.leaderboard.sync import Errand, Sync
from dicecup.app.store.device import Device


class _Named(NamedTuple):
    name: Name


class Online:
    def __init__(self, device: Device, endpoint: str, site: str, *, saves_are_kept: bool) -> None:
        self.device = device
        self.membership = Membership(
            ServerSaves(device.saves, endpoint, site), device.saves, saves_are_kept=saves_are_kept
        )
        self.client = Client(device.page, endpoint, self.membership)
        self.sync = Sync(device.page, self.client.server, self._errands)
        self.deals = Deals(device.page, self.membership, self.client, self.sync)
        self.boards = Boards(device.page, self.membership, self.client)
        self.day_spread = DaySpread(device.page, self.client)
        self.outbox = Outbox(device, self.membership, self.client, on_sent=self._mark_outdated)
        self.inbox = Inbox(device, self.membership, self.client, self.outbox)
        self._cookie = Cookie(self.membership, self.client, endpoint, site)
        self._old_accounts_asked: set[str] = set()
        self._has_recovered = False

    def wake(self) -> None:
        if not self.device.page.hidden:
            self._mark_outdated()
            self.inbox.should_fetch = True
            self._old_accounts_asked.clear()
        self.deals.drop_if_old()
        self.sync.wake()

    def _mark_outdated(self) -> None:
        self.boards.mark_outdated()
        self.day_spread.mark_outdated()

    # What a player can do.

    def take_part(self, on: bool) -> None:
        """Opting out ends every request but those that take something back. What was sent stays until it is deleted."""
        self.membership.set_sharing(on, reported=self.membership.account is None)
        self._start_over()

    def play_as(self, account: Account | None) -> None:
        """Use this account from now on. With None, the next sync joins as a new player.

        A code that the server does not know is kept, since it may only have been started on the wrong database.
        """
        old = self.membership.account if self.membership.forgotten else None
        self._switch_to(account)
        if old:
            self.membership.keep_old(old)
            self._old_accounts_asked.add(old.token)
        self._start_over()

    async def rename(self, name: str) -> None:
        name = (await self.client.call("PATCH", "/v1/me", {"name": name}, _Named)).name
        self.membership.set_name(name)
        self.boards.mark_outdated()
        self.device.overlay.notify(say("You are now {name}.", name=name))

    async def delete_everything(self) -> None:
        try:
            await self.client.carry_out("DELETE", "/v1/me")
        except Failure as failure:
            if failure.status == 401:
                raise Refused("nothing was deleted", "nothing_deleted") from None
            raise
        self.forget_account()
        self.device.overlay.close()

    def forget_account(self) -> None:
        """The player has deleted it, on this device or another."""
        self.outbox.empty()
        self.membership.set_sharing(False, reported=True)
        self._switch_to(None)
        self._start_over()
        self.device.overlay.notify(DELETED())

    def _switch_to(self, account: Account | None) -> None:
        membership = self.membership
        if not membership.saves.is_ours:
            membership.saves.move_out(taking=OUTBOX)
        membership.set_next_deal(None)
        membership.set_account(account)
        membership.has_code_elsewhere = account is not None
        membership.forgotten = membership.deleted = False
        self._cookie.do_not_look()
        self.boards.forget_copies()
        self.inbox.compare_again()

    def _start_over(self) -> None:
        self.inbox.compare_again()  # on joining, that finds the games played meanwhile
        self.boards.start_over()
        self.deals.start_over()
        self.sync.start_over()

    # What is done in the background.

    def _errands(self) -> list[Errand]:
        membership, cookie = self.membership, self._cookie
        if cookie.must_go:
            return [Errand("remove cookie", cookie.remove)]
        if cookie.may_hold_account:
            return [Errand("recover", self._recover, is_owed=bool(self.outbox.waiting))]
        if membership.account is None:
            has_xp_to_send = bool(self.outbox.waiting or (membership.knows_of_sending and self.device.history.tally.xp))
            may_join = membership.can_keep_code and not membership.opted_out
            should_join = may_join and (has_xp_to_send or self.deals.wanted)
            return [Errand("join", self._join, is_owed=has_xp_to_send)] if should_join else []
        errands = self._taking_back() + (self._while_opted_out() if membership.opted_out else self._taking_part())
        if membership.forgotten:  # asked once at each wake, which shows when the server knows the account again
            asking = [each for each in errands if each.name in ("old account", "fetch")] or errands[:1]
            return [each._replace(is_owed=False) for each in asking]
        return errands

    def _taking_back(self) -> list[Errand]:
        errands = [Errand(game, partial(self.outbox.send_withdrawal, game)) for game in self.outbox.withdrawing()]
        if self.membership.has_choice_to_report:
            errands.append(Errand("report", self._report_choice))
        return errands

    def _while_opted_out(self) -> list[Errand]:
        """An account that the cookie brought back still gets its games."""
        lacks_its_games = self._has_recovered and not self.inbox.has_compared
        return [Errand("fetch", self.inbox.fetch_some)] if lacks_its_games else []

    def _taking_part(self) -> list[Errand]:
        membership, outbox, inbox = self.membership, self.outbox, self.inbox
        errands = []
        if self.deals.needs_one:
            errands.append(Errand("deal", self.deals.fetch, is_owed=False))
        if membership.can_keep_code:
            errands += [Errand(key, partial(outbox.send, key)) for key in outbox.stored()]
            if outbox.has_backlog and membership.knows_of_sending:
                errands.append(Errand("backlog", outbox.send_backlog))
        for old in membership.old_accounts():
            if old.token not in self._old_accounts_asked:
                errands.append(Errand("old account", partial(self._go_back_to, old), is_owed=False))
        if self._cookie.needs_renewing:
            errands.append(Errand("renew cookie", self._cookie.renew, is_owed=False))
        if inbox.should_fetch:
            errands.append(Errand("fetch", inbox.fetch_some, is_owed=not inbox.has_compared))
        return errands

    async def _join(self) -> None:
        self.membership.set_account(await self.client.call("POST", "/v1/players", None, Account))

    async def _report_choice(self) -> None:
        on = not self.membership.opted_out
        await self.client.carry_out("POST", "/v1/me/sharing", {"on": on})
        self.membership.set_sharing(on, reported=True)

    async def _recover(self) -> None:
        if found := await self._cookie.look():
            account, was_sharing = found
            self._has_recovered = True
            self._switch_to(account)
            if not was_sharing:
                self.membership.set_sharing(False, reported=True)
            self.device.overlay.notify(say("You are now {name}.", name=account.name))

    async def _go_back_to(self, old: Account) -> None:
        """If the server knows it again. What has been played since goes with the player."""
        membership, current = self.membership, self.membership.account
        try:
            name = (await self.client.call("GET", "/v1/me", None, _Named, token=old.token)).name
        except Failure as failure:
            if failure.status != 401:
                raise
            self._old_accounts_asked.add(old.token)
            if failure.code == "deleted":
                membership.drop_old(old)
            return
        try:
            await self.client.call("POST", "/v1/me/merges", {"token": membership.token}, _Named, token=old.token)
        except Refused:  # it is the newer account that is unknown now
            if current:
                membership.keep_old(current)
        self._switch_to(Account(old.token, name))
        membership.drop_old(old)
        self.device.overlay.notify(say("You are now {name}.", name=name))

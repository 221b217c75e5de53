"""The parts that talk to one leaderboard, and what a player can do about their place on it."""

from __future__ import annotations

import re

from dicecup.app.kit.words import Text, say
from dicecup.app.leaderboard.boards import Boards
from dicecup.app.leaderboard.client import Client, Failure
from dicecup.app.leaderboard.fields import name_in
from dicecup.app.leaderboard.membership import Account, Membership
from dicecup.app.leaderboard.outbox import Outbox
from dicecup.app.leaderboard.sync import Sync
from dicecup.app.store.device import Device
from dicecup.app.table.tables import Tables
from dicecup.core.record import FIVE_DICE

_CODE_GROUPS = 5


class BadCode(Exception):
    """A recovery code that leads to nobody."""

    def __init__(self, why: Text) -> None:
        super().__init__(why)
        self._why = why

    def explain(self) -> Text:
        return self._why


class Online:
    def __init__(self, device: Device, tables: Tables, endpoint: str) -> None:
        self.device = device
        self._tables = tables
        self.membership = Membership(device.saves)
        self.client = Client(device.page, endpoint, self.membership)
        self.boards = Boards(device.page, device.saves, self.membership, self.client)
        self.outbox = Outbox(device, tables, self.membership, self.client, self.boards)
        self.sync = Sync(device, self.membership, self.client, self.outbox)

    def take_part(self, on: bool) -> None:
        """Opting out ends every request. What was sent before stays until it is deleted."""
        self.membership.set_sharing(on)
        if on:
            self.sync.wake()
        else:
            self.sync.stop()
            self.boards.stop()

    def play_as(self, account: Account | None) -> None:
        """With None, the next sync joins as a new player."""
        self.boards.stop()
        self.boards.forget_copies()
        self.membership.set_next_deal(None)
        self.membership.set_account(account)
        self.membership.forgotten = False
        self.sync.start_over()

    async def rename(self, name: str) -> None:
        name = await self.client.call("PATCH", "/v1/me", {"name": name}, name_in)
        if account := self.membership.account:
            self.membership.set_account(account._replace(name=name))
            self.device.overlay.notify(say("You are now {name}.", name=name))

    async def delete_everything(self) -> None:
        try:
            await self.client.call("DELETE", "/v1/me", None, dict)
        except Failure as failure:
            if failure.status != 401:  # which means that it is already gone
                raise
        self.take_part(False)
        self.outbox.empty()
        self.play_as(None)
        self.device.overlay.close()
        self.device.overlay.notify(
            say("Your name and scores are deleted from the leaderboard, and no more will be sent.")
        )

    async def recover(self, typed: str) -> None:
        groups = re.findall(".{1,4}", "".join(re.findall("[0-9A-Z]", typed.upper())))
        if [len(group) for group in groups] != [4] * _CODE_GROUPS:
            raise BadCode(say("A recovery code has 20 letters and digits."))
        token = "-".join(groups)
        try:
            name = await self.client.call("GET", "/v1/me", None, name_in, token=token)
        except Failure as failure:
            if failure.status == 401:
                raise BadCode(say("No player has that code.")) from None
            raise
        self._switch_to(Account(token, name, restoring=True))

    def _switch_to(self, account: Account) -> None:
        """A game that the server is dealing to one player cannot be finished by another."""
        table, present = self._tables.in_slot(FIVE_DICE), self.membership.account
        same_player = present is not None and present.name == account.name
        loses_game = not same_player and table is not None and table.in_progress and table.details.commit is not None

        def go_ahead() -> None:
            self.membership.set_sharing(True)
            self.play_as(account)
            self.device.overlay.close()
            if loses_game:
                self._tables.clear(FIVE_DICE)
                self._tables.show(FIVE_DICE)

        if loses_game:
            warning = say("It was dealt to your present name, so {name} cannot finish it.", name=account.name)
            title = say("Abandon your game in progress?")
            self.device.overlay.confirm(title, warning, yes=say("Abandon it"), no=say("Finish it first"), then=go_ahead)
        else:
            go_ahead()

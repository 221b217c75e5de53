"""The parts that talk to one leaderboard, and what a player can do about their place on it."""

from __future__ import annotations

from dicecup.app.kit.words import say
from dicecup.app.leaderboard.boards import Boards
from dicecup.app.leaderboard.client import Client, Failure, Refused
from dicecup.app.leaderboard.fields import name_in
from dicecup.app.leaderboard.folder import Folder
from dicecup.app.leaderboard.following import Following
from dicecup.app.leaderboard.membership import Account, Membership
from dicecup.app.leaderboard.outbox import OUTBOX, Outbox
from dicecup.app.leaderboard.sync import Sync
from dicecup.app.store.device import Device
from dicecup.app.table.tables import Tables


class Online:
    def __init__(self, device: Device, tables: Tables, endpoint: str, site: str) -> None:
        self.device = device
        self.membership = Membership(Folder(device.saves, endpoint, site))
        self.client = Client(device.page, endpoint, self.membership)
        self.boards = Boards(device.page, self.membership, self.client)
        self.following = Following(device, self.membership, self.client)
        self.outbox = Outbox(device, tables, self.membership, self.client, self.boards, self.following)
        self.sync = Sync(device, self.membership, self.client, self.outbox, self.following)

    @property
    def games_waiting(self) -> int:
        return len({*self.outbox.waiting(), *self.following.unsent})

    def take_part(self, on: bool) -> None:
        """Opting out ends every request but a withdrawal. What was sent before stays until it is deleted."""
        self.membership.set_sharing(on)
        self.following.compare_again()  # on joining, that finds the games played meanwhile
        self.boards.start_over()
        self.sync.start_over()

    def play_as(self, account: Account | None) -> None:
        """Use this account from now on. With None, the next sync joins as a new player."""
        membership = self.membership
        if not membership.folder.is_ours:
            membership.folder.move_out(taking=OUTBOX)
        membership.set_next_deal(None)
        membership.set_account(account)
        membership.forgotten = False
        self.boards.forget_copies()
        self.take_part(not membership.opted_out)

    async def rename(self, name: str) -> None:
        name = await self.client.call("PATCH", "/v1/me", {"name": name}, name_in)
        self.membership.set_name(name)
        self.boards.mark_outdated()
        self.device.overlay.notify(say("You are now {name}.", name=name))

    async def delete_everything(self) -> None:
        try:
            await self.client.carry_out("DELETE", "/v1/me", None)
        except Failure as failure:
            if failure.status == 401:
                raise Refused("nothing was deleted", "nothing_deleted") from None
            raise
        self.outbox.empty()
        self.membership.set_sharing(False)
        self.play_as(None)
        self.device.overlay.close()
        self.device.overlay.notify(
            say("Your name and scores are deleted from the leaderboard, and no more will be sent.")
        )

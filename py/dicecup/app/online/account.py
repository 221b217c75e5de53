"""What a player can do about their place on the leaderboard."""

from __future__ import annotations

import re

from dicecup.app.actions import tables
from dicecup.app.online import boards, outbox, sync
from dicecup.app.online.client import Failure, Refused, call
from dicecup.app.online.state import Account, Online, name_in
from dicecup.app.page import Task
from dicecup.app.views.words import capital
from dicecup.core.record import FIVE_DICE

_CODE_GROUPS = 5


class Form:
    """A line to type, and what came of sending it."""

    def __init__(self, online: Online, text: str = "") -> None:
        self.online, self.text, self.trouble = online, text, ""

    @property
    def sending(self) -> bool:
        return self.online.page.is_running("account")

    def type(self, text: str) -> None:
        if text != self.text:
            self.text, self.trouble = text[:100], ""

    def fail(self, cause: object) -> None:
        self.trouble = f"{capital(str(cause))}."
        self.online.page.say(self.trouble)

    def send(self, request: Task) -> None:
        async def attempt() -> None:
            try:
                await request
            except (Failure, Refused) as failure:
                self.fail(failure)

        self.trouble = ""
        self.online.page.start("account", attempt())


def take_part(online: Online, on: bool) -> None:
    """Opting out ends every request. What was sent before stays until it is deleted."""
    online.share(on)
    if on:
        sync.wake(online)
    else:
        sync.stop(online)
        boards.stop(online)


async def rename(online: Online, name: str) -> None:
    name = await call(online, "PATCH", "/v1/me", {"name": name}, name_in)
    if online.account:
        online.set_account(online.account._replace(name=name))
        online.app.notify(f"You are now {name}.")


async def delete_everything(online: Online) -> None:
    try:
        await call(online, "DELETE", "/v1/me", None, dict)
    except Failure as failure:
        if failure.status != 401:  # which means that it is already gone
            raise
    take_part(online, False)
    online.forget(outbox.OUTBOX)
    online.forget(outbox.PROBLEMS)
    online.set_latest(None)
    become(online, None)
    online.app.panels.clear()
    online.app.notify("Your name and scores are deleted from the leaderboard, and no more will be sent.")


async def recover(online: Online, typed: str) -> None:
    groups = re.findall(".{1,4}", "".join(re.findall("[0-9A-Z]", typed.upper())))
    if [len(group) for group in groups] != [4] * _CODE_GROUPS:
        raise Refused("a recovery code has 20 letters and digits")
    token = "-".join(groups)
    try:
        name = await call(online, "GET", "/v1/me", None, name_in, token=token)
    except Failure as failure:
        if failure.status == 401:
            raise Refused("no player has that code") from None
        raise
    _switch(online, Account(token, name, restoring=True))


def _switch(online: Online, account: Account) -> None:
    """A game that the server is dealing to one player cannot be finished by another."""
    app = online.app
    session = app.session_in(FIVE_DICE)
    same = online.account is not None and online.account.name == account.name
    dealt = not same and session is not None and session.in_progress and session.details.commit is not None

    def go_ahead() -> None:
        online.share(True)
        become(online, account)
        app.panels.clear()
        if dealt:
            tables.begin(app, tables.new_five_dice(app, "standard"))

    if dealt:
        warning = f"It was dealt to your present name, so {account.name} cannot finish it."
        app.confirm("Abandon your game in progress?", warning, ("Abandon it", "Finish it first"), go_ahead)
    else:
        go_ahead()


def become(online: Online, account: Account | None) -> None:
    """With None, the next sync joins as a new player."""
    sync.stop(online)
    boards.stop(online)
    online.forget(boards.COPIES)
    online.set_spare(None)
    online.set_account(account)
    online.unknown, online.no_deals_until = False, 0
    sync.wake(online)

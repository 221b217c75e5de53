"""A player's name on the leaderboard, their recovery code, and what is sent."""

from __future__ import annotations

from collections.abc import Callable

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import buttons, card, field, menu, row, sheet, text, toggle
from dicecup.app.kit.controls import Control, control, only_if
from dicecup.app.kit.page import Job, Page, Task
from dicecup.app.kit.words import Text, say, verbatim
from dicecup.app.leaderboard.client import Failure, Refused
from dicecup.app.leaderboard.online import BadCode, Online
from dicecup.app.store.device import Device

_LONGEST_FIELD = 100


class _Form:
    """A line to type, and what came of sending it."""

    def __init__(self, page: Page, typed: str = "") -> None:
        self._page = page
        self.typed = typed
        self._trouble: Text | None = None
        self.sending = Job(page)

    def type(self, typed: str) -> None:
        if typed != self.typed:
            self.typed, self._trouble = typed[:_LONGEST_FIELD], None

    def send(self, request: Task) -> None:
        async def attempt() -> None:
            try:
                await request
            except (Failure, Refused, BadCode) as failure:
                self._trouble = failure.explain()
                self._page.announce(self._trouble)

        self._trouble = None
        self.sending.start(attempt())

    def send_button(self, name: str, label: Text, request: Callable[[str], Task]) -> Control:
        return control(name, label, only_if(not self.sending.running, lambda: self.send(request(self.typed))))

    def trouble(self) -> wire.Block | None:
        return text(self._trouble, "warning") if self._trouble else None


def show(online: Online) -> None:
    page, account = online.device.page, online.membership.account
    name, deletion = _Form(page, account.name if account else ""), _Form(page)
    online.device.overlay.open(lambda: _account(online, name, deletion))


def _account(online: Online, name: _Form, deletion: _Form) -> wire.Sheet:
    overlay, membership = online.device.overlay, online.membership

    def ask_to_delete() -> None:
        overlay.confirm(
            say("Delete everything?"),
            say("Your name, scores and uploaded games leave the leaderboard for good. Games on this device stay."),
            yes=say("Delete"),
            no=say("Keep them"),
            then=lambda: deletion.send(online.delete_everything()),
        )

    def open_devices() -> None:
        code = _Form(online.device.page)
        overlay.open(lambda: _devices(online, code))

    can_rename = membership.account and membership.sharing and not membership.forgotten
    save = name.send_button("rename", say("Save"), online.rename)
    sent = say("Sends your name and each ranked game’s moves and times. Others see your name, best and game count.")
    delete = control(
        "delete", say("Delete everything"), only_if(not deletion.sending.running, ask_to_delete), tone="danger"
    )
    return sheet(
        say("Name and privacy"),
        row(field("name", say("Your name"), name.typed, name.type), buttons(save)) if can_rename else None,
        name.trouble(),
        toggle("sharing", say("Send my scores"), bool(membership.sharing), online.take_part, sent),
        menu(
            control(
                "devices", say("Another device"), open_devices, icon="share", detail=say("Move with a recovery code")
            )
        ),
        buttons(delete) if membership.account else None,
        deletion.trouble(),
    )


def _devices(online: Online, code: _Form) -> wire.Sheet:
    mine = None if online.membership.forgotten else online.membership.account
    typed = field("code", say("A code from another device"), code.typed, code.type, placeholder=say("XXXX-XXXX-…"))
    return sheet(
        say("Another device"),
        _own_code(online.device, mine.token) if mine else None,
        row(typed, buttons(code.send_button("recover", say("Use code"), online.recover))),
        code.trouble(),
        text(say("This device will then stop playing as {name}.", name=mine.name), "quiet") if mine else None,
    )


def _own_code(device: Device, token: str) -> wire.Block:
    async def copy() -> None:
        outcome = await device.page.share(token)
        if outcome == "copied":
            device.overlay.notify(say("Copied."))
        elif outcome == "failed":
            device.overlay.notify(say("It cannot be copied here: select it, or write it down."))

    about = text(say("Your recovery code brings your name, games and XP to another device. Keep it secret."), "quiet")
    button = control("copy-code", say("Copy"), lambda: device.page.start(copy()), icon="share")
    return card(verbatim(token), row(about, buttons(button)))

"""A player's name on the leaderboard, what is sent, and deleting it."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import buttons, field, menu, row, sheet, text, toggle
from dicecup.app.kit.controls import control
from dicecup.app.kit.overlay import Question
from dicecup.app.kit.words import say, verbatim
from dicecup.app.leaderboard import devices_sheet
from dicecup.app.leaderboard.online import Online
from dicecup.app.leaderboard.request_form import RequestForm


def show(online: Online) -> None:
    page, account = online.device.page, online.membership.account
    name, deletion = RequestForm(page, account.name if account else ""), RequestForm(page)
    online.device.overlay.open(lambda: _draw(online, name, deletion))


def show_name(online: Online) -> None:
    """Only the name, which starts empty, so that there is no made-up one to delete first."""
    overlay, name = online.device.overlay, RequestForm(online.device.page)

    async def rename(typed: str) -> None:
        await online.rename(typed)
        if overlay.is_on_top(draw):
            overlay.back()

    def draw() -> wire.Sheet:
        now = verbatim(online.membership.account.name if online.membership.account else "")
        typed = field("name", say("Your name"), name.typed, name.type, placeholder=now)
        return sheet(
            say("Pick a name"),
            row(typed, buttons(name.send_button("rename", say("Save"), rename))),
            name.trouble() or text(say("Everyone can see it on the leaderboard, so a nickname is best."), "quiet"),
            small=True,
        )

    overlay.open(draw)


def _draw(online: Online, name: RequestForm, deletion: RequestForm) -> wire.Sheet:
    membership, account = online.membership, online.membership.account
    can_rename = account and not membership.opted_out and not membership.forgotten
    save = name.send_button("rename", say("Save"), online.rename)
    sent = say(
        "Sends your name, and the moves and times of games that earn XP. Others see your name, best and game count."
    )
    devices = control(
        "devices",
        say("Another device"),
        lambda: devices_sheet.show(online),
        icon="share",
        detail=say("Play on both with a recovery code"),
    )
    ask = deletion.unless_sending(lambda: _ask_to_delete(online, deletion))
    return sheet(
        say("Name and privacy"),
        row(field("name", say("Your name"), name.typed, name.type), buttons(save)) if can_rename else None,
        name.trouble(),
        toggle("sharing", say("Send my scores"), not membership.opted_out, online.take_part, sent),
        menu(devices),
        buttons(control("delete", say("Delete everything"), ask, tone="danger")) if account else None,
        deletion.trouble(),
    )


def _ask_to_delete(online: Online, deletion: RequestForm) -> None:
    if account := online.membership.account:
        name = account.name
        online.device.overlay.confirm(
            lambda: _cost_of_deleting(name), lambda: deletion.send(online.delete_everything())
        )


def _cost_of_deleting(name: str) -> Question:
    warning = say(
        "The name {name}, its scores and the games sent from all your devices leave the leaderboard for good, "
        "and your recovery code stops working. Games on this device stay.",
        name=name,
    )
    # Translators: the answer that leaves the scores where they are.
    keep = say("Keep them")
    return Question(say("Delete everything?"), warning, yes=say("Delete"), no=keep)

"""A player's name on the leaderboard, their recovery code, and what is sent."""

from __future__ import annotations

from dicecup.app.controls import control, only_if
from dicecup.app.online import account
from dicecup.app.online.account import Form
from dicecup.app.online.state import Online
from dicecup.app.page import Json
from dicecup.app.views.blocks import buttons, card, field, menu, panel, row, text, toggle

_SENT = "Sends your name and each ranked game’s moves and times. Others see your name, best and game count."
_COPIED = {"copied": "Copied.", "failed": "It cannot be copied here: select it, or write it down."}


def show(online: Online) -> None:
    name, deletion = Form(online, online.account.name if online.account else ""), Form(online)
    online.app.open(lambda _: _account(online, name, deletion))


def _account(online: Online, name: Form, deletion: Form) -> Json:
    app, known = online.app, online.account is not None and not online.unknown

    def ask_to_delete() -> None:
        app.confirm(
            "Delete everything?",
            "Your name, scores and uploaded games leave the leaderboard for good. Games on this device stay.",
            ("Delete", "Keep them"),
            lambda: deletion.send(account.delete_everything(online)),
        )

    def open_devices() -> None:
        code = Form(online)
        app.open(lambda _: _devices(online, code))

    save = control("rename", "Save", only_if(not name.sending, lambda: name.send(account.rename(online, name.text))))
    delete = control("delete", "Delete everything", only_if(not deletion.sending, ask_to_delete), tone="danger")
    return panel(
        "Name and privacy",
        row(field("name", "Your name", name.text, name.type), buttons(save)) if known and online.sharing else None,
        _trouble(name),
        toggle("sharing", "Send my scores", bool(online.sharing), lambda on: account.take_part(online, on), _SENT),
        menu(control("devices", "Another device", open_devices, icon="share", detail="Move with a recovery code")),
        buttons(delete) if online.account else None,
        _trouble(deletion),
    )


def _devices(online: Online, code: Form) -> Json:
    mine = None if online.unknown else online.account
    use = control(
        "recover", "Use code", only_if(not code.sending, lambda: code.send(account.recover(online, code.text)))
    )
    return panel(
        "Another device",
        _own_code(online, mine.token) if mine else None,
        row(field("code", "A code from another device", code.text, code.type, placeholder="XXXX-XXXX-…"), buttons(use)),
        _trouble(code),
        text(f"This device will then stop playing as {mine.name}.", "quiet") if mine else None,
    )


def _own_code(online: Online, token: str) -> Json:
    async def copy() -> None:
        if words := _COPIED.get(await online.page.share(token)):
            online.app.notify(words)

    about = text("Your recovery code brings your name, games and XP to another device. Keep it secret.", "quiet")
    button = control("copy-code", "Copy", lambda: online.page.start("share", copy()), icon="share")
    return card(token, row(about, buttons(button)))


def _trouble(form: Form) -> Json | None:
    return text(form.trouble, "warning") if form.trouble else None

"""A room's link, its QR code, and the code to read aloud."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.controls import control
from dicecup.app.kit.words import say
from dicecup.app.rooms.open_room import OpenRoom
from dicecup.rooms.codes import in_halves


def invitation(here: OpenRoom) -> wire.InviteBlock:
    page, overlay = here.device.page, here.device.overlay
    link = page.link(f"room={here.saved.code}")

    async def share() -> None:
        outcome = await page.share(say("Play Dicecup with me: {link}", link=link))
        if outcome == "copied":
            overlay.notify(say("Copied."))
        elif outcome == "failed":
            overlay.notify(say("Copying is not allowed here. Select the text and copy it by hand."))

    return {
        "kind": "invite",
        "label": say("QR code of the link"),
        "link": link,
        "caption": say("Room code"),
        "code": in_halves(here.saved.code),
        "share": control("room-share", say("Send link"), lambda: page.start(share()), icon="share"),
    }

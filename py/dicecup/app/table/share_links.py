"""Sending a message to a friend, and the codes that links to the same dice are written in."""

from __future__ import annotations

import base64
from hashlib import sha256

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import copyable, sheet, text
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.formats import sentences
from dicecup.app.kit.refusals import explain
from dicecup.app.kit.words import Phrase, Text, phrase, say
from dicecup.app.store.device import Device
from dicecup.app.table.table import AnyTable
from dicecup.app.table.tables import Tables
from dicecup.core.errors import BadRecord, DicecupError

LONGEST_LINK = 1000
SAME_DICE = phrase("This link deals a friend the very same dice. Their game is just for fun, and is not ranked.")

_CHECK_BYTES = 3


def show(device: Device, lead: Phrase, message: Phrase) -> None:
    def draw() -> wire.Sheet:
        words = message()
        return sheet(say("Share"), text(lead()), copyable(say("Message"), words), footer=[send_button(device, words)])

    device.overlay.open(draw)


def send_button(device: Device, message: Text) -> Control:
    async def send() -> None:
        outcome = await device.page.share(message)
        if outcome == "copied":
            device.overlay.notify(say("Copied."))
        elif outcome == "failed":
            device.overlay.notify(say("Copying is not allowed here. Select the text and copy it by hand."))

    return control("send", say("Share"), lambda: device.page.start(send()), tone="primary", icon="share")


def play_friends_dice(tables: Tables, table: AnyTable) -> None:
    """Opening the same link again goes back to the game that it began."""
    old = tables.in_slot(table.slot)
    if old and old.in_progress and old.details.dice == table.details.dice:
        tables.show(table.slot)
    else:
        tables.ask_to_begin(table, say("These are your friend’s dice. Can you do better?"))


def refusal(error: DicecupError) -> Text:
    return sentences(say("That link cannot be played."), explain(error))


def damaged_link() -> BadRecord:
    return BadRecord("it is cut short or damaged", code="damaged_link")


def pack(data: bytes) -> str:
    return base64.urlsafe_b64encode(data + sha256(data).digest()[:_CHECK_BYTES]).decode().rstrip("=")


def unpack(code: str) -> bytes:
    try:
        data = base64.urlsafe_b64decode(code[:LONGEST_LINK] + "==")[:-_CHECK_BYTES]
    except ValueError:
        raise damaged_link() from None
    if pack(data) != code:
        raise damaged_link()
    return data

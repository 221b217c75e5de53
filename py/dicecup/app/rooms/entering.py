"""The screen before a room has answered, and when it cannot be entered."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import text
from dicecup.app.kit.controls import control
from dicecup.app.kit.words import say
from dicecup.app.rooms import words
from dicecup.app.rooms.code_entry import CodeEntry
from dicecup.app.rooms.open_room import OpenRoom
from dicecup.app.table.games import NOT_OFFERED
from dicecup.rooms.refusals import Why


def draw(here: OpenRoom, another_code: CodeEntry) -> wire.BlocksView:
    connection = here.connection
    if connection.ended_by:
        message = words.refusal(connection.ended_by.code)
    elif here.kind not in here.tables.offered:
        message = NOT_OFFERED()
    elif connection.is_down:
        message = say("The room cannot be reached. Trying again…")
    else:
        message = say("Finding the room…") if here.saved.code else say("Opening a room…")
    is_misled = connection.ended_by and connection.ended_by.code in (Why.WRONG_CODE, Why.EXPIRED)
    return {
        "screen": "blocks",
        "title": say("Play together"),
        "subtitle": words.room_name(here.saved.code),
        "sections": [[text(message, "empty"), *(another_code.blocks() if is_misled else ())]],
        "problem": None,
        "main": control(
            "room-out",
            say("Play on this phone"),
            here.tables.leave_remote,
            tone="primary" if connection.ended_by else "plain",
        ),
        "keys": {},
    }

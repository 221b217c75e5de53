"""The screen before a room has answered, and when it cannot be entered."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import text
from dicecup.app.kit.controls import control
from dicecup.app.kit.words import say
from dicecup.app.rooms import words
from dicecup.app.rooms.code_entry import CodeEntry
from dicecup.app.rooms.visit import Visit
from dicecup.rooms.refusals import Why


def draw(visit: Visit, another_code: CodeEntry) -> wire.BlocksView:
    line = visit.line
    if line.ended_by:
        message = words.refusal(line.ended_by.why)
    elif line.is_down:
        message = say("The room cannot be reached. Trying again…")
    else:
        message = say("Finding the room…") if visit.ticket.code else say("Opening a room…")
    is_misled = line.ended_by and line.ended_by.why in (Why.WRONG_CODE, Why.EXPIRED)
    return {
        "screen": "blocks",
        "title": say("Play together"),
        "subtitle": words.room_name(visit.ticket.code),
        "sections": [[text(message, "empty"), *(another_code.blocks() if is_misled else ())]],
        "problem": None,
        "main": control(
            "room-out", say("Play on this phone"), visit.tables.end_visit, tone="primary" if line.ended_by else "plain"
        ),
        "keys": {},
    }

"""The screen before a room has answered, and when it cannot be entered."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import text
from dicecup.app.kit.controls import control
from dicecup.app.kit.words import say
from dicecup.app.rooms import words
from dicecup.app.rooms.visit import Visit


def draw(visit: Visit) -> wire.BlocksView:
    line = visit.line
    if line.ended_by:
        message = words.refusal(line.ended_by.why)
    elif line.is_down:
        message = say("The room cannot be reached. Trying again…")
    else:
        message = say("Finding the room…") if visit.ticket.code else say("Opening a room…")
    return {
        "screen": "blocks",
        "title": say("Play together"),
        "subtitle": words.room_name(visit.ticket.code),
        "sections": [[text(message, "empty")]],
        "problem": None,
        "main": control(
            "room-out", say("Play on this phone"), visit.tables.end_visit, tone="primary" if line.ended_by else "plain"
        ),
        "keys": {},
    }

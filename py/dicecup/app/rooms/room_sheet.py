"""The room's sheet during and after a game: the standings, the invitation to watch, and the way out."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import fold, sheet
from dicecup.app.kit.controls import control
from dicecup.app.kit.overlay import Question
from dicecup.app.kit.words import say
from dicecup.app.rooms import lobby, standings, words
from dicecup.app.rooms.visit import Visit


def show(visit: Visit) -> None:
    def draw() -> wire.Sheet:
        label = say("Leave the room") if visit.places else say("Stop watching")
        return sheet(
            words.room_name(visit.ticket.code),
            *(standings.blocks(visit.room, visit.places) if visit.room else ()),
            fold(say("Invite someone to watch"), lobby.invitation(visit)),
            footer=[control("room-leave", label, lambda: _ask_to_leave(visit), icon="leave", tone="danger")],
        )

    visit.device.overlay.open(draw)


def _ask_to_leave(visit: Visit) -> None:
    latest = visit.line.known.room
    if not (latest and latest.in_play and visit.line.known.places):
        visit.leave()
        return
    visit.device.overlay.confirm(_cost_of_leaving, then=visit.leave)


def _cost_of_leaving() -> Question:
    warning = say(
        "A computer will finish the game for you. You lose your seat, and the game will not be in your history."
    )
    # Translators: the answer that keeps the player in the room.
    stay = say("Stay")
    return Question(say("Leave the room?"), warning, yes=say("Leave"), no=stay)

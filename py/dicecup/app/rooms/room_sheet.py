"""The room's sheet during and after a game: the standings, the invitation to watch, and the way out."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import fold, sheet
from dicecup.app.kit.controls import control
from dicecup.app.kit.overlay import Question
from dicecup.app.kit.words import say
from dicecup.app.rooms import standings, words
from dicecup.app.rooms.invitation import invitation
from dicecup.app.rooms.open_room import OpenRoom


def show(here: OpenRoom) -> None:
    def draw() -> wire.Sheet:
        label = say("Leave the room") if here.places or here.is_host else say("Stop watching")
        return sheet(
            words.room_name(here.saved.code),
            *(standings.blocks(here, here.room) if here.room else ()),
            fold(say("Invite someone to watch"), invitation(here)),
            footer=[control("room-leave", label, lambda: _ask_to_leave(here), icon="leave", tone="danger")],
        )

    here.device.overlay.open(draw)


def _ask_to_leave(here: OpenRoom) -> None:
    if here.known.room and here.known.room.in_play and here.known.places:
        here.device.overlay.confirm(lambda: _cost_of_leaving(here), then=here.leave)
    else:
        here.leave()


def _cost_of_leaving(here: OpenRoom) -> Question:
    room, places = here.known.room, set(here.known.places)
    assert room
    if room.match and room.seating.is_race and not places & set(room.match.awaited):
        warning = say("Your score stands, but the others have yet to finish, so the game will not be in your history.")
    else:
        warning = say(
            "A computer will finish the game for you. You lose your seat, and the game will not be in your history."
        )
    # Translators: the answer that keeps the player in the room.
    stay = say("Stay")
    return Question(say("Leave the room?"), warning, yes=say("Leave"), no=stay)

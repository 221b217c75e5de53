"""What a room adds to a game's table while it is played: the strip under the rail, and marks on the seats."""

from __future__ import annotations

from functools import partial
from typing import cast

from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, control, only_if
from dicecup.app.kit.words import Text, say
from dicecup.app.rooms import room_sheet, words
from dicecup.app.rooms.open_room import OpenRoom
from dicecup.app.table import emblems
from dicecup.rooms.refusals import Why
from dicecup.rooms.room import Room


def add_to(view: wire.TableView, here: OpenRoom, room: Room) -> None:
    trouble = words.trouble(here.connection)
    place = here.source.place_on_show if here.source and not room.seating.is_race else None
    # Translators: a button that shows who is in this online room, and how they stand.
    show_room = control("room", say("Room"), partial(room_sheet.show, here), icon="people")
    view["room"] = {
        # Translators: for screen readers, the strip that shows the other players.
        "label": say("The others"),
        "picker": _picker(here),
        "action": None if trouble else _stand_in_action(here, room),
        "line": trouble or _line(here, room, place),
        "urgent": bool(trouble) or place in here.places,
        "buttons": [_react(here), show_room] if here.places else [show_room],
        "reactions": here.news.reactions,
    }
    if not (room.seating.is_race and here.places):
        view["awake"] = (room.in_play or not here.places) and here.device.overlay.table_in_view
    if "hint" in view:
        cast("wire.CardView", view)["hint"].action = None  # the others play without the coach
    if "seats" in view:
        _mark_seats(cast("wire.SeatedView", view)["seats"], here, room)


def _mark_seats(rows: list[wire.SeatRow], here: OpenRoom, room: Room) -> None:
    """Whose row is this phone's, and for whom a computer plays."""
    for place, row in enumerate(rows):
        if not row["tag"] and here.places == (place,):
            row["tag"] = say("You")
        if room.seating.seats[place].stand_in and room.in_play:
            row["emblem"] = emblems.emblem(row["emblem"]["colour"], here.kind.stand_in)


def _picker(here: OpenRoom) -> list[Control]:
    def react(kind: str) -> None:
        here.picking_reaction = False
        here.ask("react", reaction=kind)

    if not here.picking_reaction:
        return []
    return [control(f"react-{kind}", name(), partial(react, kind), icon=kind) for kind, name in words.REACTIONS.items()]


def _react(here: OpenRoom) -> Control:
    def switch() -> None:
        here.picking_reaction = not here.picking_reaction

    picking = here.picking_reaction
    usable = only_if(picking or not here.connection.is_down, switch)
    # Translators: a button that offers a few faces to send to the other players.
    return control("react", say("React"), usable, icon="close" if picking else "smile", pressed=picking)


def _stand_in_action(here: OpenRoom, room: Room) -> Control | None:
    seats = room.seating.seats
    if room.in_play and here.places and seats[here.places[0]].stand_in:
        return control("take-back", say("Take your seat back"), partial(here.ask, "take_back"), tone="primary")
    for place, allowed_at in here.absent_places().items():
        if allowed_at <= here.connection.server_now:
            label = say("Let a computer play for {name}", name=seats[place].name)
            return control(f"stand-in-{seats[place].id}", label, partial(here.ask, "stand_in", seat=seats[place].id))
    return None


def _line(here: OpenRoom, room: Room, place: int | None) -> Text:
    """`place` is whose turn it is, in a game in turns."""
    if not (here.places or here.is_host):
        return words.refusal(Why.FINISHED) if here.shows_the_end else say("The game has started, so you are watching.")
    if place is None:
        return words.room_name(here.saved.code)
    seat = room.seating.seats[place]
    if seat.stand_in:
        return say("A computer plays for {name}", name=seat.name)
    if place not in here.places:
        return say("{name} is playing", name=seat.name)
    return say("Your turn") if len(here.places) == 1 else say("Your turn, {name}", name=seat.name)

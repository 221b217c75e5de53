"""Everything that a phone can ask of a room, other than a move."""

from __future__ import annotations

from dataclasses import replace

from dicecup.rooms.refusals import Why
from dicecup.server.names import BlockedNames
from dicecup.server.rooms import dealing, hosting, lobby, rematches
from dicecup.server.rooms import messages as m
from dicecup.server.rooms.errors import RoomRefusal
from dicecup.server.rooms.state import Draft

MOST_ENTRIES = 50_000
"""Past this, a room only finishes the game in play."""
REACTION_GAP = 1500
_NEEDED_TO_FINISH = ("stand_in", "take_back", "leave")


def carry_out(draft: Draft, secret_hash: str, request: m.Request, blocked: BlockedNames) -> None:
    """A request whose serial has been used changes nothing."""
    phone, action = draft.hidden.phone_with(secret_hash), request.action
    if phone and request.serial <= draft.hidden.phones[phone - 1].serial:
        return
    if draft.room.number >= MOST_ENTRIES and action.type not in _NEEDED_TO_FINISH:
        raise RoomRefusal(Why.TOO_LONG)
    if isinstance(action, m.Join):
        phone = lobby.join(draft, secret_hash, action.name, blocked)
    elif phone and action.type == "leave":
        _leave(draft, phone)
    elif phone is None or not draft.room.seating.belongs(phone):
        raise RoomRefusal(Why.NOT_YOUR_SEAT, "this phone has no seat in the room")
    elif isinstance(action, m.React):
        _react(draft, phone, action.reaction)
    elif request.match != (draft.room.match.id if draft.room.match else None):
        _after_the_game_has_gone(draft, phone, action)
    elif draft.room.match:
        _at_the_table(draft, phone, action)
    else:
        _in_the_lobby(draft, phone, action, blocked)
    if action.type in ("join", "rematch", "leave"):
        rematches.start_if_all_are_back(draft)
    draft.set_phone(phone, draft.hidden.phones[phone - 1]._replace(serial=request.serial))


def _after_the_game_has_gone(draft: Draft, phone: int, action: m.Action) -> None:
    """All who ask for a rematch get the same one. Once it has started, they watch."""
    if action.type not in ("rematch", "reopen"):
        raise RoomRefusal(Why.STARTED if draft.room.in_play else Why.NOT_NOW)
    if draft.room.match is None:
        rematches.ask(draft, phone, to_arrange=action.type == "reopen" and phone == draft.room.seating.host)


def _in_the_lobby(draft: Draft, phone: int, action: m.Action, blocked: BlockedNames) -> None:
    match action:
        case m.AddSeat():
            lobby.add(draft, phone, action.name, action.computer, blocked)
        case m.AboutSeat(type="remove"):
            lobby.remove(draft, phone, _place(draft, action.seat))
        case m.AboutSeat(type="move_up"):
            lobby.move_up(draft, phone, _place(draft, action.seat))
        case m.Rename():
            lobby.rename(draft, phone, _place(draft, action.seat), action.name, blocked)
        case m.SetRules():
            lobby.set_rules(draft, phone, action.game, action.options)
        case m.Plain(type="take_over"):
            hosting.take_over(draft, phone)
        case m.Plain(type="start"):
            if not draft.room.seating.may_start(phone):
                raise RoomRefusal(Why.NOT_HOST)
            dealing.start(draft)
        case _:
            raise RoomRefusal(Why.NOT_NOW, "the game has not started")


def _at_the_table(draft: Draft, phone: int, action: m.Action) -> None:
    match action:
        case m.AboutSeat(type="stand_in"):
            _stand_in(draft, phone, _place(draft, action.seat))
        case m.Plain(type="take_back"):
            _set_presence(draft, phone, stand_in=False)
        case m.Plain(type="rematch") if draft.room.finished:
            rematches.ask(draft, phone)
        case m.Plain(type="reopen") if draft.room.finished:
            lobby.require_host(draft, phone)
            rematches.ask(draft, phone, to_arrange=True)
        case _:
            raise RoomRefusal(Why.STARTED if draft.room.in_play else Why.FINISHED)


def _place(draft: Draft, seat_id: int) -> int:
    for place, seat in enumerate(draft.room.seating.seats):
        if seat.id == seat_id:
            return place
    raise RoomRefusal(Why.NOT_NOW, "that seat is no longer in the room")


def _react(draft: Draft, phone: int, reaction: str) -> None:
    """Reactions that come too fast are dropped."""
    known, places = draft.hidden.phones[phone - 1], draft.room.seating.places_of(phone)
    if places and draft.now - known.reacted_at >= REACTION_GAP:
        draft.set_phone(phone, known._replace(reacted_at=draft.now))
        draft.log("reaction", {"place": places[0], "reaction": reaction})


def _leave(draft: Draft, phone: int) -> None:
    """In a game the seats stay, for a computer to play."""
    if draft.room.match:
        _set_presence(draft, phone, stand_in=True, left=True)
    seating = draft.room.seating
    seats = tuple(seat for seat in seating.seats if seat.phone != phone or draft.room.match)
    sitting_out = tuple(seat for seat in seating.sitting_out if seat.phone != phone)
    draft.reseat(replace(seating, seats=seats, sitting_out=sitting_out).without_host(phone))


def _stand_in(draft: Draft, phone: int, place: int) -> None:
    seat, allowed_at = draft.room.seating.seats[place], draft.room.stand_in_at(place, phone)
    if seat.stand_in:  # somebody else asked first
        return
    if seat.phone is None or allowed_at is None or draft.now < allowed_at:
        raise RoomRefusal(Why.NOT_NOW, "that player has not kept the game waiting for long enough")
    _set_presence(draft, seat.phone, stand_in=True)


def _set_presence(draft: Draft, phone: int, *, stand_in: bool, left: bool = False) -> None:
    """Mark everyone on that phone as present, played by a stand-in, or gone."""
    seating = draft.room.seating
    seats = list(seating.seats)
    for place in seating.places_of(phone):
        if (seats[place].stand_in, seats[place].left) != (stand_in, left):
            seats[place] = replace(seats[place], stand_in=stand_in, left=left, back_at=0 if stand_in else draft.now)
    draft.reseat(replace(seating, seats=tuple(seats)).without_host(phone if stand_in else None))

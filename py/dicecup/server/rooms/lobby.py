"""Before a game: opening a room, joining it, and what the host arranges."""

from __future__ import annotations

from dataclasses import replace
from itertools import count

from dicecup.core.errors import DicecupError
from dicecup.core.record import FIVE_DICE, LONGEST_NAME
from dicecup.drop_dead.options import Options
from dicecup.rooms.refusals import Why
from dicecup.rooms.room import Room
from dicecup.rooms.seating import MOST_SEATS, Json, Seat, Seating, numbered
from dicecup.server import names
from dicecup.server.errors import Refusal
from dicecup.server.lookalikes import look_of
from dicecup.server.rooms.errors import RoomRefusal
from dicecup.server.rooms.messages import Open
from dicecup.server.rooms.state import Draft, Hidden, Phone

MOST_PHONES = 64
"""That may ever join one room, counting those that have left."""


def open_room(secret_hash: str, request: Open, blocked: names.BlockedNames, patience: int, now: int) -> Draft:
    host = Seat(1, _name_among((), request.name, blocked), phone=1)
    seating = Seating(request.game, _checked(request.game, request.options), (host,), 1, patience)
    entry = {"number": 1, "type": "lobby", "at": now, "seating": seating.to_dict()}
    return Draft(Room.opened(entry), Hidden((Phone(secret_hash),), seats_made=1), now, [entry])


def join(draft: Draft, secret_hash: str, name: str | None, blocked: names.BlockedNames) -> int:
    """The phone's number. One that has a seat already keeps it."""
    room, phone = draft.room, draft.hidden.phone_with(secret_hash)
    if phone and room.seating.places_of(phone):
        return phone
    if phone and draft.hidden.phones[phone - 1].removed:
        raise RoomRefusal(Why.REMOVED)
    if room.finished or room.seating.host is None:
        raise RoomRefusal(Why.FINISHED)
    if room.in_play:
        raise RoomRefusal(Why.STARTED)
    if phone is None:
        phone = len(draft.hidden.phones) + 1
        if phone > MOST_PHONES:
            raise RoomRefusal(Why.FULL)
        draft.set_phone(phone, Phone(secret_hash))
    _seat(draft, _name_among(room.seating.names, name, blocked), phone, None)
    return phone


def add(draft: Draft, phone: int, name: str | None, computer: str | None, blocked: names.BlockedNames) -> None:
    """Another person on this phone, or the host's computer."""
    if not draft.room.seating.takes_turns:
        raise RoomRefusal(Why.BAD_RULES, "Five Dice has no computers, and each player needs a phone of their own")
    if computer:
        require_host(draft, phone)
    _seat(draft, _name_among(draft.room.seating.names, name, blocked), None if computer else phone, computer)


def remove(draft: Draft, phone: int, place: int) -> None:
    """The host removes anyone, and a guest the people on their own phone."""
    seating = draft.room.seating
    seat = seating.seats[place]
    if seat.phone != phone:
        require_host(draft, phone)
    draft.reseat(with_seats(seating, tuple(other for other in seating.seats if other != seat)))
    if seat.phone and seat.phone != phone and not draft.room.seating.places_of(seat.phone):
        draft.set_phone(seat.phone, draft.hidden.phones[seat.phone - 1]._replace(removed=True))


def rename(draft: Draft, phone: int, place: int, name: str, blocked: names.BlockedNames) -> None:
    seating = draft.room.seating
    if place not in seating.places_of(phone):
        raise RoomRefusal(Why.NOT_YOUR_SEAT)
    seats, others = list(seating.seats), seating.names[:place] + seating.names[place + 1 :]
    seats[place] = replace(seats[place], name=_name_among(others, name, blocked))
    draft.reseat(replace(seating, seats=tuple(seats)))


def move_up(draft: Draft, phone: int, place: int) -> None:
    """Move a seat up one place. The order decides who starts, and who are partners."""
    require_host(draft, phone)
    seats = list(draft.room.seating.seats)
    seats.insert(max(0, place - 1), seats.pop(place))
    draft.reseat(replace(draft.room.seating, seats=tuple(seats)))


def set_rules(draft: Draft, phone: int, options: Json) -> None:
    require_host(draft, phone)
    seating = draft.room.seating
    draft.reseat(replace(seating, options=_checked(seating.game, options)))


def require_host(draft: Draft, phone: int) -> None:
    if draft.room.seating.host != phone:
        raise RoomRefusal(Why.NOT_HOST)


def with_seats(seating: Seating, seats: tuple[Seat, ...]) -> Seating:
    """The seating with these seats. If the host has gone, the phone that joined next is the host."""
    present = [seat.phone for seat in seats if seat.phone and not seat.stand_in]
    return replace(seating, seats=seats, host=seating.host if seating.host in present else min(present, default=None))


def _seat(draft: Draft, name: str, phone: int | None, computer: str | None) -> None:
    seating = draft.room.seating
    if len(seating.seats) >= MOST_SEATS:
        raise RoomRefusal(Why.FULL)
    draft.hidden = replace(draft.hidden, seats_made=draft.hidden.seats_made + 1)
    seat = Seat(draft.hidden.seats_made, name, phone, computer)
    draft.reseat(replace(seating, seats=(*seating.seats, seat)))


def _name_among(others: tuple[str, ...], wanted: str | None, blocked: names.BlockedNames) -> str:
    if wanted is None:
        return next(name for name in map(numbered, count(len(others) + 1)) if name not in others)
    return _unlike(others, _allowed(wanted, blocked))


def _allowed(name: str, blocked: names.BlockedNames) -> str:
    try:
        shown = names.normalised(name)
        blocked.check(shown)
    except Refusal as refusal:
        raise RoomRefusal(Why.BAD_NAME, str(refusal)) from None
    return shown


def _unlike(others: tuple[str, ...], name: str) -> str:
    """A second Ann becomes "Ann 2"."""
    taken, numbers, unique = set(map(look_of, others)), count(2), name
    while look_of(unique) in taken:
        unique = f"{name[: LONGEST_NAME - 2].rstrip()} {next(numbers)}"
    return unique


def _checked(game: str, options: Json) -> Json:
    if game == FIVE_DICE:
        if options:
            raise RoomRefusal(Why.BAD_RULES, "Five Dice has no options")
        return {}
    try:
        chosen = Options.from_dict(options)
    except DicecupError as error:
        raise RoomRefusal(Why.BAD_RULES, error.cause) from None
    return {name: value for name in options if (value := getattr(chosen, name))}

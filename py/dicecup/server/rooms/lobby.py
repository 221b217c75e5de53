"""Before a game: opening a room, joining it, and what the host arranges."""

from __future__ import annotations

from dataclasses import replace
from itertools import count

from dicecup.core.errors import DicecupError
from dicecup.core.record import LONGEST_NAME
from dicecup.games import kind_named
from dicecup.rooms.refusals import Why
from dicecup.rooms.room import Room
from dicecup.rooms.seating import Json, Seat, Seating, numbered
from dicecup.server import names
from dicecup.server.errors import Refusal
from dicecup.server.lookalikes import look_of
from dicecup.server.rooms import rematches
from dicecup.server.rooms.errors import RoomRefusal
from dicecup.server.rooms.messages import Open
from dicecup.server.rooms.state import Draft, Hidden, Phone

MOST_PHONES = 64
"""That may ever join one room, counting those that have left."""


def open_room(secret_hash: str, request: Open, blocked: names.BlockedNames, patience: int, now: int) -> Draft:
    host = Seat(1, _name_among((), request.name, blocked), phone=1)
    seating = _with_rules(Seating(request.game, {}, (host,), 1, patience), request.game, request.options)
    entry = {"number": 1, "type": "lobby", "at": now, "seating": seating.to_dict()}
    return Draft(Room.opened(entry), Hidden((Phone(secret_hash),), seats_made=1), now, [entry])


def join(draft: Draft, secret_hash: str, name: str | None, blocked: names.BlockedNames) -> int:
    """The phone's number. One that has a seat already keeps it. After a game, this joins the next."""
    room, phone = draft.room, draft.hidden.phone_with(secret_hash)
    if phone and room.seating.places_of(phone):
        return phone
    if phone and draft.hidden.phones[phone - 1].removed:
        raise RoomRefusal(Why.REMOVED)
    if room.seating.host is None and phone is None:
        raise RoomRefusal(Why.FINISHED)
    if room.in_play:
        raise RoomRefusal(Why.STARTED)
    if phone is None:
        phone = len(draft.hidden.phones) + 1
        if phone > MOST_PHONES:
            raise RoomRefusal(Why.FULL)
        draft.set_phone(phone, Phone(secret_hash))
    rematches.ask(draft, phone)
    if not draft.room.seating.places_of(phone):
        _seat(draft, name, phone, None, blocked)
    return phone


def add(draft: Draft, phone: int, name: str | None, computer: str | None, blocked: names.BlockedNames) -> None:
    """Another person on this phone, or the host's computer."""
    seating = draft.room.seating
    if seating.is_race:
        raise RoomRefusal(Why.BAD_RULES, "this game has no computers, and each player needs a phone of their own")
    if computer is not None:
        require_host(draft, phone)
        if computer not in seating.kind.computers:
            raise RoomRefusal(Why.BAD_RULES, f"this game's computers are: {', '.join(seating.kind.computers)}")
    _seat(draft, name, None if computer else phone, computer, blocked)


def remove(draft: Draft, phone: int, place: int) -> None:
    """The host removes anyone, and a guest the people on their own phone. A host with no seat is still the host."""
    seating = draft.room.seating
    seat = seating.seats[place]
    if seat.phone != phone:
        require_host(draft, phone)
    draft.reseat(replace(seating, seats=tuple(other for other in seating.seats if other != seat)))
    if seat.phone and seat.phone != phone and not draft.room.seating.places_of(seat.phone):
        draft.set_phone(seat.phone, draft.hidden.phones[seat.phone - 1]._replace(removed=True))


def rename(draft: Draft, phone: int, place: int, name: str, blocked: names.BlockedNames) -> None:
    seating = draft.room.seating
    if place not in seating.places_of(phone):
        raise RoomRefusal(Why.NOT_YOUR_SEAT)
    seats = list(seating.seats)
    others = tuple(seat.name for seat in (*seats, *seating.sitting_out) if seat != seats[place])
    seats[place] = replace(seats[place], name=_name_among(others, name, blocked))
    draft.reseat(replace(seating, seats=tuple(seats)))


def move_up(draft: Draft, phone: int, place: int) -> None:
    """Move a seat up one place. The order decides who starts, and who are partners."""
    require_host(draft, phone)
    seats = list(draft.room.seating.seats)
    seats.insert(max(0, place - 1), seats.pop(place))
    draft.reseat(replace(draft.room.seating, seats=tuple(seats)))


def set_rules(draft: Draft, phone: int, game: str | None, options: Json) -> None:
    """Nobody has asked for a rematch by other rules, so it no longer starts by itself."""
    require_host(draft, phone)
    seating = draft.room.seating
    draft.reseat(replace(_with_rules(seating, game or seating.game, options), rematch=()))


def require_host(draft: Draft, phone: int) -> None:
    if draft.room.seating.host != phone:
        raise RoomRefusal(Why.NOT_HOST)


def _seat(draft: Draft, name: str | None, phone: int | None, computer: str | None, blocked: names.BlockedNames) -> None:
    seating = draft.room.seating
    if seating.is_full:
        raise RoomRefusal(Why.FULL)
    taken = tuple(seat.name for seat in (*seating.seats, *seating.sitting_out))
    draft.hidden = replace(draft.hidden, seats_made=draft.hidden.seats_made + 1)
    seat = Seat(draft.hidden.seats_made, _name_among(taken, name, blocked), phone, computer)
    draft.reseat(replace(seating, seats=(*seating.seats, seat), host=seating.host or phone))


def _with_rules(seating: Seating, game: str, options: Json) -> Seating:
    """The options are tried on a full table, since the players may be yet to come. Those not set are left out."""
    tidied = {name: value.strip().lower() if isinstance(value, str) else value for name, value in options.items()}
    try:
        kind = kind_named(game)
        ruled = replace(seating, game=game, options=tidied)
        full_table = tuple(Seat(number, numbered(number), number) for number in range(1, ruled.most_seats + 1))
        replace(ruled, seats=full_table).start()
    except DicecupError as error:
        raise RoomRefusal(Why.BAD_RULES, error.cause) from None
    chosen = {name: value for name, value in tidied.items() if value and value != "off"}
    return replace(ruled, options=chosen, seats=_with_computers_from(kind.computers, seating.seats))


def _with_computers_from(characters: tuple[str, ...], seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Another game's computer becomes this game's strongest, or leaves if this game has none."""
    if not characters:
        return tuple(seat for seat in seats if seat.computer is None)
    return tuple(
        seat if seat.computer in (None, *characters) else replace(seat, computer=characters[-1]) for seat in seats
    )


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

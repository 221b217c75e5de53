"""Noticing that a lobby's host has gone without a word, so that a guest can take over."""

from __future__ import annotations

from dataclasses import replace

from dicecup.rooms.follower import LONGEST_WAIT
from dicecup.rooms.refusals import Why
from dicecup.rooms.room import Room
from dicecup.server.rooms.errors import RoomRefusal
from dicecup.server.rooms.state import Draft, Hidden, Stored

_NOTED_EVERY = 30_000
AWAY_AFTER = _NOTED_EVERY + 1000 * LONGEST_WAIT + 5000
"""Milliseconds. A host who is there asks again before this has passed."""


def is_time_to_note(stored: Stored, secret_hash: str, now: int) -> bool:
    """Whether this is the host asking, and the last sign of them is getting old."""
    room, hidden = stored.room, stored.hidden
    is_host = room.seating.host is not None and hidden.phone_with(secret_hash) == room.seating.host
    return is_host and _silence(room, hidden, now) >= _NOTED_EVERY


def note_host(draft: Draft) -> None:
    draft.hidden = replace(draft.hidden, host_seen_at=draft.now)


def is_away(room: Room, hidden: Hidden, now: int) -> bool:
    return _silence(room, hidden, now) >= AWAY_AFTER


def take_over(draft: Draft, phone: int) -> None:
    """The old host sits out, and needs one tap to have the seat back."""
    seating = draft.room.seating
    if not (seating.places_of(phone) and is_away(draft.room, draft.hidden, draft.now)):
        raise RoomRefusal(Why.NOT_NOW, "the host is still here")
    if phone != seating.host:
        seats = tuple(seat for seat in seating.seats if seat.phone != seating.host)
        gone = tuple(seat for seat in seating.seats if seat.phone == seating.host)
        draft.reseat(replace(seating, host=phone, seats=seats, sitting_out=seating.sitting_out + gone, rematch=()))


def _silence(room: Room, hidden: Hidden, now: int) -> int:
    """For how long guests have waited in the lobby with no change, and no sign of the host."""
    has_guests = any(seat.phone not in (None, room.seating.host) for seat in room.seating.seats)
    return now - max(room.at, hidden.host_seen_at) if has_guests and not room.match else 0

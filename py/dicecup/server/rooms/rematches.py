"""From one game to the next. A seat is taken only by asking for it, so nobody is dealt in while they are away."""

from __future__ import annotations

from dataclasses import replace

from dicecup.rooms.refusals import Why
from dicecup.rooms.seating import MOST_SEATS, Seating
from dicecup.server.rooms import dealing
from dicecup.server.rooms.errors import RoomRefusal
from dicecup.server.rooms.state import Draft

_MOST_SITTING_OUT = 2 * MOST_SEATS


def ask(draft: Draft, phone: int, *, to_arrange: bool = False) -> None:
    """Gives that phone its seats back in the next game's lobby, which the first to ask opens.

    With `to_arrange` the game waits for the host's Start, whoever is back.
    """
    seating = _after_game(draft.room.seating, phone) if draft.room.match else draft.room.seating
    seating = _with_seats_back(seating, phone)
    if to_arrange:
        seating = replace(seating, rematch=())
    if draft.room.match or seating != draft.room.seating:
        draft.log("lobby", {"seating": seating.to_dict()})


def start_if_all_are_back(draft: Draft) -> None:
    """If they are too few for the rules, it becomes an ordinary lobby, open to others."""
    seating = draft.room.seating
    has_people = any(seat.phone for seat in seating.seats)
    if seating.rematch and has_people and not seating.expected:
        try:
            dealing.start(draft)
        except RoomRefusal:
            draft.reseat(replace(seating, rematch=()))


def _after_game(seating: Seating, asker: int) -> Seating:
    """Only the computers stay seated. The next seat will go first, and nobody waits for those who were absent."""
    seats = (*seating.seats[1:], seating.seats[0])
    rematch = tuple(seat.id for seat in seats if not seat.stand_in or seat.phone == asker)
    staying = (seat for seat in seats if seat.phone and (not seat.left or seat.phone == asker))
    people = (replace(seat, stand_in=False, left=False) for seat in staying)
    sitting_out = (*seating.sitting_out, *people)[-_MOST_SITTING_OUT:]
    computers = tuple(seat for seat in seats if seat.computer)
    return replace(seating, seats=computers, sitting_out=sitting_out, rematch=rematch)


def _with_seats_back(seating: Seating, phone: int) -> Seating:
    """Each goes where the rematch has a place for it, or else last."""
    order = {seat_id: place for place, seat_id in enumerate(seating.rematch)}
    seats = list(seating.seats)
    for seat in seating.sitting_out_on(phone):
        later = (
            at for at, other in enumerate(seats) if order.get(other.id, MOST_SEATS) > order.get(seat.id, MOST_SEATS)
        )
        seats.insert(next(later, len(seats)), seat)
    if len(seats) > max(seating.most_seats, len(seating.seats)):
        raise RoomRefusal(Why.FULL)
    sitting_out = tuple(seat for seat in seating.sitting_out if seat.phone != phone)
    return replace(seating, seats=tuple(seats), sitting_out=sitting_out).without_host(None)

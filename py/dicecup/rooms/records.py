"""A room's game, as a record for a table and for the history."""

from __future__ import annotations

from dataclasses import replace

from dicecup.core.chance import SeededDice, commitment
from dicecup.core.details import Details
from dicecup.core.errors import BadRecord, DicecupError
from dicecup.core.moves import Roll
from dicecup.core.record import Record
from dicecup.core.replay import steps
from dicecup.rivals import RivalsGame, with_rivals
from dicecup.rooms.match import Match, Moves
from dicecup.rooms.room import Room


def record_so_far(match: Match, place: int, moves: Moves, own_seats: tuple[int, ...]) -> Record:
    """In a game in turns it is the same for every place. The seed is known only once the game has ended."""
    seating = match.seating
    details = Details(
        match.id,
        "shared" if seating.is_race else "standard",
        match.started_at,
        match.finished_at,
        seed=match.seed,
        bots=() if seating.is_race else tuple(seat.computer for seat in seating.seats),
        stand_ins=match.stand_ins_at_table(place),
    )
    extra = details.to_dict() | {"room": {"commit": match.commit}}
    if not seating.is_race:
        unnamed = [seat.unnamed for seat in seating.seats]
        extra |= {"emblems": seating.arrivals, "unnamed": unnamed, "own_seats": list(own_seats)}
    return replace(seating.record(moves), extra=extra)


def record_of(room: Room, place: int, own_seats: tuple[int, ...] = ()) -> Record:
    """The finished game. A race's record is that place's own game, with the others' as its rivals."""
    match = room.match
    if match is None or match.finished_at is None:
        raise BadRecord("the game is not finished")
    record = record_so_far(match, place, match.play_of(place).moves, own_seats)
    if match.seating.is_race:
        # History keeps a score against each name, and the next room's "Player 2" is somebody else.
        unnamed = {seat.name for seat in match.seating.seats if seat.unnamed}
        return with_rivals(
            record, (game._replace(name="") if game.name in unnamed else game for game in rivals_of(match, place))
        )
    return record


def rivals_of(match: Match, place: int) -> list[RivalsGame]:
    """In a race, the games of all but that place, as far as they can be seen."""
    return [
        RivalsGame(seat.name, match.finished_at or 0, False, play.moves, match.stand_ins[other])
        for other, (seat, play) in enumerate(zip(match.seating.seats, match.plays, strict=True))
        if other != place
    ]


def dealt_as_promised(room: Room) -> bool:
    """Whether the revealed seed is the one committed to at the start, and gives every face thrown."""
    match = room.match
    if match is None or match.seed is None or commitment(match.seed) != match.commit:
        return False
    dice, start = SeededDice(match.seed), match.seating.start()
    every_step = (step for play in match.plays for step in steps(start, play.moves))
    try:
        return all(
            move.faces == dice.faces(before.next_throw()) for before, move, _ in every_step if isinstance(move, Roll)
        )
    except DicecupError:
        return False

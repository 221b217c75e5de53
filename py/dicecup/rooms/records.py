"""A room's finished game, as a record for the history."""

from __future__ import annotations

from dataclasses import replace

from dicecup.core.chance import commitment
from dicecup.core.details import Details
from dicecup.core.errors import BadRecord
from dicecup.core.record import Record
from dicecup.rooms.games import Moves, OneTable
from dicecup.rooms.room import Room


def record_so_far(room: Room, place: int, moves: Moves) -> Record:
    """In a game in turns it is the same for every place. The seed is known only once the game has ended."""
    match, seating = room.match, room.seating
    assert match
    play, times = match.play, (match.started_at, match.finished_at)
    if isinstance(play, OneTable):
        details = Details(match.id, "standard", *times, match.seed, bots=tuple(s.computer for s in seating.seats))
        extra = details.to_dict() | {"emblems": seating.arrivals, "room": {"commit": match.commit}}
        return Record(seating.game, moves, seating.names, seating.options, extra)
    details = Details(f"{match.id}-{place}", "shared", *times, match.seed, hinted=play.cards[place].helped)
    shared = {
        "commit": match.commit,
        "players": list(seating.names),
        "totals": [each.position.total for each in play.cards],
        "cards": [list(each.moves) for each in play.cards],
    }
    return Record(seating.game, moves, extra=details.to_dict() | {"room": shared})


def record_of(room: Room, place: int, own_seats: tuple[int, ...] = ()) -> Record:
    if room.match is None or room.match.finished_at is None:
        raise BadRecord("the game is not finished")
    play = room.match.play
    record = record_so_far(room, place, play.moves if isinstance(play, OneTable) else play.cards[place].moves)
    return replace(record, extra={**record.extra, "own_seats": list(own_seats)})


def dealt_as_promised(room: Room) -> bool:
    """Whether the revealed seed is the one committed to at the start, and gives every face thrown."""
    match = room.match
    if match is None or match.seed is None or commitment(match.seed) != match.commit:
        return False
    try:
        match.play.check_dice(room.seating, match.seed)
    except BadRecord:
        return False
    return True

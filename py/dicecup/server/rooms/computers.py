"""Computer players and stand-ins. They move when a phone that follows the room finds their turn due, so there is
no timer to lose in a restart, or to agree on between processes."""

from __future__ import annotations

from threading import Lock

from dicecup.core.replay import final
from dicecup.rooms.room import Room
from dicecup.server.rooms import dealing
from dicecup.server.rooms.state import Draft

_RACE_TURNS_IN_PATIENCE = 15  # a turn every 4 s, which leaves the player time to come back
_one_at_a_time = Lock()  # the engine's caches were not written for threads


def next_turn(room: Room) -> tuple[int, int] | None:
    """When a computer next plays a turn, and for which place."""
    match, seating = room.match, room.seating
    if match is None:
        return None
    places = [place for place in match.awaited if seating.seats[place].plays_itself]
    pause = seating.patience // _RACE_TURNS_IN_PATIENCE
    due = ((match.play_of(place).waiting_since + pause if seating.is_race else 0, place) for place in places)
    return min(due, default=None)


def play_turn(draft: Draft) -> None:
    """Plays one turn to its end, if one is due."""
    due, match, kind = next_turn(draft.room), draft.room.match, draft.room.seating.kind
    if due is None or match is None or due[0] > draft.now:
        return
    place = due[1]
    character = draft.room.seating.seats[place].computer or kind.stand_in
    start, moves = match.play_of(place).position, list(draft.hidden.hands[place])
    position = final(start, moves)
    with _one_at_a_time:
        while position.turns_played == start.turns_played:
            for text in kind.computer_moves(position, character):
                move = dealing.dealt(draft, position, text)
                position = position.after(move)
                moves.append(str(move))
    dealing.log_played(draft, place, moves, by_computer=True)

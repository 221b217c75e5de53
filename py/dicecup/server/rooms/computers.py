"""Computer players and stand-ins. They move when a phone that follows the room finds their turn due, so there is
no timer to lose in a restart, or to agree on between processes."""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from threading import Lock

from dicecup.cards.coach import Coach, move_for
from dicecup.core.moves import Bank, Move
from dicecup.core.replay import final
from dicecup.drop_dead import bots
from dicecup.rooms.games import OneTable, OwnCards
from dicecup.rooms.room import Room
from dicecup.server.rooms import dealing
from dicecup.server.rooms.state import Draft

_STAND_IN = "sharp"
_CARD_TURNS_IN_PATIENCE = 15  # a turn every 4 s, which leaves the player time to come back
_one_at_a_time = Lock()  # the engine's caches were not written for threads


def next_turn(room: Room) -> tuple[int, int] | None:
    """When a computer next plays a turn, and for which place."""
    if room.match is None:
        return None
    play, due = room.match.play, []
    for place, seat in enumerate(room.seating.seats):
        if seat.plays_itself and (since := play.awaited_since(place)) is not None:
            pause = room.seating.patience // _CARD_TURNS_IN_PATIENCE
            due.append((0 if isinstance(play, OneTable) else since + pause, place))
    return min(due, default=None)


def play_turn(draft: Draft) -> None:
    """Plays one turn to its end, if one is due."""
    due, match = next_turn(draft.room), draft.room.match
    if due is None or match is None or due[0] > draft.now:
        return
    with _one_at_a_time:
        if isinstance(match.play, OneTable):
            _play_at_table(draft, match.play, due[1])
        else:
            _play_on_card(draft, match.play, due[1])


def _play_at_table(draft: Draft, play: OneTable, place: int) -> None:
    character = draft.room.seating.seats[place].computer or _STAND_IN
    position, moves = play.position, []
    while position.turns_played == play.position.turns_played:
        move = Bank() if bots.decide(position, character) == "bank" else dealing.throw(draft, position)
        position = position.after(move)
        moves.append(str(move))
    dealing.log_moves(draft, place, moves, by_computer=True)


def _play_on_card(draft: Draft, play: OwnCards, place: int) -> None:
    """Play one turn as the coach would. A weaker stand-in would let rivals spoil a leader's card."""
    card, moves = play.cards[place], list(draft.hidden.hands[place])
    position = final(card.position, moves)
    throw_next = not moves
    while position.turns_played == card.turns_played:
        move: Move = dealing.throw(draft, position) if throw_next else move_for(position, _coach().choices(position)[0])
        position, throw_next = position.after(move), not throw_next
        moves.append(str(move))
    dealing.log_turn(draft, play, place, moves, by_computer=True)


@cache
def _coach() -> Coach:
    return Coach(files("dicecup.cards").joinpath("simple.bin").read_bytes())

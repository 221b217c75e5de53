"""Starting a game, throwing for its players, and revealing the seed at its end."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from dicecup.core.chance import SeededDice, commitment, new_seed
from dicecup.core.errors import DicecupError, IllegalMove
from dicecup.core.moves import ROLL, Move, Roll, parse_move
from dicecup.core.replay import final
from dicecup.core.rules import Rules
from dicecup.rooms.match import Match
from dicecup.rooms.refusals import Why
from dicecup.rooms.seating import Json
from dicecup.server.rooms import messages
from dicecup.server.rooms.errors import RoomRefusal
from dicecup.server.rooms.state import Draft


def start(draft: Draft) -> None:
    """With those who are seated. A host who is sitting out would be missed in the game, so another takes over."""
    seating = replace(draft.room.seating, rematch=())
    try:
        seating.start()
    except DicecupError as error:
        raise RoomRefusal(Why.BAD_RULES, error.cause) from None
    if seating.sitting_out_on(seating.host):
        seating = seating.without_host(seating.host)
    seed = new_seed()
    draft.hidden = replace(draft.hidden, seed=seed, hands=((),) * len(seating.seats))
    draft.log("started", {"seating": seating.to_dict(), "id": new_seed(), "commit": commitment(seed)})


def move(draft: Draft, secret_hash: str, request: messages.Move) -> None:
    """Makes the move if it is the next one. A repeat, or a move that lost a race, changes nothing."""
    room, match, phone = draft.room, draft.room.match, draft.hidden.phone_with(secret_hash)
    places = room.seating.places_of(phone)
    if not places:
        raise RoomRefusal(Why.NOT_YOUR_SEAT, "this phone has no seat in the room")
    if match is None or match.id != request.match:
        return
    made = sum(map(len, match.play_of(places[0]).seen)) + len(draft.hidden.hands[places[0]])
    if request.number <= made:
        return
    if request.number > made + 1:
        raise RoomRefusal(Why.AHEAD, f"the next move is number {made + 1}")
    if not match.awaited:
        raise RoomRefusal(Why.FINISHED)
    if not set(places) & set(match.awaited):
        raise RoomRefusal(Why.NOT_YOUR_SEAT, "it is another seat's turn")
    place = room.place_to_move(phone)
    if place is None:
        raise RoomRefusal(Why.NOT_NOW, "a computer plays for this seat until it is taken back")
    try:
        _play(draft, match, place, request.move)
    except DicecupError as error:
        raise RoomRefusal(Why.ILLEGAL_MOVE, error.cause) from None


def dealt(draft: Draft, position: Rules, text: str) -> Move:
    """The move that a player names, with the faces of a roll. Nobody but the server picks those."""
    if text == ROLL:
        return Roll(SeededDice(draft.hidden.seed).faces(position.next_throw()))
    choice = parse_move(text)
    position.after(choice)  # the rules know best why a move is refused
    if str(choice) not in position.legal_moves:
        raise IllegalMove('a move is "roll" or a choice: the server throws the dice')
    return choice


def log_played(draft: Draft, place: int, moves: Sequence[str], *, by_computer: bool) -> None:
    """Moves for all to see, or in a race a whole turn."""
    assert draft.room.match
    told = _sealed(draft.room.match, place, moves) if draft.room.seating.is_race else {"moves": list(moves)}
    _set_hand(draft, place, ())
    draft.log("played", {"place": place, "by_computer": by_computer, **told})
    if not draft.room.match.awaited:
        draft.log("finished", {"seed": draft.hidden.seed})


def _play(draft: Draft, match: Match, place: int, text: str) -> None:
    """A choice comes with the throw that follows it, so that a phone can take it back until then.

    Only a choice that passes the dice on, or ends the game, comes alone.
    """
    is_race, moves = match.seating.is_race, list(draft.hidden.hands[place])
    position = final(match.play_of(place).position, moves)
    for each in (text,) if text == ROLL else (text, ROLL):
        turn, made = position.turns_played, dealt(draft, position, each)
        position = position.after(made)
        moves.append(str(made))
        if position.turns_played > turn:
            log_played(draft, place, moves, by_computer=False)
            if position.finished or not is_race:
                return
            moves = []
    if is_race:
        _set_hand(draft, place, moves)
    else:
        log_played(draft, place, moves, by_computer=False)


def _sealed(match: Match, place: int, moves: Sequence[str]) -> Json:
    """A race's turn, with that turn of each rival's, for those who have played it. A watcher could be a player's
    second tab, so watchers get it only once everyone has."""
    turn = match.plays[place].turns_played
    sealed = [list(play.seen[turn]) if turn < play.turns_played else [] for play in match.plays]
    sealed[place] = list(moves)
    if all(sealed):
        return {"sealed": sealed}
    phones = [seat.phone for seat, played in zip(match.seating.seats, sealed, strict=True) if played]
    return {"sealed": sealed, "for": phones}


def _set_hand(draft: Draft, place: int, hand: Sequence[str]) -> None:
    hands = draft.hidden.hands
    draft.hidden = replace(draft.hidden, hands=(*hands[:place], tuple(hand), *hands[place + 1 :]))

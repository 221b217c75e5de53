"""Starting a game, throwing for its players, and revealing the seed at its end."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from dicecup.core.chance import SeededDice, commitment, new_seed
from dicecup.core.errors import DicecupError, IllegalMove
from dicecup.core.moves import Hold, Roll, Score, parse_move
from dicecup.core.replay import final
from dicecup.core.rules import Rules
from dicecup.drop_dead.rules import DropDead
from dicecup.rooms.games import OneTable, OwnCards
from dicecup.rooms.refusals import Why
from dicecup.rooms.seating import Json, Seating
from dicecup.server.rooms.errors import RoomRefusal
from dicecup.server.rooms.messages import Move
from dicecup.server.rooms.state import Draft


def check_playable(seating: Seating) -> None:
    if not seating.takes_turns:
        if len(seating.seats) < 2:
            raise RoomRefusal(Why.BAD_RULES, "a room needs two players")
        return
    try:
        DropDead.start(seating.names, seating.options)
    except DicecupError as error:
        raise RoomRefusal(Why.BAD_RULES, error.cause) from None


def start(draft: Draft, seating: Seating) -> None:
    check_playable(seating)
    seed = new_seed()
    draft.hidden = replace(draft.hidden, seed=seed, hands=((),) * len(seating.seats))
    draft.log("started", {"seating": seating.to_dict(), "id": new_seed(), "commit": commitment(seed)})


def move(draft: Draft, secret_hash: str, request: Move) -> None:
    """Makes the move if it is the next one. A repeat, or a move that lost a race, changes nothing."""
    room = draft.room
    places = room.seating.places_of(draft.hidden.phone_with(secret_hash))
    if not places:
        raise RoomRefusal(Why.NOT_YOUR_SEAT, "this phone has no seat in the room")
    if room.match is None or room.match.id != request.match:
        return
    play = room.match.play
    if isinstance(play, OneTable):
        place, made = play.position.to_move, len(play.moves)
    else:
        place = places[0]
        made = len(play.cards[place].moves) + len(draft.hidden.hands[place])
    if request.number <= made:
        return
    if request.number > made + 1:
        raise RoomRefusal(Why.AHEAD, f"the next move is number {made + 1}")
    if place is None:
        raise RoomRefusal(Why.FINISHED)
    if place not in places:
        raise RoomRefusal(Why.NOT_YOUR_SEAT, "it is another seat's turn")
    if room.seating.seats[place].stand_in:
        raise RoomRefusal(Why.NOT_NOW, "a computer plays for this seat until it is taken back")
    try:
        if isinstance(play, OneTable):
            _move_at_table(draft, play, place, request.move)
        else:
            _move_on_card(draft, play, place, request.move)
    except DicecupError as error:
        raise RoomRefusal(Why.ILLEGAL_MOVE, error.cause) from None


def throw(draft: Draft, position: Rules) -> Roll:
    return Roll(SeededDice(draft.hidden.seed).faces(position.next_throw()))


def log_moves(draft: Draft, place: int, moves: Sequence[str], *, by_computer: bool) -> None:
    """Drop Dead: for all to see."""
    _log_played(draft, {"place": place, "by_computer": by_computer, "moves": list(moves)})


def log_turn(draft: Draft, play: OwnCards, place: int, moves: Sequence[str], *, by_computer: bool) -> None:
    """Five Dice: a finished turn, with that turn of each rival's, for those who have played it. A watcher could be a
    player's second tab, so watchers get it only once everyone has."""
    turn = play.cards[place].turns_played
    sealed = [list(card.seen[turn]) if turn < card.turns_played else [] for card in play.cards]
    sealed[place] = list(moves)
    details: Json = {"place": place, "by_computer": by_computer, "sealed": sealed}
    if not all(sealed):
        details["for"] = [seat.phone for seat, played in zip(draft.room.seating.seats, sealed, strict=True) if played]
    _set_hand(draft, place, ())
    _log_played(draft, details)


def _move_at_table(draft: Draft, play: OneTable, place: int, text: str) -> None:
    if text not in ("roll", "bank"):
        raise IllegalMove('a move is "roll" or "bank"')
    made = throw(draft, play.position) if text == "roll" else parse_move(text)
    play.position.after(made)  # refuses a bank that the rules forbid
    log_moves(draft, place, [str(made)], by_computer=False)


def _move_on_card(draft: Draft, play: OwnCards, place: int, text: str) -> None:
    """A hold or a box comes with the throw that follows it, so a box can be taken back until then."""
    hand = draft.hidden.hands[place]
    position = final(play.cards[place].position, hand)
    if text != "roll":
        choice = parse_move(text)
        if not isinstance(choice, Hold | Score):
            raise IllegalMove('a move is "roll", a hold or a box: the server throws the dice')
        position, hand = position.after(choice), (*hand, str(choice))
        if isinstance(choice, Score):
            log_turn(draft, play, place, hand, by_computer=False)
            hand = ()
            if position.finished:
                return
    _set_hand(draft, place, (*hand, str(throw(draft, position))))


def _set_hand(draft: Draft, place: int, hand: tuple[str, ...]) -> None:
    hands = draft.hidden.hands
    draft.hidden = replace(draft.hidden, hands=(*hands[:place], hand, *hands[place + 1 :]))


def _log_played(draft: Draft, details: Json) -> None:
    draft.log("played", details)
    if draft.room.match and draft.room.match.play.finished:
        draft.log("finished", {"seed": draft.hidden.seed})

"""The room's sheet during and after a game: the standings, the count of wins, and the way out."""

from __future__ import annotations

from itertools import accumulate

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import Cell, fold, grid, present, sheet, text
from dicecup.app.kit.controls import control
from dicecup.app.kit.words import NOTHING, Text, say, verbatim
from dicecup.app.rooms import lobby, words
from dicecup.app.rooms.visit import Visit
from dicecup.core.replay import final
from dicecup.five_dice.rules import FiveDice
from dicecup.rooms.games import Card, OwnCards
from dicecup.rooms.room import Room


def show(visit: Visit) -> None:
    def draw() -> wire.Sheet:
        label = say("Leave the room") if visit.places else say("Stop watching")
        return sheet(
            words.room_name(visit.ticket.code),
            *(standings(visit, visit.room) if visit.room else ()),
            fold(say("Invite someone to watch"), lobby.invitation(visit)),
            footer=[control("room-leave", label, lambda: _ask_to_leave(visit), icon="leave", tone="danger")],
        )

    visit.device.overlay.open(draw)


def standings(visit: Visit, room: Room) -> list[wire.Block]:
    seats = room.seating.seats
    if room.match is None or not isinstance(room.match.play, OwnCards):
        rows: list[list[Cell]] = [[verbatim(seat.name), seat.wins] for seat in seats]
        return [grid(say("Wins"), [say("Player"), say("Wins")], rows, "lr", visit.places), text(words.rules(room))]
    cards = room.match.play.cards
    order = sorted(range(len(seats)), key=lambda place: cards[place].position.total, reverse=True)
    rows = [
        [verbatim(seats[at].name), cards[at].turns_played, cards[at].position.total, seats[at].wins] for at in order
    ]
    head = [say("Player"), say("Turns"), say("Total"), say("Wins")]
    if visit.places:
        secrecy = say("All have the same dice, so a rival’s turn is counted here once you have played that turn too.")
    else:
        secrecy = say("All have the same dice, so a turn is counted here once everyone has played it.")
    return present(
        grid(say("Standings"), head, rows, "lrrr", [row for row, place in enumerate(order) if place in visit.places]),
        None if room.finished else text(secrecy, "quiet"),
        fold(say("Turn by turn"), _turn_by_turn(room.seating.names, cards)) if any(c.seen for c in cards) else None,
    )


def _turn_by_turn(names: tuple[str, ...], cards: tuple[Card, ...]) -> wire.Block:
    totals = [[after.total for after in accumulate(card.seen, final, initial=FiveDice())][1:] for card in cards]
    rows: list[list[Cell]] = [
        [turn + 1, *(each[turn] if turn < len(each) else NOTHING for each in totals)]
        for turn in range(max(map(len, totals)))
    ]
    head: list[Text] = [say("Turn"), *map(verbatim, names)]
    return grid(say("Totals after each turn"), head, rows, "l" + "r" * len(names))


def _ask_to_leave(visit: Visit) -> None:
    latest = visit.line.known.room
    if not (latest and latest.in_play and visit.line.known.places):
        visit.leave()
        return
    warning = say(
        "A computer will finish the game for you. You lose your seat, and the game will not be in your history."
    )
    visit.device.overlay.confirm(say("Leave the room?"), warning, yes=say("Leave"), no=say("Stay"), then=visit.leave)

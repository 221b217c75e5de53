"""How a room's players stand: their wins, and in Five Dice their totals as far as this phone may see them."""

from __future__ import annotations

from itertools import accumulate

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import Cell, fold, grid, player, present, text
from dicecup.app.kit.formats import with_commas, with_dots
from dicecup.app.kit.words import NOTHING, Text, number, plural, say, verbatim
from dicecup.app.rooms import words
from dicecup.app.table import emblems
from dicecup.core.replay import final
from dicecup.five_dice.rules import FiveDice
from dicecup.rooms.games import Card, OwnCards
from dicecup.rooms.room import Room


def emblem_at(room: Room, place: int) -> wire.Emblem:
    """A player keeps theirs when a rematch changes the order of play."""
    return emblems.emblem(room.seating.arrivals[place], room.seating.seats[place].computer)


def wins(room: Room) -> wire.Wins:
    """For Drop Dead's result. Those with no win are left out."""
    seats = room.seating.seats
    places = [place for place in _most_wins_first(room) if seats[place].wins]
    spoken = (plural("{name}: {n} win", "{name}: {n} wins", seats[at].wins, name=seats[at].name) for at in places)
    counts = [(emblem_at(room, place), seats[place].wins) for place in places]
    return {"title": say("Wins so far"), "label": with_commas(*spoken), "counts": counts}


def blocks(room: Room, own_places: tuple[int, ...]) -> list[wire.Block]:
    if room.match and isinstance(room.match.play, OwnCards):
        return _by_total(room, room.match.play.cards, own_places)
    return _by_wins(room, own_places)


def _most_wins_first(room: Room) -> list[int]:
    seats = room.seating.seats
    return sorted(range(len(seats)), key=lambda place: seats[place].wins, reverse=True)


def _by_wins(room: Room, own_places: tuple[int, ...]) -> list[wire.Block]:
    seats = room.seating.seats
    rows = [_row(room, at, own_places, [], words.count_of_wins(seats[at].wins)) for at in _most_wins_first(room)]
    return [*rows, text(words.rules(room), "quiet")]


def _by_total(room: Room, cards: tuple[Card, ...], own_places: tuple[int, ...]) -> list[wire.Block]:
    rows = []
    for place in sorted(range(len(cards)), key=lambda place: cards[place].position.total, reverse=True):
        card, won = cards[place], room.seating.seats[place].wins
        played = None if room.finished else plural("{n} turn played", "{n} turns played", card.turns_played)
        facts = [played, words.count_of_wins(won) if won else None]
        rows.append(_row(room, place, own_places, facts, number(card.position.total)))
    if own_places:
        secrecy = say("All have the same dice, so a rival’s turn is counted here once you have played that turn too.")
    else:
        secrecy = say("All have the same dice, so a turn is counted here once everyone has played it.")
    has_turns = any(card.seen for card in cards)
    return present(
        *rows,
        None if room.finished else text(secrecy, "quiet"),
        fold(say("Turn by turn"), _turn_by_turn(room.seating.names, cards)) if has_turns else None,
    )


def _row(room: Room, place: int, own_places: tuple[int, ...], facts: list[Text | None], score: Text) -> wire.Block:
    seat = room.seating.seats[place]
    about = with_dots(words.own_mark(place, own_places), *facts, words.absence(seat))
    return player(emblem_at(room, place), {"kind": "seat", "name": verbatim(seat.name), "about": about, "score": score})


def _turn_by_turn(names: tuple[str, ...], cards: tuple[Card, ...]) -> wire.Block:
    totals = [[after.total for after in accumulate(card.seen, final, initial=FiveDice())][1:] for card in cards]
    rows: list[list[Cell]] = [
        [turn + 1, *(each[turn] if turn < len(each) else NOTHING for each in totals)]
        for turn in range(max(map(len, totals)))
    ]
    # Translators: heads a column of the numbers 1 to 13.
    head: list[Text] = [say("Turn"), *map(verbatim, names)]
    return grid(say("Totals after each turn"), head, rows, "l" + "r" * len(names))

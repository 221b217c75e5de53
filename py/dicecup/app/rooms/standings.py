"""How a room's players stand: their wins, and in a race their totals as far as this phone may see them."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import player, present, text
from dicecup.app.kit.formats import with_commas, with_dots
from dicecup.app.kit.words import Text, number, plural, say, verbatim
from dicecup.app.rooms import words
from dicecup.app.rooms.open_room import OpenRoom
from dicecup.app.table import emblems
from dicecup.rooms.match import Match
from dicecup.rooms.room import Room


def emblem_at(room: Room, place: int) -> wire.Emblem:
    """A player keeps theirs when a rematch changes the order of play."""
    return emblems.emblem(room.arrivals[place], room.seating.seats[place].computer)


def wins(room: Room) -> wire.Wins:
    """For the result of a game in turns. Those with no win are left out."""
    seats = room.seating.seats
    places = [place for place in _most_wins_first(room) if seats[place].wins]
    spoken = (plural("{name}: {n} win", "{name}: {n} wins", seats[at].wins, name=seats[at].name) for at in places)
    counts = [(emblem_at(room, place), seats[place].wins) for place in places]
    return {"title": say("Wins so far"), "label": with_commas(*spoken), "counts": counts}


def blocks(here: OpenRoom, room: Room) -> list[wire.Block]:
    if room.match and room.seating.is_race:
        return _by_total(room, room.match, here.places)
    seats = room.seating.seats
    rows = [_row(room, at, here.places, [], words.count_of_wins(seats[at].wins)) for at in _most_wins_first(room)]
    return [*rows, text(words.rules(here.screens, room.seating), "quiet")]


def _most_wins_first(room: Room) -> list[int]:
    seats = room.seating.seats
    return sorted(range(len(seats)), key=lambda place: seats[place].wins, reverse=True)


def _by_total(room: Room, match: Match, own_places: tuple[int, ...]) -> list[wire.Block]:
    rows, totals = [], match.totals
    for place in sorted(range(len(totals)), key=totals.__getitem__, reverse=True):
        won = room.seating.seats[place].wins
        facts = [None if room.finished else words.turns_played(match, place), words.count_of_wins(won) if won else None]
        rows.append(_row(room, place, own_places, facts, number(totals[place])))
    secrecy = words.SEEN_BY_WATCHERS()
    if own_places:
        secrecy = say("All have the same dice, so a rival’s turn is counted here once you have played that turn too.")
    return present(
        *rows,
        *(text(note, "quiet") for note in words.computers_part(match)),
        None if room.finished else text(secrecy, "quiet"),
    )


def _row(room: Room, place: int, own_places: tuple[int, ...], facts: list[Text | None], score: Text) -> wire.Block:
    seat = room.seating.seats[place]
    about = with_dots(words.own_mark(place, own_places), *facts, words.absence(seat))
    return player(emblem_at(room, place), {"kind": "seat", "name": verbatim(seat.name), "about": about, "score": score})

"""How rooms are put into words."""

from __future__ import annotations

from dicecup.app.kit.formats import listed, sentences, with_commas, with_dots
from dicecup.app.kit.words import NOTHING, Text, phrase, plural, say, say_as
from dicecup.app.rooms.line import Line
from dicecup.drop_dead.options import Options
from dicecup.rooms.codes import in_halves
from dicecup.rooms.games import Card
from dicecup.rooms.refusals import Why
from dicecup.rooms.room import Room
from dicecup.rooms.seating import Seat

REACTIONS = {
    # Translators: a thumb held up, sent to the other players.
    "clap": phrase("Well played"),
    # Translators: a laughing face.
    "laugh": phrase("Ha!"),
    # Translators: an amazed face.
    "wow": phrase("Wow"),
    # Translators: a face that winces at bad luck.
    "ouch": phrase("Ouch"),
}
CHARACTERS = {
    "careful": (phrase("Careful bot"), phrase("Careful banks early.")),
    "bold": (phrase("Bold bot"), phrase("Bold banks late.")),
    # Translators: sharp means clever.
    "sharp": (phrase("Sharp bot"), phrase("Sharp plays to win.")),
}

_MOST_NAMES_LISTED = 2
_TOO_LATE = phrase("The game has moved on, so that was not done.")
_REFUSALS = {
    Why.WRONG_CODE: phrase("No room has that code. Check it with whoever invited you."),
    Why.EXPIRED: phrase("This room has expired, because nobody played in it for a long time."),
    Why.FULL: phrase("This room is full. You can stay and watch."),
    Why.STARTED: phrase("The game has already started."),
    Why.FINISHED: phrase("The game in this room has finished."),
    Why.REMOVED: phrase("The host has removed you from this room."),
    Why.BAD_NAME: phrase("That name cannot be used here. Try another, of up to 24 letters."),
    Why.BAD_RULES: phrase("No game can be played with these players and rules."),
    Why.NOT_HOST: phrase("Only the host can do that."),
    Why.NOT_YOUR_SEAT: _TOO_LATE,
    Why.NOT_NOW: _TOO_LATE,
    Why.ILLEGAL_MOVE: _TOO_LATE,
    Why.AHEAD: _TOO_LATE,
    Why.TOO_MANY_WATCHERS: phrase("Many are watching, so the game comes with a delay."),
    Why.TOO_MANY_GUESSES: phrase("Too many wrong codes have been tried from this network. Try again later."),
    Why.TOO_MANY_ROOMS: phrase("No more rooms can be opened just now. Try again later."),
    Why.TOO_LONG: phrase("This room has played all that it can hold. Invite everyone to a new one."),
}


def refusal(why: Why | None) -> Text:
    return _REFUSALS[why]() if why else say("This site’s server cannot do that.")


def trouble(line: Line) -> Text:
    if line.is_crowded and not line.known.places:
        return refusal(Why.TOO_MANY_WATCHERS)
    return say("Reconnecting…") if line.is_down else NOTHING


def room_name(code: str) -> Text:
    return say("Room {code}", code=in_halves(code)) if code else NOTHING


def about_seat(room: Room, place: int, own_places: tuple[int, ...]) -> list[Text | None]:
    seating = room.seating
    seat, count = seating.seats[place], len(seating.seats)
    has_partner = seating.options.get("teams") and count >= 4 and count % 2 == 0
    return [
        own_mark(place, own_places),
        # Translators: the player who opened the room and starts its games.
        say("Host") if seat is seating.host_seat else None,
        say_as("said of a player", "Goes first") if place == 0 and seating.takes_turns else None,
        # Translators: names this player's partner in Team Play.
        say("With {name}", name=seating.names[(place + count // 2) % count]) if has_partner else None,
        count_of_wins(seat.wins) if seat.wins else None,
    ]


def own_mark(place: int, own_places: tuple[int, ...]) -> Text | None:
    if place not in own_places:
        return None
    # Translators: marks the player's own row in a list of players.
    return say("You") if len(own_places) == 1 else say("This phone")


def absence(seat: Seat) -> Text | None:
    if seat.left:
        # Translators: under a player's name. They have gone from the room.
        return say("Has left")
    # Translators: under an absent player's name.
    return say("Played by a computer") if seat.stand_in else None


def count_of_wins(wins: int) -> Text:
    return plural("{n} win", "{n} wins", wins)


def waiting_for(names: list[str]) -> Text:
    if len(names) > _MOST_NAMES_LISTED:
        return plural("Waiting for {n} player", "Waiting for {n} players", len(names))
    return say("Waiting for {names}", names=listed(names)) if names else NOTHING


def rules(room: Room) -> Text:
    if not room.seating.takes_turns:
        return say("Everyone plays their own card with the same dice, at their own pace. It is not ranked.")
    options = Options.from_dict(room.seating.options)
    if options.rounds:
        ending = plural("{n} round", "{n} rounds", options.rounds)
    elif options.target:
        ending = say("Target {target}", target=options.target)
    elif options.knockout == "floor":
        ending = say("Rising floor, in steps of {points}", points=options.floor_step)
    else:
        ending = say("Lowest drops out")
    bankings = {"stake": say("Banking"), "safe": say("Banking, with nothing at stake")}
    return with_dots(
        ending,
        bankings.get(options.banking or ""),
        say("{face}s drop dead", face=options.poison) if options.poison else None,
        say("Team Play") if options.teams else None,
    )


def progress(name: str, card: Card) -> Text:
    return with_commas(
        plural("{name} has {n} point", "{name} has {n} points", card.position.total, name=name),
        # Translators: how many of a rival's turns are in that total so far.
        plural("{n} turn counted", "{n} turns counted", len(card.seen)),
        plural("{n} turn played", "{n} turns played", card.turns_played),
    )


def verdict(room: Room) -> Text:
    assert room.match
    names = [room.seating.names[place] for place in room.match.play.winners]
    return say("{name} wins", name=names[0]) if len(names) == 1 else say("{names} share the win", names=listed(names))


def wins(room: Room) -> Text:
    """The three players with the most wins. In a room of over three, those with none are left out."""
    seats = sorted(room.seating.seats, key=lambda seat: seat.wins, reverse=True)
    # Translators: a player and how many games they have won, as in "Wins: Ann 2, Bo 1".
    counts = [say("{name} {wins}", name=seat.name, wins=seat.wins) for seat in seats if seat.wins or len(seats) <= 3]
    return say("Wins: {counts}", counts=with_commas(*counts[:3]))


def seat_changes(before: Room, after: Room, phone: int | None) -> Text:
    """Sentences that say what has changed among the other players, such as who joined or left."""
    old = {seat.id: seat for seat in before.seating.seats}
    new = {seat.id: seat for seat in after.seating.seats}
    told = [say("{name} has left.", name=seat.name) for seat in old.values() if seat.id not in new and not seat.left]
    for seat in new.values():
        if seat.id not in old:
            told.append(say("{name} has joined.", name=seat.name))
        elif seat.stand_in != old[seat.id].stand_in and after.in_play and seat.phone != phone:
            is_back = say("{name} is back.", name=seat.name)
            told.append(say("A computer now plays for {name}.", name=seat.name) if seat.stand_in else is_back)
    return sentences(*told)

"""How rooms are put into words."""

from __future__ import annotations

from dicecup.app.kit.formats import listed, sentences, with_commas
from dicecup.app.kit.words import NOTHING, Phrase, Text, phrase, plural, say
from dicecup.app.rooms.connection import Connection
from dicecup.app.table import verdicts
from dicecup.app.table.games import AnyScreens
from dicecup.rooms.codes import in_halves
from dicecup.rooms.match import Match
from dicecup.rooms.refusals import Why
from dicecup.rooms.room import Room
from dicecup.rooms.seating import Seat, Seating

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
STARTED = phrase("The game has started.")
SEEN_BY_WATCHERS = phrase("All have the same dice, so a turn is counted here once everyone has played it.")

_MOST_NAMES_LISTED = 2
_TOO_LATE = phrase("The game has moved on, so that was not done.")
_REFUSALS: dict[str, Phrase] = {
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


def refusal(code: str) -> Text:
    return _REFUSALS[code]() if code in _REFUSALS else say("This site’s server cannot do that.")


def trouble(connection: Connection) -> Text:
    if connection.is_crowded and not connection.known.places:
        return refusal(Why.TOO_MANY_WATCHERS)
    return say("Reconnecting…") if connection.is_down else NOTHING


def room_name(code: str) -> Text:
    return say("Room {code}", code=in_halves(code)) if code else NOTHING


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


def who_is_ready(lobby: Room) -> Text:
    """For a result, while the next game's lobby is open."""
    names = [seat.name for seat in lobby.seating.seats if seat.phone]
    if not (lobby.seating.rematch and names):
        return say("The next game is being set up.")
    # Translators: those who have tapped Play again.
    return say("Ready for another: {names}", names=listed(names))


def rules(screens: AnyScreens, seating: Seating) -> Text:
    if seating.is_race:
        return say("Everyone plays their own card with the same dice, at their own pace. It is not ranked.")
    return screens.rules_in_words(seating.options)


def turns_played(match: Match, place: int) -> Text:
    return plural("{n} turn played", "{n} turns played", match.play_of(place).turns_played)


def verdict(match: Match) -> Text:
    return verdicts.verdict(match.seating.names, match.winners, match.stand_ins)


def computers_part(match: Match) -> list[Text]:
    return verdicts.computers_part(match.seating.names, match.stand_ins)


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
    staying = {*new, *(seat.id for seat in after.seating.sitting_out)}
    told = [
        say("{name} has left.", name=seat.name) for seat in old.values() if seat.id not in staying and not seat.left
    ]
    for seat in new.values():
        if seat.id not in old:
            told.append(say("{name} has joined.", name=seat.name))
        elif seat.stand_in != old[seat.id].stand_in and after.in_play and seat.phone != phone:
            is_back = say("{name} is back.", name=seat.name)
            told.append(say("A computer now plays for {name}.", name=seat.name) if seat.stand_in else is_back)
    return sentences(*told)

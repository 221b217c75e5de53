"""What a room makes of a game's result: everyone's verdict, and the way to the next game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import cast

from dicecup.app.kit import wire
from dicecup.app.kit.controls import control, only_if
from dicecup.app.kit.words import NOTHING, Text, plural, say
from dicecup.app.rooms import room_sheet, standings, words
from dicecup.app.rooms.open_room import OpenRoom
from dicecup.app.store.own_name import OwnName
from dicecup.rooms.match import Match
from dicecup.rooms.room import Room

_KEPT = ("scorepad", "review", "compare", "result-cards")
"""Of the game's own small buttons. The others would start or share a game outside the room."""


def share(view: wire.TableView, here: OpenRoom, room: Room, name: OwnName) -> None:
    assert room.match
    match, result = room.match, view["result"]
    again, is_ready = result["again"], result["again"].action is not None
    show_room = control("result-room", say("Standings"), only_if(is_ready, partial(room_sheet.show, here)), icon="pad")
    if not room.finished:
        _wait_for_rivals(view, here, match)
        result["more"], again.action = [show_room], None  # a review would show dice that a rival has yet to throw
        return
    if room.seating.is_race:
        _add_race(result, here.places, match)
        result["lines"].append(words.wins(room))
    if any(match.stand_ins):  # what the game says of the play would credit people with the computer's
        result["headline"], result["lines"] = words.verdict(match), words.computers_part(match)
    if "finale" in view:
        cast("wire.SeatedView", view)["finale"]["wins"] = standings.wins(room)
    if not here.was_dealt_fairly:
        result["lines"].append(say("The server’s dice were not the ones that it promised."))
    if following := here.next_game:
        result["lines"].append(say("A rematch has started.") if following.match else words.who_is_ready(following))

    can_go_on = is_ready and not here.connection.is_sending
    own = [each for each in result["more"] if each.id in _KEPT] if here.places else []
    if any(each.id == "compare" for each in own):  # it leads to the review
        own = [each for each in own if each.id != "review"]
    result["more"] = [*own, show_room]
    if here.is_host and not (following and following.match):
        reopen = only_if(can_go_on, partial(here.move_on, "reopen"))
        result["more"].append(control("setup", say("Setup"), reopen, icon="settings"))
    again.label, go_on = _way_on(here, name)
    again.action = (lambda _: go_on()) if can_go_on else None


def _wait_for_rivals(view: wire.TableView, here: OpenRoom, match: Match) -> None:
    result = view["result"]
    view["title"], result["proud"] = here.screens.title(), False  # the game is not over
    # Translators: all the boxes of the score card are filled.
    result["headline"] = say("Card complete")
    result["standing"] = words.waiting_for([match.seating.names[at] for at in match.awaited if at not in here.places])
    if any(match.stand_ins[place] for place in here.places):
        result["lines"] = words.computers_part(match)


def _add_race(result: wire.Result, own_places: tuple[int, ...], match: Match) -> None:
    result["headline"], result["winner"], result["figure"] = words.verdict(match), True, max(match.totals)
    result["proud"], result["standing"] = bool(set(match.winners) & set(own_places)), NOTHING
    if own_places and not result["proud"] and not match.stand_ins[own_places[0]]:
        result["standing"] = plural("You scored {n} point", "You scored {n} points", match.totals[own_places[0]])


def _way_on(here: OpenRoom, name: OwnName) -> tuple[Text, Callable[[], None]]:
    latest, phone = here.known.room, here.known.phone
    assert latest
    if here.next_game and latest.match:
        label = say("Play again") if latest.seating.places_of(phone) else say("Watch the rematch")
        return label, partial(here.move_on, None)
    if latest.seating.belongs(phone):
        is_rematch = latest.match or (latest.seating.rematch and here.room and latest.seating.game == here.kind.name)
        return say("Play again") if is_rematch else say("Go to the next game"), partial(here.move_on, "rematch")
    if here.next_game:
        return say("Go to the next game"), partial(here.move_on, None)
    if latest.seating.host is None or here.known.was_removed:
        return say("Play on this phone"), here.leave
    return say("Join the next game"), partial(here.move_on, "join", name=name.value.strip() or None)

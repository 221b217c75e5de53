"""A seat with no name is only a number in the log, so each phone calls it something in its own language."""

from __future__ import annotations

from dicecup.app.kit.names import as_seen
from dicecup.app.kit.words import Text, say
from dicecup.rooms.seating import Json, number_in


def player(number: int) -> Text:
    return say("Player {seat}", seat=number)


def in_own_words(entry: Json) -> Json:
    """The log's entry, with those names put in. A number stays where somebody has typed the same words."""
    if "seating" not in entry:
        return entry
    groups = {key: [dict(seat) for seat in entry["seating"].get(key, ())] for key in ("seats", "sitting_out")}
    seats = groups["seats"] + groups["sitting_out"]
    typed = {as_seen(seat["name"]) for seat in seats}
    computers = sum(seat["computer"] is not None for seat in seats)
    for seat in seats:
        number = number_in(seat["name"])
        if number is None:
            continue
        if seat["computer"] is None:
            name = player(number)
        else:
            name = say("Computer {seat}", seat=number) if computers > 1 else say("Computer")
        if as_seen(name) not in typed:
            seat["name"], seat["unnamed"] = name, number
    return entry | {"seating": entry["seating"] | groups}

"""A seat's row in the standings: who sits there, their total, and how they stand."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.formats import with_commas
from dicecup.app.kit.words import NOTHING, Phrase, Text, phrase, plural, say, verbatim
from dicecup.app.seats.table import AnySeatedTable

_TAGS: dict[str, Phrase] = {
    "winner": phrase("Winner"),
    # Translators: a small tag on a player who is knocked out.
    "out": phrase("Out"),
    # Translators: a small tag on the player whose turn it is.
    "playing": phrase("Playing"),
    # Translators: a small tag on the player whose turn comes next.
    "next": phrase("Next"),
    # Translators: a small tag on a player in a tie-break.
    "tied": phrase("Tied"),
}


def seat_rows(table: AnySeatedTable, playing: int | None) -> list[wire.SeatRow]:
    """Every seat's row, in a game in which each plays alone and nobody drops out."""
    totals, rows = table.state.totals, []
    for seat, total in enumerate(totals):
        look: wire.SeatState = "winner" if seat in table.state.winners else "playing" if seat == playing else "waiting"
        row = seat_row(table, seat, look)
        row["leads"] = total == max(totals) > 0 and len(totals) > 1 and not table.state.finished
        row["share"] = total / max(1, *totals)
        rows.append(row)
    return rows


def seat_row(table: AnySeatedTable, seat: int, look: wire.SeatState, tag: Text = NOTHING) -> wire.SeatRow:
    """For the game to fill in further. `tag` takes the place of the usual one for that look."""
    (name, computer), total = table.seats[seat], table.state.totals[seat]
    tag = tag or (_TAGS[look]() if look in _TAGS else NOTHING)
    # Translators: read aloud after the name of a player that is not a person.
    who = with_commas(verbatim(name), say("a computer") if computer else None)
    return {
        "name": verbatim(name),
        "label": with_commas(who, plural("{n} point", "{n} points", total), tag),
        "emblem": table.emblems[seat],
        "total": total,
        "state": look,
        "tag": tag,
        "in_danger": look == "tied",
        "team": NOTHING,
        "chance": NOTHING,
        "leads": False,
        "share": 0,
        "earned": [],
    }

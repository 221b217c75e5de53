"""The end of a game for several: who won, the podium, the race, and the next game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control
from dicecup.app.kit.formats import with_commas
from dicecup.app.kit.words import Text, say
from dicecup.app.seats import default_names
from dicecup.app.seats.race import Race
from dicecup.app.seats.table import AnySeatedTable, begin
from dicecup.app.table import emblems
from dicecup.app.table.records import new_details, with_details
from dicecup.app.table.result import add_result
from dicecup.app.table.tables import Tables
from dicecup.app.table.verdicts import verdict
from dicecup.core.record import Record


def add_finale(
    view: wire.StandingsView, table: AnySeatedTable, tables: Tables, race: Race, how: Text, more: list[Control]
) -> wire.Result:
    """Gives the result that it added, for the game to fill in further."""
    headline = verdict(table.record.players, table.state.winners, table.stand_ins)
    result = add_result(view, table, headline, how, lambda: _play_again(table, tables), more)
    result["winner"] = result["proud"] = True
    result["lines"] = [story] if (story := race.how_it_was_won()) else []
    view["finale"] = {"places": race.places(), "podium": race.podium(), "race": race.chart(), "wins": None}
    return result


def credit_achievements(view: wire.StandingsView, table: AnySeatedTable, earners: Mapping[str, set[int]]) -> None:
    """Write each new achievement under the seats that earned it, unless that is the whole table."""
    view["result"]["unlocked"] = []
    for name, seats in earners.items():
        title = table.achievements[name].title()
        if title not in table.unlocked:
            continue
        if len(seats) == len(table.seats) > 1:
            view["result"]["unlocked"].append(title)
            continue
        for row in (view["seats"][seat] for seat in seats):
            row["earned"].append(title)
            row["label"] = with_commas(row["label"], say("Unlocked: {titles}.", titles=title))


def _play_again(table: AnySeatedTable, tables: Tables) -> None:
    old = table.record
    details = new_details("real" if table.keypad else "standard", table.device.page.now)
    extra = {key: old.extra[key] for key in (emblems.RECORD_KEY, default_names.RECORD_KEY) if key in old.extra}
    record = Record(old.game, (), old.players, old.options, extra)
    begin(table.device, tables, with_details(record, replace(details, bots=table.details.bots)))

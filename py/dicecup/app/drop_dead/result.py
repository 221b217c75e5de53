"""The end of a game of Drop Dead."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from dicecup.app.drop_dead import links, review, scorepad, story
from dicecup.app.drop_dead.race import Race
from dicecup.app.drop_dead.table import DropDeadTable, begin
from dicecup.app.kit import wire
from dicecup.app.kit.controls import Action
from dicecup.app.kit.formats import with_commas
from dicecup.app.kit.words import Text, plural, say, say_as
from dicecup.app.table import emblems
from dicecup.app.table.records import new_details, with_details
from dicecup.app.table.result import add_result, button
from dicecup.app.table.tables import Tables
from dicecup.core.record import DROP_DEAD, Record
from dicecup.drop_dead.kind import earners


def add_to(
    view: wire.DropDeadView, table: DropDeadTable, tables: Tables, wins: wire.Wins | None, to_setup: Action
) -> None:
    device, race = table.device, Race(table.steps, table.emblems)
    more = [
        # Translators: a small button, to the points of every turn.
        button(table, "scorepad", say("Scorepad"), lambda: scorepad.show(table), "pad"),
        # Translators: a small button, to the analysis of a finished game.
        button(table, "review", say("Review"), lambda: review.show(device, table.played), "chart"),
    ]
    if links.can_share(table.details):
        share = partial(links.share, device, table.played)
        more.append(button(table, "share", say_as("small button", "Share"), share, "share"))
    result = add_result(view, table, story.verdict(table.state), _how(table), lambda: _play_again(table, tables), more)
    result["winner"] = result["proud"] = True
    result["lines"] = race.story()
    # Translators: a small button, back to choosing players and rules.
    result["more"].append(button(table, "setup", say("Setup"), to_setup, "settings"))
    view["finale"] = {"podium": race.podium(), "race": race.chart(), "wins": wins}
    if table.unlocked:
        result["unlocked"] = []
        _credit_achievements(view["seats"], table)


def _credit_achievements(rows: list[wire.SeatRow], table: DropDeadTable) -> None:
    """Write each new achievement under the players who earned it, who need not be the winners."""
    for name, seats in earners(table.record, table.details, table.state).items():
        title = table.achievements[name].title()
        if title in table.unlocked:
            for seat in seats:
                rows[seat]["earned"].append(title)
                rows[seat]["label"] = with_commas(rows[seat]["label"], say("Unlocked: {titles}.", titles=title))


def _how(table: DropDeadTable) -> Text:
    rounds, total = table.state.standings.round, table.kind.final_score(table.state)
    points = plural("{n} point", "{n} points", total)
    if table.steps[-1][0].standings.tie_break:
        return plural(
            "{points} in {n} round, and a tie-break", "{points} in {n} rounds, and a tie-break", rounds, points=points
        )
    # Translators: here and with a tie-break, {points} has its unit, as in “118 points”.
    return plural("{points} in {n} round", "{points} in {n} rounds", rounds, points=points)


def _play_again(table: DropDeadTable, tables: Tables) -> None:
    old = table.record
    details = new_details("real" if table.keypad else "standard", table.device.page.now)
    extra = {emblems.RECORD_KEY: [emblem["colour"] for emblem in table.emblems]}
    record = with_details(
        Record(DROP_DEAD, (), old.players, old.options, extra), replace(details, bots=table.details.bots)
    )
    begin(table.device, tables, record)

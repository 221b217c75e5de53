"""The end of a game of Drop Dead."""

from __future__ import annotations

from dataclasses import replace

from dicecup.app.drop_dead import links, review, story
from dicecup.app.drop_dead.table import DropDeadTable, begin
from dicecup.app.kit import wire
from dicecup.app.kit.controls import Action
from dicecup.app.kit.words import Text, plural, say
from dicecup.app.table import emblems
from dicecup.app.table.records import new_details, with_details
from dicecup.app.table.result import add_result, button
from dicecup.app.table.tables import Tables
from dicecup.core.record import DROP_DEAD, Record


def add_to(view: wire.DropDeadView, table: DropDeadTable, tables: Tables, to_setup: Action) -> None:
    device = table.device
    more = [button(table, "review", say("Review"), lambda: review.show(device, table.played), "chart")]
    if links.can_share(table.details):
        more.append(button(table, "share", say("Share"), lambda: links.share(device, table.played), "share"))
    result = add_result(view, table, story.verdict(table.state), _how(table), lambda: _play_again(table, tables), more)
    result["winner"] = result["proud"] = True
    result["more"].append(button(table, "setup", say("Setup"), to_setup, "settings"))


def _how(table: DropDeadTable) -> Text:
    rounds, total = table.state.standings.round, table.kind.final_score(table.state)
    points = plural("{n} point", "{n} points", total)
    if table.steps[-1][0].standings.tie_break:
        return plural(
            "{points} in {n} round, and a tie-break", "{points} in {n} rounds, and a tie-break", rounds, points=points
        )
    return plural("{points} in {n} round", "{points} in {n} rounds", rounds, points=points)


def _play_again(table: DropDeadTable, tables: Tables) -> None:
    old = table.record
    details = new_details("real" if table.keypad else "standard", table.device.page.now)
    extra = {emblems.RECORD_KEY: [emblem["colour"] for emblem in emblems.of(old)]}
    record = with_details(
        Record(DROP_DEAD, (), old.players, old.options, extra), replace(details, bots=table.details.bots)
    )
    begin(table.device, tables, record)

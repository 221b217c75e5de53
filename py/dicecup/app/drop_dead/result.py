"""The end of a game of Drop Dead."""

from __future__ import annotations

from functools import partial

from dicecup.app.drop_dead import links, review, scorepad, story
from dicecup.app.drop_dead.table import DropDeadTable
from dicecup.app.kit import wire
from dicecup.app.kit.words import Text, plural, say, say_as
from dicecup.app.seats.race import Race, Side
from dicecup.app.seats.result import add_finale, credit_achievements
from dicecup.app.table.result import button
from dicecup.app.table.tables import Tables
from dicecup.drop_dead.kind import earners
from dicecup.drop_dead.review import has_decisions
from dicecup.drop_dead.rules import DropDead


def add_to(view: wire.DropDeadView, table: DropDeadTable, tables: Tables) -> None:
    device = table.device
    more = [
        # Translators: a small button, to the points of every turn.
        button(table, "scorepad", say("Scorepad"), lambda: scorepad.show(table), "pad"),
    ]
    if has_decisions(table.steps):
        # Translators: a small button, to the analysis of a finished game.
        more.append(button(table, "review", say("Review"), lambda: review.show(device, table.played), "chart"))
    if links.can_share(table.details):
        share = partial(links.share, device, table.played)
        more.append(button(table, "share", say_as("small button", "Share"), share, "share"))
    result = add_finale(view, table, tables, Race(table, _sides(table)), _how(table), more)
    before, after = max(_counted_turns(table), key=lambda turn: turn[1].last_points)
    if points := after.last_points:
        name, number = story.name_to_move(before), before.standings.round
        result["lines"].append(
            say("Best turn: {name}, {points} in round {round}", name=name, points=points, round=number)
        )
    if table.unlocked:
        credit_achievements(view, table, earners(table.record, table.details, table.state))


def _counted_turns(table: DropDeadTable) -> list[tuple[DropDead, DropDead]]:
    """The positions before and after each turn's last move. Tie-breaks are left out."""
    return [
        (before, after)
        for before, _, after in table.steps
        if after.turns_played > before.turns_played and not before.standings.tie_break
    ]


def _sides(table: DropDeadTable) -> list[Side]:
    standings = table.state.standings
    sides = [
        Side(standings.seats_of([side]), [0], story.team_name(table.state, side)) for side in range(standings.sides)
    ]
    for before, after in _counted_turns(table):
        if len(before.standings.waiting) == 1:
            for side in before.standings.alive:
                sides[side].totals.append(after.standings.side_total(side))
    return sides


def _how(table: DropDeadTable) -> Text:
    rounds, total = table.state.standings.round, table.kind.final_score(table.state)
    points = plural("{n} point", "{n} points", total)
    if table.steps[-1][0].standings.tie_break:
        return plural(
            "{points} in {n} round, and a tie-break", "{points} in {n} rounds, and a tie-break", rounds, points=points
        )
    # Translators: here and with a tie-break, {points} has its unit, as in “118 points”.
    return plural("{points} in {n} round", "{points} in {n} rounds", rounds, points=points)

"""Drop Dead, for the list of games."""

from __future__ import annotations

from dicecup.core.details import Details
from dicecup.core.errors import BadRecord
from dicecup.core.kind import GameKind
from dicecup.core.record import DROP_DEAD, Record
from dicecup.core.replay import steps
from dicecup.drop_dead.rules import DropDead

CHARACTERS = ("careful", "bold", "sharp")
"""The computer players."""


def start(record: Record) -> DropDead:
    return DropDead.start(record.players, record.options)


def _winners_total(state: DropDead) -> int:
    return sum(state.totals[seat] for seat in state.winners)


def _check_details(record: Record, details: Details) -> None:
    if details.mode in ("daily", "retry") or details.deal:
        raise BadRecord("its dice are of a kind that only Five Dice has", code="bad_key", key="mode")
    if len(details.bots) not in (0, len(record.players)) or not set(details.bots) <= {None, *CHARACTERS}:
        raise BadRecord('"bots" does not fit the players', code="bad_key", key="bots")


def _achievements(record: Record, details: Details, state: DropDead) -> set[str]:
    computers = {seat for seat, character in enumerate(details.bots) if character}
    people = set(range(len(state.players))) - computers
    if isinstance(own_seats := record.extra.get("own_seats"), list):  # in a room, the others were on other phones
        people = {seat for seat in people if seat in own_seats}
    won = bool(people & set(state.winners))
    best_turn, tie_break = 0, False
    for before, _, after in steps(start(record), record.moves):
        tie_break = before.standings.tie_break is not None
        if before.to_move in people and after.turns_played > before.turns_played:
            best_turn = max(best_turn, after.last_points)
    tests = {
        "beat-computer": won and bool(computers - set(state.winners)),
        "long-turn": best_turn >= 60 and not state.options.poison,
        "tie-break": won and tie_break,
        "last-standing": won and state.options.knockout is not None and len(state.players) >= 4,
    }
    return {name for name, passed in tests.items() if passed}


KIND = GameKind(
    name=DROP_DEAD,
    start=start,
    final_score=_winners_total,
    screens="dicecup.app.drop_dead.screens",
    reports="dicecup.cli.drop_dead",
    check_details=_check_details,
    achievements=_achievements,
)

"""Drop Dead, for the list of games."""

from __future__ import annotations

from dicecup.core.details import Details
from dicecup.core.kind import GameKind
from dicecup.core.record import DROP_DEAD, Record
from dicecup.core.replay import steps
from dicecup.core.seats import check_seats, own_people
from dicecup.drop_dead.options import CHARACTERS, NAMES
from dicecup.drop_dead.rules import DropDead

LONG_TURN = 60
"""The points in one turn that earn an achievement."""


def start(record: Record) -> DropDead:
    return DropDead.start(record.players, record.options)


def _winners_total(state: DropDead) -> int:
    return sum(state.totals[seat] for seat in state.winners)


def _check_details(record: Record, details: Details) -> None:
    check_seats(record, details, CHARACTERS)


def earners(record: Record, details: Details, state: DropDead) -> dict[str, set[int]]:
    """For each achievement, the seats that earned it in this finished game."""
    people = own_people(record, details)
    winners = people & set(state.winners)
    beat_a_computer = any(character and seat not in state.winners for seat, character in enumerate(details.bots))
    turns = _turns(record)
    ended_in_tie_break = turns[-1][0].standings.tie_break is not None
    return {
        "beat-computer": winners if beat_a_computer else set(),
        "long-turn": {seat for seat in people if _best_turn(turns, seat) >= LONG_TURN},
        "tie-break": winners if ended_in_tie_break else set(),
        "last-standing": winners if state.options.knockout and len(state.players) >= 4 else set(),
    }


def _achievements(record: Record, details: Details, state: DropDead) -> set[str]:
    return {name for name, seats in earners(record, details, state).items() if seats}


def _measures(record: Record, details: Details, state: DropDead) -> dict[str, int]:
    turns = _turns(record)
    return {"long-turn": max((_best_turn(turns, seat) for seat in own_people(record, details)), default=0)}


def _turns(record: Record) -> list[tuple[DropDead, int]]:
    """Each turn's points, with the position before its last move."""
    every_step = steps(start(record), record.moves)
    return [(before, after.last_points) for before, _, after in every_step if after.turns_played > before.turns_played]


def _best_turn(turns: list[tuple[DropDead, int]], seat: int) -> int:
    """The seat's highest turn. Turns with poison are several times longer, and do not count."""
    return max((points for before, points in turns if before.to_move == seat and not before.options.poison), default=0)


def _computer_moves(state: DropDead, character: str) -> tuple[str, ...]:
    from dicecup.drop_dead.bots import decide  # a launch does without the odds

    return (decide(state, character),)


KIND = GameKind(
    name=DROP_DEAD,
    start=start,
    final_score=_winners_total,
    screens="dicecup.app.drop_dead.screens",
    seats=range(2, 9),
    computers=CHARACTERS,
    stand_in="sharp",
    computer_moves=_computer_moves,
    options=NAMES,
    links=("table",),
    reports="dicecup.cli.drop_dead",
    check_details=_check_details,
    achievements=_achievements,
    measures=_measures,
)

"""Yatzy, for the list of games."""

from __future__ import annotations

from dicecup.cards.card import NORDIC
from dicecup.cards.entries import check_entries
from dicecup.core.details import Details
from dicecup.core.kind import GameKind
from dicecup.core.record import YATZY, Record
from dicecup.core.seats import check_seats, own_people
from dicecup.yatzy.rules import SEATS, Yatzy

CHARACTERS = ("novice", "steady", "sharp")
"""The computer players, weakest first."""
FULL_TABLE = 4
"""How many people in one game earn an achievement."""


def start(record: Record) -> Yatzy:
    return Yatzy.start(record.players, record.options)


def _check_details(record: Record, details: Details) -> None:
    check_seats(record, details, CHARACTERS)
    check_entries(record, details)


def earners(record: Record, details: Details, state: Yatzy) -> dict[str, set[int]]:
    """For each achievement, the seats that earned it in this finished game."""
    people = own_people(record, details)
    beat_sharp = any(character == "sharp" and seat not in state.winners for seat, character in enumerate(details.bots))
    is_full_table = len(state.players) - sum(map(bool, details.bots)) >= FULL_TABLE
    return {
        "beat-sharp": people & set(state.winners) if beat_sharp else set(),
        "extra-hundred": {seat for seat in people if state.cards[seat].extra},
        "nordic-bonus": {seat for seat in people if state.card == NORDIC and state.cards[seat].bonus},
        "full-table": people if is_full_table else set(),
    }


def _achievements(record: Record, details: Details, state: Yatzy) -> set[str]:
    return {name for name, seats in earners(record, details, state).items() if seats}


def _computer_moves(state: Yatzy, character: str) -> tuple[str, ...]:
    """For the server and for programs. The page has no installed coach, and hands its own to `computer_moves`."""
    from dicecup.cards.installed import installed_coach
    from dicecup.yatzy.bots import computer_moves

    return computer_moves(state.current, character, installed_coach)


KIND = GameKind(
    name=YATZY,
    start=start,
    final_score=lambda state: max(state.totals),
    screens="dicecup.app.yatzy.screens",
    seats=SEATS,
    computers=CHARACTERS,
    stand_in="sharp",
    computer_moves=_computer_moves,
    options=("card",),
    reports="dicecup.cli.yatzy",
    side_slots={"real": "real"},
    variant=lambda state: state.card.name,
    check_details=_check_details,
    achievements=_achievements,
)

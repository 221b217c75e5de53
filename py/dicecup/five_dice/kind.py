"""Five Dice, for the list of games."""

from __future__ import annotations

from dicecup.cards.entries import check_entries
from dicecup.core.details import Details
from dicecup.core.errors import BadOptions, BadRecord, quoted
from dicecup.core.kind import GameKind, WithFriends
from dicecup.core.record import FIVE_DICE, Record
from dicecup.five_dice.rules import DEAL_LENGTH, TURNS, FiveDice


def _achievements(record: Record, details: Details, state: FiveDice) -> set[str]:
    tests = {
        "first-card": True,
        "bonus": state.bonus > 0,
        "five-alike": state.boxes["five_alike"] > 0,
        "no-zero": 0 not in state.scores,
        "above-par": state.total >= 246,
        "three-hundred": state.total >= 300,
        "daily": details.mode == "daily",
    }
    return {name for name, passed in tests.items() if passed}


def _measures(record: Record, details: Details, state: FiveDice) -> dict[str, int]:
    most_alike = {"three_alike": 3, "four_alike": 4, "five_alike": 5}
    return {
        "bonus": state.upper,
        "five-alike": max((dice for box, dice in most_alike.items() if state.boxes[box]), default=0),
        "no-zero": len(state.scores) - state.scores.count(0),
        "above-par": state.total,
        "three-hundred": state.total,
    }


def start(record: Record) -> FiveDice:
    """An empty card. Five Dice has no options, so any that is set is refused."""
    for name, value in record.options.items():
        if value is not None and value is not False and value != "off":
            raise BadOptions(f"Five Dice has no option {quoted(name)}", code="unknown_option", option=quoted(name))
    return FiveDice()


def _check_details(record: Record, details: Details) -> None:
    if details.deal and len(details.deal) != DEAL_LENGTH:
        raise BadRecord(f'"deal" cannot be {quoted(details.deal)}', code="bad_key", key="deal")
    check_entries(record, details)


def _computer_moves(state: FiveDice, character: str) -> tuple[str, ...]:
    from dicecup.cards.installed import installed_coach  # only a server asks, and the page lacks this

    return installed_coach(state.card).best_moves(state)


KIND = GameKind(
    name=FIVE_DICE,
    start=start,
    final_score=lambda state: state.total,
    screens="dicecup.app.five_dice.screens",
    with_friends=WithFriends.SAME_DICE,
    turns=TURNS,
    stand_in="sharp",  # a weaker one would let rivals spoil a leader's card
    computer_moves=_computer_moves,
    reports="dicecup.cli.five_dice",
    links=("daily", "dice"),
    ranked=True,
    side_slots={"daily": "daily", "shared": "shared", "retry": "retry", "coached": "retry"},
    check_details=_check_details,
    achievements=_achievements,
    measures=_measures,
)

"""What a game is called, and how far it has got."""

from __future__ import annotations

from typing import Any

from dicecup.app.session import Session
from dicecup.core.details import Details
from dicecup.core.record import DROP_DEAD, FIVE_DICE
from dicecup.drop_dead.rules import DropDead
from dicecup.five_dice.rules import TURNS, FiveDice

_SLOT_NAMES = {
    FIVE_DICE: "Five Dice game",
    DROP_DEAD: "Drop Dead game",
    "daily": "daily challenge",
    "shared": "game with a friend’s dice",
    "retry": "practice game",
}


def name_of(session: Session[Any]) -> str:
    return _SLOT_NAMES[session.slot]


def kind_of_game(details: Details) -> str:
    """Which sort of Five Dice this is."""
    if details.mode == "real":
        return "Real dice"
    if details.hinted or details.mode == "retry" or (details.attempt or 1) > 1:
        return "Practice"
    return {"daily": "Daily challenge", "shared": "Friend’s dice"}.get(details.mode, "Five Dice")


def stage(state: FiveDice | DropDead) -> str:
    if state.finished:
        return "Game over"
    if isinstance(state, FiveDice):
        return f"Turn {state.turns_played + 1}/{TURNS}"
    if state.standings.tie_break:
        return "Tie-break"
    return f"Round {state.standings.round}" + (f"/{state.options.rounds}" if state.options.rounds else "")

"""Roll or bank: the computer players' choice, and the Hint's."""

from __future__ import annotations

from typing import Literal, NamedTuple

from dicecup.core.errors import BadOptions, quoted
from dicecup.drop_dead.certain import banking_loses, banking_wins
from dicecup.drop_dead.odds import RollOrBank, bank_from, best_move, bust_chance, expected_if_rolling
from dicecup.drop_dead.options import CHARACTERS
from dicecup.drop_dead.rules import DropDead
from dicecup.drop_dead.sharp import play_to_win

_NERVE = {"careful": 0.5, "bold": 2.0}  # where they bank, as a share of the threshold for the best mean

Reason = Literal["nothing_at_stake", "worth_the_risk", "not_worth_the_risk", "banking_loses", "banking_wins"]


class Advice(NamedTuple):
    move: RollOrBank
    reason: Reason
    points: int
    """What banking keeps."""
    if_rolling: float
    """The turn's mean if the player rolls."""
    bust_chance: float
    """That the next throw kills every live die."""
    bank_from: int | None
    """Where banking with these dice gives the best mean."""


def advise(state: DropDead) -> Advice:
    """The move with the best mean, unless banking wins or loses the game for certain."""
    live, options = state.turn.live, state.options
    move, reason = _plain_move(state) or (
        ("bank", "not_worth_the_risk") if best_move(state) == "bank" else ("roll", "worth_the_risk")
    )
    return Advice(
        move,
        reason,
        state.turn.points,
        expected_if_rolling(state),
        bust_chance(live, options),
        bank_from(live, options),
    )


def decide(state: DropDead, character: str) -> RollOrBank:
    """That character's move. No character throws away a won game or banks into a lost one."""
    if character not in CHARACTERS:
        raise BadOptions(
            f"a computer player is careful, bold or sharp, not {quoted(character)}", code="unknown_computer"
        )
    if plain := _plain_move(state):
        return plain[0]
    if character == "sharp":
        return play_to_win(state)
    threshold = bank_from(state.turn.live, state.options)
    return "bank" if threshold and state.turn.points >= threshold * _NERVE[character] else "roll"


def _plain_move(state: DropDead) -> tuple[RollOrBank, Reason] | None:
    """The move if it needs no odds: nothing is at stake, or banking wins or loses for certain."""
    if not state.can_bank:
        return "roll", "nothing_at_stake"
    if banking_wins(state.standings, state.turn.points):
        return "bank", "banking_wins"
    if state.options.banking != "stake":
        return "roll", "nothing_at_stake"
    if banking_loses(state.standings, state.turn.points):
        return "roll", "banking_loses"
    return None

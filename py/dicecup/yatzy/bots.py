"""The three computer players. Only the best of them needs the coach's file."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache

from dicecup.cards.card import NORDIC, SIMPLE, UPPER_BOXES, Card
from dicecup.cards.coach import Coach, move_values, positions_to_hold
from dicecup.cards.novice import novices_move
from dicecup.cards.scorecard import THROWS, Scorecard
from dicecup.cards.stages import Stage
from dicecup.cards.turn import SolvedTurn
from dicecup.core.errors import BadOptions, quoted
from dicecup.core.moves import ROLL, Hold, Score

_PATIENCE = {"classic": 0.6, "nordic": 0.8, "simple": 0.55}
"""How much of a box's usual score Steady counts on if it waits. Chosen to keep 90 % of each card's par."""
_NORDIC_BONUS_SHARE = 0.5
"""What Steady adds for each point above the pace of that card's larger bonus. It forgets the other cards' bonus."""


def computer_moves(state: Scorecard, character: str, coach_for: Callable[[Card], Coach]) -> tuple[str, ...]:
    """That character's next moves on this card: a roll, a hold and a roll, or a score."""
    if character == "sharp":
        return coach_for(state.card).best_moves(state)
    if character not in _WITHOUT_THE_COACH:
        cause = f"a computer player is novice, steady or sharp, not {quoted(character)}"
        raise BadOptions(cause, code="unknown_computer")
    if not state.dice:
        return (ROLL,)
    move = _WITHOUT_THE_COACH[character](state)
    return (str(move), ROLL) if isinstance(move, Hold) else (str(move),)


def _steadys_move(state: Scorecard) -> Hold | Score:
    """Steady knows what each box usually scores, but is impatient, thinks one throw ahead, and neglects the bonus."""
    as_if = replace(state, throws=max(state.throws, THROWS - 1))
    values = move_values(_steadys_turn(Stage.of(state)), as_if)
    keep, box = max(values, key=values.__getitem__)
    return Score(box) if box else Hold(positions_to_hold(state, keep or ()))


@lru_cache(maxsize=1)
def _steadys_turn(stage: Stage) -> SolvedTurn:
    def worth(gain: int, after: Stage) -> float:
        box = next(box for box in range(stage.card.turns) if (after.filled ^ stage.filled) >> box & 1)
        above_pace = gain - 3 * (box + 1) if stage.card == NORDIC and box < len(UPPER_BOXES) else 0
        given_up = _PATIENCE[stage.card.name] * _usual_points(stage.card, box)
        return gain - given_up + _NORDIC_BONUS_SHARE * above_pace

    return SolvedTurn(stage, worth)


@cache
def _usual_points(card: Card, box: int) -> float:
    """What a turn scores that is played for this box alone, jokers aside."""
    plain = NORDIC if card == NORDIC else SIMPLE
    all_but_it = (1 << card.turns) - 1 - (1 << box)
    return SolvedTurn(Stage(plain, all_but_it, 0), lambda gain, _: gain).opening


_WITHOUT_THE_COACH = {"novice": novices_move, "steady": _steadys_move}

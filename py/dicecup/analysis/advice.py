"""The choices in a position of any game, best first."""

from __future__ import annotations

from dataclasses import dataclass

from dicecup.cards.coach import moves_for
from dicecup.cards.installed import installed_coach
from dicecup.cards.scorecard import Scorecard
from dicecup.core.moves import ROLL
from dicecup.drop_dead import bots
from dicecup.drop_dead.rules import DropDead
from dicecup.yatzy.rules import Yatzy


@dataclass(frozen=True, slots=True)
class Advice:
    """One choice."""

    moves: tuple[str, ...]
    """To give to `Game.play`, one after another."""
    expected: float
    """The mean final total with best play from there. In Drop Dead, the mean points of this turn."""
    win_chance: float | None = None
    """In a Yatzy turn that decides the game. A shared win counts half."""


def advise(state: Scorecard | DropDead | Yatzy) -> list[Advice]:
    """Every choice of the player to move, best first. Where all they can do is roll, that is the one choice.

    >>> for move in advise(game.state)[0].moves:
    ...     game.play(move)
    """
    if not isinstance(state, Scorecard | DropDead | Yatzy):
        raise TypeError(f"advise takes a position such as game.state, not {type(state).__name__}")
    if state.finished:
        return []
    if isinstance(state, DropDead):
        return _roll_or_bank(state)
    return _on_card(state.current if isinstance(state, Yatzy) else state)


def _on_card(state: Scorecard) -> list[Advice]:
    coach = installed_coach(state.card)
    if not state.dice:
        return [Advice((ROLL,), coach.expected(state))]
    return [Advice(moves_for(state, choice), choice.expected, choice.win_chance) for choice in coach.choices(state)]


def _roll_or_bank(state: DropDead) -> list[Advice]:
    hint = bots.advise(state)
    moves = sorted(state.legal_moves, key=lambda move: move != hint.move)
    return [Advice((move,), hint.if_rolling if move == ROLL else float(hint.points)) for move in moves]

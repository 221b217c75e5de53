"""Correcting an earlier turn of a game with real dice, and keeping all that still fits of what followed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from dicecup.core.moves import Move, WholeTurn
from dicecup.drop_dead.rules import DropDead

Step = tuple[DropDead, Move, DropDead]


class Corrected(NamedTuple):
    moves: list[Move]
    turns_lost: int
    """The later turns, finished or begun, that no longer fit: the game has ended, or it is another player's go."""


def with_turn_total(steps: Sequence[Step], turn: int, points: int) -> Corrected:
    """The game with that turn (from 0) entered as a total. Its throws go, as they no longer add up to it."""
    moves = [move for before, move, _ in steps if before.turns_played < turn]
    state = steps[len(moves)][0].after(WholeTurn(points))
    moves.append(WholeTurn(points))
    for before, move, _ in steps:
        if before.turns_played <= turn:
            continue
        if _whose_go(state) != _whose_go(before):
            return Corrected(moves, steps[-1][0].turns_played - before.turns_played + 1)
        state = state.after(move)
        moves.append(move)
    return Corrected(moves, 0)


def _whose_go(state: DropDead) -> tuple[int | None, int, bool]:
    return state.to_move, state.standings.round, state.standings.tie_break is not None

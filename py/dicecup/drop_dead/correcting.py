"""Correcting an earlier turn of a game with real dice, and keeping all that still holds of what followed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from dicecup.core.moves import Move, WholeTurn
from dicecup.drop_dead.rules import DropDead

Step = tuple[DropDead, Move, DropDead]


class Go(NamedTuple):
    """Which turn of the game this is. A correction can change which of them are played, but not their order."""

    round: int
    tie_break: tuple[str, int] | None
    """Its stakes and its number."""
    seat: int | None


class Corrected(NamedTuple):
    moves: list[Move]
    taken_back: list[Move]
    """Those that Redo can still put back."""
    turns_lost: int
    """Later turns, finished or begun, that would not have been played, or that follow one that nobody has played."""
    state: DropDead
    """After `moves`."""


def with_turn_total(steps: Sequence[Step], turn: int, points: int, taken_back: Sequence[Step] = ()) -> Corrected:
    """The game with that turn (from 0) entered as a total. Its throws go, as they no longer add up to it."""
    moves = [move for before, move, _ in steps if before.turns_played < turn]
    state = on_table = steps[len(moves)][0].after(WholeTurn(points))
    moves.append(WholeTurn(points))

    later: dict[Go, list[tuple[Move, bool]]] = {}
    for at, (before, move, _) in enumerate([*steps, *taken_back]):
        if before.turns_played > turn:
            later.setdefault(whose_go(before), []).append((move, at < len(steps)))

    to_redo = []
    while whose_go(state) in later:
        for move, is_on_table in later.pop(whose_go(state)):
            state = state.after(move)
            if is_on_table:
                moves.append(move)
                on_table = state
            else:
                to_redo.append(move)
    return Corrected(moves, to_redo, len(later), on_table)


def whose_go(state: DropDead) -> Go:
    tie = state.standings.tie_break
    return Go(state.standings.round, (tie.stakes, tie.number) if tie else None, state.to_move)

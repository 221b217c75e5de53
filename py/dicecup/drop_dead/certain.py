"""What is already certain, whatever the dice do: who has lost, and whether banking now wins or loses the game."""

from __future__ import annotations

from bisect import bisect_left
from typing import NamedTuple

from dicecup.drop_dead.rules import DropDead
from dicecup.drop_dead.standings import Standings

NEVER = 1 << 28
"""More points than any record can hold."""


class Goals(NamedTuple):
    """The points in this turn at which the standings overrule play for the best mean."""

    survive: int = 0
    """Banking fewer loses the game."""
    win: int = NEVER
    """Banking this many wins it."""


def banking_wins(standings: Standings, points: int) -> bool:
    return standings.after_turn(points).winner == _mover(standings)


def banking_loses(standings: Standings, points: int) -> bool:
    return _has_lost(_mover(standings), standings, points)


def goals(standings: Standings) -> Goals:
    """The points that the player to move needs in this turn, to stay in and to win."""
    options, tie = standings.options, standings.tie_break
    enough = max(options.target or 0, sum(standings.totals), sum(tie.points) if tie else 0) + 1
    amounts = range(enough + 1)
    survive = bisect_left(amounts, True, key=lambda points: not banking_loses(standings, points))
    if not banking_wins(standings, enough):
        return Goals(survive)
    return Goals(survive, bisect_left(amounts, True, lo=1, key=lambda points: banking_wins(standings, points)))


def possible_winners(state: DropDead) -> list[int]:
    """The sides that can still win. A stake is not safe until it is banked, whatever banking it would bring."""
    standings = state.standings
    if standings.winner is not None:
        return [standings.winner]
    mover = _mover(standings)
    secured = 0 if state.options.banking == "stake" else state.turn.points
    if banking_wins(standings, secured):
        return [mover]
    return [side for side in standings.alive if side == mover or not _has_lost(side, standings, secured)]


def _mover(standings: Standings) -> int:
    return standings.side_of(standings.waiting[0])


def _has_lost(side: int, standings: Standings, points: int) -> bool:
    """Whether the side is beaten once this turn ends with those points, even if nobody else scores in this round."""
    to_come = [standings.side_of(seat) for seat in standings.waiting[1:]]
    if side in to_come:  # it could score anything
        return False
    after = standings.after_turn(points)
    for _ in to_come:
        after = after.after_turn(0)
    tie = after.tie_break
    left_out = tie is not None and tie.stakes == "win" and side not in tie.sides
    return left_out or side not in after.alive or after.winner not in (None, side)

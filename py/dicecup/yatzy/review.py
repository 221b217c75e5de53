"""Each player's game taken apart into luck and choices."""

from __future__ import annotations

from collections.abc import Sequence

from dicecup.cards.coach import Coach
from dicecup.cards.review import Review, review_steps
from dicecup.core.replay import steps
from dicecup.yatzy.rules import Yatzy


def review_seat(coach: Coach, start: Yatzy, moves: Sequence[str], seat: int, *, real_dice: bool = False) -> Review:
    """That seat's decisions, numbered as in the whole record."""
    own_steps = (
        (number, before.cards[seat], move, after.cards[seat])
        for number, (before, move, after) in enumerate(steps(start, moves), 1)
        if before.to_move == seat
    )
    return review_steps(coach, own_steps, real_dice=real_dice)

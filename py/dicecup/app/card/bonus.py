"""How the upper section stands towards the bonus."""

from __future__ import annotations

from dicecup.cards.card import BONUS_AT
from dicecup.cards.scorecard import Scorecard
from dicecup.core.moves import DICE, FACES

_PACE = 3  # three of each face make exactly the points needed


def bonus_pace(state: Scorecard) -> int:
    """Points above or below the pace, over the upper boxes that are filled."""
    return sum(points - _PACE * face for face, points in zip(FACES, state.scores, strict=False) if points is not None)


def bonus_in_reach(state: Scorecard) -> bool:
    still_to_come = sum(DICE * face for face, points in zip(FACES, state.scores, strict=False) if points is None)
    return state.upper + still_to_come >= BONUS_AT

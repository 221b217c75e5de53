"""The grade of a decision in either game, by the points that it loses on average."""

from __future__ import annotations

from typing import Literal

Grade = Literal["best", "good", "slip", "mistake", "blunder"]
_UNDER: dict[Grade, float] = {"good": 1, "slip": 3, "mistake": 8}


def grade_of_a_loss(points: float) -> Grade:
    """For a decision that was not the best."""
    for grade, limit in _UNDER.items():
        if points < limit:
            return grade
    return "blunder"

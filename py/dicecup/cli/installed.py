"""The coach whose solution is installed with the package. The page fetches its own copy instead."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from dicecup.core.errors import BadRecord
from dicecup.five_dice.coach import Coach

SOLUTION_PATH = Path(__file__).parents[1] / "five_dice/coach.bin"


@cache
def installed_coach() -> Coach:
    try:
        return Coach(SOLUTION_PATH.read_bytes())
    except OSError as error:
        raise BadRecord(f"the coach's file cannot be read ({error.strerror}); `dicecup solve` makes it") from None

"""The coach whose table is installed with the package. The page fetches its own copy instead."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from dicecup.core.errors import BadRecord
from dicecup.five_dice.coach import Coach

TABLE_PATH = Path(__file__).parents[1] / "five_dice/coach.bin"


@cache
def installed_coach() -> Coach:
    try:
        return Coach(TABLE_PATH.read_bytes())
    except OSError as error:
        raise BadRecord(f"the coach's table cannot be read ({error.strerror}); `dicecup solve` makes it") from None

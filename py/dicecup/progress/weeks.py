"""Days and weeks in UTC, from milliseconds since 1970. A week is known by its Monday."""

from __future__ import annotations

import time

DAY = 24 * 60 * 60 * 1000
WEEK = 7 * DAY
_FIRST_MONDAY = 4 * DAY  # 1970 began on a Thursday


def day_of(moment: int) -> str:
    """The date, as YYYY-MM-DD."""
    return "{:04}-{:02}-{:02}".format(*time.gmtime(moment // 1000)[:3])


def week_start(moment: int) -> int:
    return moment - (moment - _FIRST_MONDAY) % WEEK


def week_of(moment: int) -> str:
    return day_of(week_start(moment))

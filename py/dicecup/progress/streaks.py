"""Days in a row with a counted daily challenge."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from dicecup.progress.weeks import DAY, day_of


class Streaks:
    def __init__(self, dailies: Mapping[str, Sequence[Any]], utc_offset: int | None = None) -> None:
        """`dailies` is the tally's.

        A challenge may carry another date than the player's own: version 1.0.0 dated them in UTC, and people travel.
        So, given `utc_offset`, the day on which one was played keeps a streak alive too, without adding to it.
        """
        self._counted = set(dailies)
        self._alive = set(dailies)
        if utc_offset is not None:
            self._alive |= {day_of(began + utc_offset) for began, *_ in dailies.values()}

    def current(self, local_now: int) -> int:
        """Today's challenge still being open does not break it."""
        return max(self._up_to(local_now + days * DAY) for days in (-1, 0, 1))

    def _up_to(self, moment: int) -> int:
        days = 0
        while (day := day_of(moment)) in self._alive:
            if day in self._counted:
                days += 1
            moment -= DAY
        return days

    def longest(self) -> int:
        runs: dict[int, int] = {}
        for day in sorted(self._alive):
            number = date.fromisoformat(day).toordinal()
            runs[number] = runs.get(number - 1, 0) + (1 if day in self._counted else 0)
        return max(runs.values(), default=0)

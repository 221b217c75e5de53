"""Days in a row with a counted daily challenge."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date

from dicecup.progress.game_tally import Attempt
from dicecup.progress.time_zone import TimeZone
from dicecup.progress.weeks import day_of


class Streaks:
    def __init__(self, dailies: Mapping[str, Attempt], zone_of_old_games: TimeZone | None = None) -> None:
        """Version 1.0.0 dated challenges in UTC, so the player's own date then keeps a streak alive too."""
        self._counted = set(map(_number, dailies))
        self._alive = set(self._counted)
        for day, attempt in dailies.items():
            if zone_of_old_games and not attempt.finished_on and day == day_of(attempt.started_at):
                self._alive.add(_number(zone_of_old_games.day_at(attempt.started_at)))

    def current(self, today: str) -> int:
        """Today's challenge still being open does not break it, and nor does flying west into yesterday."""
        return max(self._up_to(_number(today) + days) for days in (-1, 0, 1))

    def longest(self) -> int:
        return max((self._up_to(day) for day in self._alive if day + 1 not in self._alive), default=0)

    def _up_to(self, day: int) -> int:
        days = 0
        while day in self._alive:
            days += day in self._counted
            day -= 1
        return days


def _number(day: str) -> int:
    return date.fromisoformat(day).toordinal()

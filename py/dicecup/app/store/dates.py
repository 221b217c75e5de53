"""What the device remembers about dates: whose dice it has shown, and where its oldest games were played."""

from __future__ import annotations

from datetime import date

from dicecup.app.kit.page import Page
from dicecup.app.store.saves import Saves
from dicecup.core.details import Day
from dicecup.core.shapes import read, take
from dicecup.progress.played import Played
from dicecup.progress.time_zone import TimeZone
from dicecup.progress.weeks import DAY, day_of

_SEEN = "seen-days"
_DAYS_KEPT = 100
_ZONE = "time-zone"


class Dates:
    def __init__(self, page: Page, saves: Saves) -> None:
        self._page = page
        self._saves = saves
        self._seen = saves.load(_SEEN, lambda data: take(data, "days", list[Day])) or []
        self._old_zone = saves.load(_ZONE, lambda data: read(data, TimeZone))

    def has_seen(self, day: str) -> bool:
        """Whether that day's dice have been shown here. Deleting a game does not change it."""
        return day in self._seen

    def note_seen(self, day: str | None) -> None:
        if day and day not in self._seen:
            self._seen = sorted([*self._seen, day], key=self._distance_from_today)[:_DAYS_KEPT]
            self._saves.save(_SEEN, {"days": self._seen})

    def _distance_from_today(self, day: str) -> int:
        return abs((date.fromisoformat(day) - date.fromisoformat(self._page.today)).days)

    def note_game(self, game: Played) -> None:
        """Before 1.2.0 a game was stored without its date. Fixing the zone keeps a journey from changing that."""
        if game.details.day and game.details.day >= day_of(self._page.now - DAY):
            self.note_seen(game.details.day)
        if game.details.finished_on is None and self._old_zone is None:
            self._old_zone = self._page.zone
            self._saves.save(_ZONE, self._old_zone.to_dict())

    @property
    def zone_of_old_games(self) -> TimeZone:
        return self._old_zone or self._page.zone

    def day_of_game(self, finished_at: int, finished_on: str | None) -> str:
        return finished_on or self.zone_of_old_games.day_at(finished_at)

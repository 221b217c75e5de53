"""The player's own dates. Moments are milliseconds since 1970."""

from typing import Annotated, NamedTuple

from dicecup.core.shapes import between
from dicecup.progress.weeks import DAY, day_of

Offset = Annotated[int, between(1 - DAY, DAY - 1)]
"""Milliseconds ahead of UTC."""


class ClockChange(NamedTuple):
    at: int
    offset: Offset


class TimeZone(NamedTuple):
    offset: Offset = 0
    """Before the first change."""
    changes: tuple[ClockChange, ...] = ()
    """In order. The browser lists them from the game's first release until a year from now."""

    def offset_at(self, moment: int) -> int:
        return next((change.offset for change in reversed(self.changes) if change.at <= moment), self.offset)

    def day_at(self, moment: int) -> str:
        """The date, as YYYY-MM-DD."""
        return day_of(moment + self.offset_at(moment))

    def next_midnight(self, moment: int) -> int:
        """When the next date begins. Some places put their clocks forward at midnight, and have none."""
        midnight = moment + DAY - (moment + self.offset_at(moment)) % DAY
        for change in self.changes:
            if moment < change.at <= midnight:
                return change.at if self.day_at(change.at) > self.day_at(moment) else self.next_midnight(change.at)
        return midnight

    def to_dict(self) -> dict[str, object]:
        return {"offset": self.offset, "changes": [change._asdict() for change in self.changes]}

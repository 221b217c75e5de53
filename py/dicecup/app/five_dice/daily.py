"""The daily challenge: one date has the same dice everywhere, and the first attempt at them counts."""

from __future__ import annotations

from dataclasses import replace

from dicecup.app.kit.formats import short_date
from dicecup.app.kit.page import Job
from dicecup.app.kit.words import say
from dicecup.app.store.device import Device
from dicecup.app.table.records import new_details, with_details
from dicecup.app.table.table import AnyTable
from dicecup.app.table.tables import Tables
from dicecup.core.chance import daily_seed
from dicecup.core.details import is_day
from dicecup.core.record import FIVE_DICE, Record
from dicecup.progress.streaks import Streaks

SLOT = "daily"


def streaks_of(device: Device) -> Streaks:
    return Streaks(device.history.tally.of(FIVE_DICE).dailies, device.history.dates.zone_of_old_games)


class Daily:
    def __init__(self, device: Device, tables: Tables) -> None:
        self._device = device
        self._page = device.page
        self._overlay = device.overlay
        self._history = device.history
        self._tables = tables
        self._until_midnight = Job(device.page)
        self._midnight = 0

    @property
    def today(self) -> str:
        return self._page.today

    @property
    def streak(self) -> int:
        return streaks_of(self._device).current(self.today)

    def counted_total(self, day: str) -> int | None:
        attempt = self._history.tally.of(FIVE_DICE).dailies.get(day)
        return attempt.total if attempt else None

    @property
    def table(self) -> AnyTable | None:
        """The latest attempt, which may be at an earlier day's dice."""
        return self._tables.in_slot(SLOT)

    def todays_table(self) -> AnyTable | None:
        table = self.table
        return table if table and table.details.day == self.today else None

    @property
    def can_still_count(self) -> bool:
        """Whether today has an attempt that counts, under way or yet to begin."""
        table = self.todays_table()
        if table and table.in_progress:
            return table.counts.streak
        return not self._is_used_up

    @property
    def _is_used_up(self) -> bool:
        """Whether a new attempt at today's dice would be practice."""
        table = self.todays_table()
        has_begun = table is not None and (bool(table.steps) or table.details.attempt != 1)
        return has_begun or self._history.dates.has_seen(self.today) or self.counted_total(self.today) is not None

    def open(self) -> None:
        if self.todays_table():
            self._tables.show(SLOT)
        else:
            self.begin()

    def begin(self) -> None:
        self._tables.ask_to_begin(self._next_attempt())

    def practise(self, day: str) -> None:
        """An earlier day's dice. They stay out of the challenge's slot, which knows what today has used up."""
        details = replace(new_details("retry", self._page.now), day=day, seed=daily_seed(day))
        table = self._tables.open(with_details(Record(FIVE_DICE), details))
        for old in (self.table, self._tables.in_slot(table.slot)):
            if old and old.in_progress and old.details.day == day:
                self._tables.show(old.slot)
                return
        self._tables.ask_to_begin(table)

    def follow(self, day: str) -> None:
        """A link that names its date. A friend's date may be ahead of this player's."""
        if is_day(day) and day < self.today:
            self.practise(day)
            return
        self.open()
        if not is_day(day):
            self._overlay.notify(say("That link’s date is damaged. These are today’s dice."))
        elif day > self.today:
            self._overlay.notify(say("It is not {date} here yet. These are today’s dice.", date=short_date(day)))

    def keep_up_to_date(self) -> None:
        """An attempt that was never begun gives way to the right one, and a table with a date wakes at midnight."""

        async def wait_for_midnight() -> None:
            await self._page.sleep(self._page.until_midnight)

        table, midnight = self._tables.shown, self._page.now + self._page.until_midnight
        if table and self._is_outdated(table):
            self._tables.put(self._next_attempt())
        if not (table and table.details.day):
            self._until_midnight.cancel()
        elif not self._until_midnight.running or self._midnight != midnight:  # the clock or the zone may have changed
            self._midnight = midnight
            self._until_midnight.start(wait_for_midnight())

    def _is_outdated(self, table: AnyTable) -> bool:
        if table.slot != SLOT or table.steps:
            return False
        return table.details.day != self.today or (table.details.attempt == 1 and self._is_used_up)

    def roll(self) -> None:
        """A sleeping phone runs no timers, so Roll may be the first that is heard of a new day."""
        self.keep_up_to_date()
        if self.table:
            self.table.roll()

    def _next_attempt(self) -> AnyTable:
        attempt = 2 if self._is_used_up else 1
        if last := self.todays_table():
            last_attempt = last.details.attempt or 1
            # Any attempt that has seen a die is used up.
            attempt = max(attempt, last_attempt + 1 if last.steps else last_attempt)
        details = new_details("daily", self._page.now)
        details = replace(details, day=self.today, attempt=attempt, seed=daily_seed(self.today))
        return self._tables.open(with_details(Record(FIVE_DICE), details))

"""The daily challenge: the same dice for everyone, of which the first attempt counts."""

from __future__ import annotations

from dataclasses import replace

from dicecup.app.store.device import Device
from dicecup.app.table.records import new_details, with_details
from dicecup.app.table.table import AnyTable
from dicecup.app.table.tables import Tables
from dicecup.core.chance import daily_seed
from dicecup.core.record import FIVE_DICE, Record
from dicecup.progress.weeks import day_of

SLOT = "daily"


class Daily:
    def __init__(self, device: Device, tables: Tables) -> None:
        self._page = device.page
        self._history = device.history
        self._tables = tables

    @property
    def today(self) -> str:
        return day_of(self._page.now)

    def todays_table(self) -> AnyTable | None:
        table = self._tables.in_slot(SLOT)
        return table if table and table.details.day == self.today else None

    def open(self) -> None:
        if self.todays_table():
            self._tables.show(SLOT)
        else:
            self.begin()

    def begin(self) -> None:
        self._tables.ask_to_begin(self._next_attempt())

    def renew_if_outdated(self) -> None:
        """A challenge that was never begun gives way to the new day's."""
        table = self._tables.shown
        if table and table.slot == SLOT and not table.steps and table.details.day != self.today:
            self._tables.put(self._next_attempt())

    def _next_attempt(self) -> AnyTable:
        attempt = 2 if self.today in self._history.tally.dailies else 1
        if last := self.todays_table():
            last_attempt = last.details.attempt or 1
            # Any attempt that has seen a die is used up.
            attempt = max(attempt, last_attempt + 1 if last.steps else last_attempt)
        details = new_details("daily", self._page.now)
        details = replace(details, day=self.today, attempt=attempt, seed=daily_seed(self.today))
        return self._tables.open(with_details(Record(FIVE_DICE), details))

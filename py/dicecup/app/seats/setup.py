"""The next game as it is being set up: its seating, and whatever rules each game adds."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace

from dicecup.app.seats import default_names
from dicecup.app.seats.seating import Seating
from dicecup.app.store.remembered import ON_OR_OFF, Remembered
from dicecup.app.store.saves import Json, Saves
from dicecup.app.table import emblems
from dicecup.app.table.records import new_details, with_details
from dicecup.core.record import Record
from dicecup.games import AnyKind


class Setup(Remembered, ABC):
    """Its fields hold what was typed, right or wrong. Starting the game from `record` is what checks them."""

    def __init__(self, saves: Saves, key: str, kind: AnyKind, opponent: str | None) -> None:
        """It starts with one person against the computer of that character. With None, it seats no computer."""
        super().__init__(saves, key)
        self.kind = kind
        self.is_draft = False
        """A room's copy, which is never stored."""
        self.seating = Seating(kind, opponent, self._setting("first", 0, range(max(kind.seats))), self.save)
        self.real_dice = self._setting("real_dice", False, ON_OR_OFF)

    @abstractmethod
    def options(self) -> Json:
        """The rules, as a record has them."""

    @abstractmethod
    def choose_options(self, options: Mapping[str, object]) -> None:
        """Make `options()` give these."""

    def save(self) -> None:
        if not self.is_draft:
            super().save()

    def check(self, data: Json) -> None:
        super().check(data)
        self.seating.check(data)

    def take(self, data: Json) -> None:
        super().take(data)
        self.seating.take(data)

    def to_dict(self) -> Json:
        return self.seating.to_dict() | super().to_dict()

    def game(self) -> Record:
        """A record with this setup's players and options, and no moves."""
        order = self.seating.playing_order()
        extra = {
            emblems.RECORD_KEY: [self.seating.emblems[seat] for seat in order],
            default_names.RECORD_KEY: [0 if self.seating.names[seat].strip() else seat + 1 for seat in order],
        }
        return Record(self.kind.name, (), tuple(map(self.seating.name, order)), self.options(), extra)

    def record(self, now: int) -> Record:
        computers = tuple(map(self.seating.computer, self.seating.playing_order()))
        details = new_details("real" if self.real_dice.value else "standard", now)
        return with_details(self.game(), replace(details, bots=computers))

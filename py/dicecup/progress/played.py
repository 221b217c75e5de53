"""A finished game, checked and replayed."""

from __future__ import annotations

from typing import NamedTuple

from dicecup.core.details import Details
from dicecup.core.errors import BadRecord
from dicecup.core.record import Record
from dicecup.core.rules import Rules
from dicecup.core.seats import own_people
from dicecup.games import AnyKind, kind_named
from dicecup.play import replay
from dicecup.progress.counts import Counts, counts_for


class Played(NamedTuple):
    record: Record
    details: Details
    state: Rules

    @classmethod
    def from_record(cls, record: Record) -> Played:
        """Raises a DicecupError unless this is a whole, finished game."""
        details, state = checked_details(record), replay(record)
        if not state.finished or details.finished_at is None:
            raise BadRecord("the game is not finished", code="not_finished")
        return cls(record, details, state)

    @property
    def kind(self) -> AnyKind:
        return kind_named(self.record.game)

    @property
    def counts(self) -> Counts:
        return counts_for(self.record, self.details)

    @property
    def people(self) -> set[int]:
        return own_people(self.record, self.details)

    @property
    def score(self) -> int:
        return self.kind.final_score(self.state)

    @property
    def finished_at(self) -> int:
        return self.details.finished_at or 0

    @property
    def key(self) -> str:
        """Unique to the game, and in the order that games finished."""
        return f"{self.finished_at:013}-{self.details.id}"


def id_in(key: str) -> str:
    return key.partition("-")[2]


def checked_details(record: Record) -> Details:
    """The record's details, once they are known to fit its game."""
    details = Details.from_dict(record.extra)
    kind_named(record.game).check_details(record, details)
    return details

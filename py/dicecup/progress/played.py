"""A stored game, checked and replayed."""

from __future__ import annotations

from typing import NamedTuple

from dicecup.core.details import Details
from dicecup.core.errors import BadRecord
from dicecup.core.record import DROP_DEAD, Record
from dicecup.drop_dead.rules import DropDead
from dicecup.five_dice.rules import FiveDice
from dicecup.play import replay


class Played(NamedTuple):
    record: Record
    details: Details
    state: FiveDice | DropDead

    @classmethod
    def from_record(cls, record: Record) -> Played:
        """Raises a DicecupError unless this is a whole, finished game."""
        details, state = checked_details(record), replay(record)
        if not state.finished or details.finished_at is None:
            raise BadRecord("the game is not finished")
        return cls(record, details, state)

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
    if record.game == DROP_DEAD:
        from dicecup.drop_dead.bots import CHARACTERS  # Five Dice starts without it

        if details.mode in ("daily", "retry") or details.deal:
            raise BadRecord("its dice are of a kind that only Five Dice has")
        if len(details.bots) not in (0, len(record.players)) or not set(details.bots) <= {None, *CHARACTERS}:
            raise BadRecord('"bots" does not fit the players')
    return details


def bot_at(details: Details, seat: int) -> str | None:
    """The computer character in that seat, or None for a person."""
    return details.bots[seat] if details.bots else None

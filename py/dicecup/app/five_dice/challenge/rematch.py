"""A rematch: fresh dice, which this player takes first and then sends on."""

from __future__ import annotations

from dicecup.core.record import FIVE_DICE, Record

_KEY = "rematch_with"


def rematch_record(name: str) -> Record:
    return Record(FIVE_DICE, extra={_KEY: name})


def rematch_with(record: Record) -> str | None:
    """The friend who is waiting for this game's link. None unless it is a rematch."""
    name = record.extra.get(_KEY)
    return name if isinstance(name, str) else None

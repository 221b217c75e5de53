"""The record that a table starts from."""

from __future__ import annotations

from dataclasses import replace

from dicecup.core.chance import new_seed
from dicecup.core.details import Details, Mode
from dicecup.core.record import Record


def new_details(mode: Mode, now: int) -> Details:
    """A new id and, unless the dice are real, a new seed."""
    seed = None if mode == "real" else new_seed()
    return Details(new_seed(), mode, now, seed=seed)


def with_details(record: Record, details: Details) -> Record:
    """Keys that this version does not know are kept."""
    others = {key: value for key, value in record.extra.items() if key not in Details.__dataclass_fields__}
    return replace(record, extra=others | details.to_dict())

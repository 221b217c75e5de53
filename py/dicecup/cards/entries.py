"""Where a score may be entered without its dice."""

from __future__ import annotations

from dicecup.core.details import Details
from dicecup.core.errors import BadRecord
from dicecup.core.record import Record


def check_entries(record: Record, details: Details) -> None:
    """Raises BadRecord if a game that Dicecup threw the dice for has a score that no throw made."""
    if details.mode == "real":
        return
    for number, move in enumerate(record.moves, 1):
        if "enter" in move.lower():
            raise BadRecord("only a game with real dice can have a score without them", number, code="faces_needed")

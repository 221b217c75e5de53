"""Whose play a stored game is."""

from __future__ import annotations

from dicecup.core.details import Details
from dicecup.core.errors import BadRecord
from dicecup.core.record import Record


def check_seats(record: Record, details: Details, characters: tuple[str, ...]) -> None:
    """Raises BadRecord unless the details suit a game in turns that has these computer players."""
    if details.mode in ("daily", "retry", "coached") or details.deal:
        raise BadRecord("its dice are of a kind that only Five Dice has", code="bad_key", key="mode")
    if len(details.bots) not in (0, len(record.players)) or not set(details.bots) <= {None, *characters}:
        raise BadRecord('"bots" does not fit the players', code="bad_key", key="bots")


def own_people(record: Record, details: Details) -> set[int]:
    """The seats that people played on this device from start to end, and so the only ones that earn anything here."""
    computers = {seat for seat, character in enumerate(details.bots) if character}
    stood_in_for = {seat for seat, turns in enumerate(details.stand_ins) if turns}
    if not record.players:
        return {0} - stood_in_for
    people = set(range(len(record.players))) - computers - stood_in_for
    if isinstance(own_seats := record.extra.get("own_seats"), list):  # in a room, the others were on other phones
        return {seat for seat in people if seat in own_seats}
    return people

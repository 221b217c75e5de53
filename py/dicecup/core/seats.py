"""Whose play a stored game is."""

from __future__ import annotations

from dicecup.core.details import Details
from dicecup.core.record import Record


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

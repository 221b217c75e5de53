"""What a player with no name is called. It follows the language, even in a game that is under way or stored."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from dicecup.app.kit.words import Text, say
from dicecup.core.record import Record

RECORD_KEY = "unnamed"
"""In a record: for each seat, the number in its default name, or 0 if it was given a name."""


def default_name(number: int, computer: str | None, computers: Sequence[str | None]) -> Text:
    """`computer` is this seat's character, or None for a person. `computers` has that of every seat."""
    if computer is None:
        return say("Player {seat}", seat=number)
    return say("Computer {seat}", seat=number) if sum(map(bool, computers)) > 1 else say("Computer")


def players_of(record: Record) -> tuple[str, ...]:
    """Their names, in the language of the moment."""
    numbers, seats = record.extra.get(RECORD_KEY), len(record.players)
    computers = record.extra.get("bots") or [None] * seats
    if not (isinstance(numbers, list) and isinstance(computers, list)) or not len(numbers) == len(computers) == seats:
        return record.players
    return tuple(
        default_name(number, computer, computers) if type(number) is int and 0 < number < 100 else name
        for name, number, computer in zip(record.players, numbers, computers, strict=True)
    )


def reworded(record: Record) -> Record:
    return replace(record, players=players_of(record))

"""Each player's colour and picture, so that a child who cannot read knows whose turn it is."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.words import Text, phrase
from dicecup.core.record import Record

RECORD_KEY = "emblems"
"""In a record: each seat's emblem, by number."""

_PICTURES = {
    "cat": phrase("Orange cat"),
    "fish": phrase("Blue fish"),
    "heart": phrase("Red heart"),
    "star": phrase("Yellow star"),
    "moon": phrase("Purple moon"),
    "tree": phrase("Green tree"),
    "flower": phrase("Pink flower"),
    "boat": phrase("Turquoise boat"),
}
NUMBERS = range(len(_PICTURES))


def emblem(number: int, computer: str | None = None) -> wire.Emblem:
    """A computer has that number's colour, and its character's face."""
    return {"colour": number, "picture": computer or list(_PICTURES)[number]}


def in_words(number: int) -> Text:
    return list(_PICTURES.values())[number]()


def numbers_from(stored: object, seats: int) -> list[int]:
    """What was stored, if it gives each seat an emblem of its own. Otherwise they go by seat."""
    if isinstance(stored, list) and all(map(is_number, stored)) and len(stored) == len(set(stored)) == seats:
        return stored
    return list(range(seats))


def is_number(value: object) -> bool:
    return type(value) is int and value in NUMBERS


def of(record: Record) -> list[wire.Emblem]:
    """Each seat's emblem in this record."""
    seats = len(record.players)
    computers = record.extra.get("bots") or [None] * seats
    return list(map(emblem, numbers_from(record.extra.get(RECORD_KEY), seats), computers))

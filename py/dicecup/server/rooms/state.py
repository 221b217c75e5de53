"""All that the server knows of a room: what its log says, and what no log may show."""

from __future__ import annotations

import json
from dataclasses import dataclass, field, fields, replace
from hashlib import sha256
from typing import NamedTuple, Self

from dicecup.rooms.room import Room
from dicecup.rooms.seating import Json, Seating


class Phone(NamedTuple):
    secret_hash: str
    serial: int = 0
    reacted_at: int = 0
    removed: bool = False


@dataclass(frozen=True, slots=True)
class Hidden:
    phones: tuple[Phone, ...] = ()
    seats_made: int = 0
    seed: str = ""
    hands: tuple[tuple[str, ...], ...] = ()
    """In a race, each place's turn in progress. Were it in the log, the numbering would tell how often it threw."""
    host_seen_at: int = 0
    """When the host's phone last asked after the lobby."""

    @classmethod
    def from_json(cls, text: str) -> Self:
        data = json.loads(text)
        phones = tuple(Phone(*phone) for phone in data["phones"])
        return cls(
            phones, data["seats_made"], data["seed"], tuple(map(tuple, data["hands"])), data.get("host_seen_at", 0)
        )

    def to_json(self) -> str:
        return json.dumps({each.name: getattr(self, each.name) for each in fields(self)})

    @property
    def key(self) -> str:
        """Known to all who have found the room, and to no guesser."""
        return sha256(f"dicecup room key {self.phones[0].secret_hash}".encode()).hexdigest()[:16]

    def phone_with(self, secret_hash: str) -> int | None:
        return next((n for n, phone in enumerate(self.phones, 1) if phone.secret_hash == secret_hash), None)


@dataclass(frozen=True, slots=True)
class Stored:
    """A room as the database has it. `version` counts its writes."""

    room: Room
    hidden: Hidden
    version: int
    expires_at: int


@dataclass(slots=True)
class Draft:
    """A change in the making. Nothing of it is seen until it has been stored."""

    room: Room
    hidden: Hidden
    now: int
    entries: list[Json] = field(default_factory=list)

    def log(self, kind: str, details: Json) -> None:
        entry = {"number": self.room.number + 1, "type": kind, "at": self.now, **details}
        self.room = self.room.after(entry)
        self.entries.append(entry)

    def reseat(self, seating: Seating) -> None:
        if seating != self.room.seating:
            self.log("seats" if self.room.match else "lobby", {"seating": seating.to_dict()})

    def set_phone(self, number: int, phone: Phone) -> None:
        phones = self.hidden.phones
        self.hidden = replace(self.hidden, phones=(*phones[: number - 1], phone, *phones[number:]))

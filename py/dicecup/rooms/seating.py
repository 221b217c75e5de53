"""Who is in a room, and by which rules they play."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from dicecup.core.record import DROP_DEAD, FIVE_DICE

Json = dict[str, Any]

ROOM_GAMES = (FIVE_DICE, DROP_DEAD)
MOST_SEATS = 8
_NUMBERED = re.compile("#([1-9][0-9]?)")


def numbered(number: int) -> str:
    """What the log calls a seat that was given no name."""
    return f"#{number}"


def number_in(name: str) -> int | None:
    found = _NUMBERED.fullmatch(name)
    return int(found[1]) if found else None


@dataclass(frozen=True, slots=True)
class Seat:
    """A person on one of the room's phones, or a computer. Phones are numbered from 1, in the order they joined."""

    id: int
    name: str
    phone: int | None = None
    computer: str | None = None
    """A computer's character."""
    wins: int = 0
    stand_in: bool = False
    """A computer plays for this person, until they take the seat back."""
    left: bool = False
    back_at: int = 0
    """When they last took the seat back."""

    @property
    def plays_itself(self) -> bool:
        return self.computer is not None or self.stand_in


@dataclass(frozen=True, slots=True)
class Seating:
    game: str
    options: Mapping[str, Any]
    seats: tuple[Seat, ...]
    """In playing order."""
    host: int | None
    """The host's phone. None once everyone has left."""
    patience: int
    """Milliseconds that a throw of Drop Dead may take before the others can call in a computer."""

    @classmethod
    def from_dict(cls, data: Json) -> Seating:
        seats = tuple(Seat(**seat) for seat in data["seats"])
        return cls(data["game"], dict(data["options"]), seats, data["host"], data["patience"])

    def to_dict(self) -> Json:
        return asdict(self) | {"seats": [asdict(seat) for seat in self.seats]}

    @property
    def takes_turns(self) -> bool:
        """Drop Dead has one table, with turns, computers and rules to pick. Five Dice has a card for each phone."""
        return self.game == DROP_DEAD

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def host_seat(self) -> Seat | None:
        """Of the first person on the host's phone."""
        return min((self.seats[place] for place in self.places_of(self.host)), key=lambda seat: seat.id, default=None)

    @property
    def arrivals(self) -> list[int]:
        """By place, the order in which they sat down, from 0. It outlasts any change in the order of play."""
        ids = sorted(seat.id for seat in self.seats)
        return [ids.index(seat.id) for seat in self.seats]

    def places_of(self, phone: int | None) -> tuple[int, ...]:
        """Where that phone's people sit, from 0. A watcher has no phone number, and no place."""
        return tuple(place for place, seat in enumerate(self.seats) if phone is not None and seat.phone == phone)

    def with_wins(self, winners: tuple[int, ...]) -> Seating:
        seats = (replace(seat, wins=seat.wins + 1) if n in winners else seat for n, seat in enumerate(self.seats))
        return replace(self, seats=tuple(seats))

"""Who is in a room, and by which rules they play."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from dicecup.core.errors import BadOptions
from dicecup.core.kind import WithFriends
from dicecup.core.record import Record
from dicecup.core.rules import Rules
from dicecup.games import AnyKind, kind_named

Json = dict[str, Any]

FEWEST_SEATS = 2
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
    unnamed: int = 0
    """On a phone that has put its own words for a seat with no name: that seat's number."""

    @property
    def plays_itself(self) -> bool:
        return self.computer is not None or self.stand_in


def _logged(seat: Seat) -> Json:
    return {key: value for key, value in asdict(seat).items() if key != "unnamed"}


@dataclass(frozen=True, slots=True)
class Seating:
    game: str
    options: Mapping[str, Any]
    seats: tuple[Seat, ...]
    """In playing order."""
    host: int | None
    """The host's phone, which need not have a seat. None once everyone has left."""
    patience: int
    """Milliseconds that a throw may take before the others can call in a computer."""
    sitting_out: tuple[Seat, ...] = ()
    """Those who played here before, and have not asked to play again. Their names and wins are kept for them."""
    rematch: tuple[int, ...] = ()
    """In a rematch's lobby, the ids of the last game's seats, in their new order. It starts once they are all back."""

    @classmethod
    def from_dict(cls, data: Json) -> Seating:
        seats, out = (tuple(Seat(**seat) for seat in each) for each in (data["seats"], data.get("sitting_out", ())))
        game, rematch = kind_named(data["game"]).name, tuple(data.get("rematch", ()))
        return cls(game, dict(data["options"]), seats, data["host"], data["patience"], out, rematch)

    def to_dict(self) -> Json:
        seats = {"seats": list(map(_logged, self.seats)), "sitting_out": list(map(_logged, self.sitting_out))}
        return asdict(self) | seats | {"rematch": list(self.rematch)}

    # The game.

    @property
    def kind(self) -> AnyKind:
        return kind_named(self.game)

    @property
    def is_race(self) -> bool:
        """Each phone plays alone, with the same dice. Otherwise all take turns at one table."""
        return self.kind.with_friends is WithFriends.SAME_DICE

    @property
    def most_seats(self) -> int:
        return MOST_SEATS if self.is_race else min(MOST_SEATS, self.kind.seats[-1])

    def record(self, moves: tuple[str, ...] = ()) -> Record:
        """Of one table's game."""
        return Record(self.game, moves, () if self.is_race else self.names, self.options)

    def start(self) -> Rules:
        """A table's first position. Raises BadOptions if these players cannot play by these rules."""
        seats = len(self.seats)
        if seats < FEWEST_SEATS:
            raise BadOptions("a room needs two players", code="too_few_seats")
        if seats > self.most_seats:
            raise BadOptions(f"this game takes at most {self.most_seats} players", code="too_many_seats")
        if self.is_race and len({seat.phone for seat in self.seats}) < seats:
            raise BadOptions("in this game each player needs a phone of their own", code="shared_phone")
        position: Rules = self.kind.start(self.record())
        return position

    # The people.

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def host_seat(self) -> Seat | None:
        """Of the first person on the host's phone, playing or sitting out."""
        own = (seat for seat in (*self.seats, *self.sitting_out) if self.host and seat.phone == self.host)
        return min(own, key=lambda seat: seat.id, default=None)

    @property
    def expected(self) -> tuple[Seat, ...]:
        """Those whom a rematch is waiting for."""
        return tuple(seat for seat in self.sitting_out if seat.id in self.rematch)

    @property
    def is_full(self) -> bool:
        return len(self.seats) + len(self.expected) >= self.most_seats

    @property
    def arrivals(self) -> list[int]:
        """By place, the order in which they sat down, from 0. It outlasts any change in the order of play.

        Those who sit out keep their number too, as long as there are enough to go round.
        """
        everyone = (*self.seats, *self.sitting_out)
        ids = sorted(seat.id for seat in (everyone if len(everyone) <= MOST_SEATS else self.seats))
        return [ids.index(seat.id) for seat in self.seats]

    def places_of(self, phone: int | None) -> tuple[int, ...]:
        """Where that phone's people sit, from 0. A watcher has no place."""
        return tuple(place for place, seat in enumerate(self.seats) if phone is not None and seat.phone == phone)

    def sitting_out_on(self, phone: int | None) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.sitting_out if seat.phone == phone)

    def belongs(self, phone: int | None) -> bool:
        """Whether that phone is more than a watcher."""
        return phone is not None and bool(phone == self.host or self.places_of(phone) or self.sitting_out_on(phone))

    def is_present(self, phone: int | None) -> bool:
        """Whether that phone hosts, or plays its own seats."""
        is_playing = any(not self.seats[place].stand_in for place in self.places_of(phone))
        return is_playing or (phone is not None and phone == self.host)

    def may_start(self, phone: int | None) -> bool:
        """The host may. So may any player of the last game who is back for its rematch."""
        is_back = any(self.seats[place].id in self.rematch for place in self.places_of(phone))
        return is_back or (phone is not None and phone == self.host)

    def with_wins(self, winners: Collection[int]) -> Seating:
        seats = (replace(seat, wins=seat.wins + 1) if n in winners else seat for n, seat in enumerate(self.seats))
        return replace(self, seats=tuple(seats))

    def without_host(self, phone: int | None) -> Seating:
        """If that phone is the host, or nobody is, the playing phone that joined first takes over."""
        if self.host not in (phone, None):
            return self
        playing = (seat.phone for seat in self.seats if seat.phone and not seat.stand_in)
        return replace(self, host=min(playing, default=None))

"""Who sits at the table for the next game, and who goes first."""

from __future__ import annotations

from collections.abc import Callable

from dicecup.app.kit.names import as_seen
from dicecup.app.kit.words import Text, verbatim
from dicecup.app.seats.default_names import default_name
from dicecup.app.store.remembered import Setting
from dicecup.app.store.saves import Json
from dicecup.app.table import emblems
from dicecup.core.chance import SeededDice, new_seed
from dicecup.core.errors import BadRecord
from dicecup.core.rules import Throw
from dicecup.games import AnyKind

PERSON = "person"
LONGEST_FIELD = 100

_PLAYERS_REMEMBERED = 16


class Seating:
    """It is stored as part of the setup, which `save` writes."""

    def __init__(self, kind: AnyKind, opponent: str | None, first: Setting[int], save: Callable[[], None]) -> None:
        self.kind = kind
        self.opponent = opponent
        """The character of the computer that is offered first. None where only people can play."""
        self.first = first
        self._save = save
        self.names = ["", ""]
        self.seats = [PERSON, opponent or PERSON]
        """PERSON, or a computer's character."""
        self.emblems = [0, 1]
        self.earlier: dict[str, int] = {}
        """Each person who has played here, the latest first, with their emblem."""
        self.first_rolls: list[dict[int, int]] = []
        """The high-die roll, as seat → face for each time round. Shown, not stored."""
        self.removed_at: int | None = None
        """When a player was last removed."""

    def check(self, data: Json) -> None:
        names, seats = data.get("names", self.names), data.get("seats", self.seats)
        known = {PERSON, *self.kind.computers} if self.opponent else {PERSON}
        if not (_is_list_of_texts(names) and _is_list_of_texts(seats) and set(seats) <= known):
            raise BadRecord("its players are damaged", code="bad_key", key="seats")
        if len(seats) not in self.kind.seats or len(seats) != len(names) or data.get("first", 0) >= len(seats):
            raise BadRecord("its players are damaged", code="bad_key", key="seats")

    def take(self, data: Json) -> None:
        self.names, self.seats = data.get("names", self.names), data.get("seats", self.seats)
        self.emblems = emblems.numbers_from(data.get("emblems"), len(self.seats))
        if isinstance(earlier := data.get("earlier"), dict):
            self.earlier = {name: number for name, number in earlier.items() if emblems.is_number(number)}

    def to_dict(self) -> Json:
        return {"names": self.names, "seats": self.seats, "emblems": self.emblems, "earlier": self.earlier}

    def default_name(self, seat: int) -> Text:
        return default_name(seat + 1, self.computer(seat), self.computers())

    def name(self, seat: int) -> Text:
        return verbatim(" ".join(self.names[seat].split())) or self.default_name(seat)

    def shown_names(self) -> list[Text]:
        return [self.name(seat) for seat in range(len(self.seats))]

    def computer(self, seat: int) -> str | None:
        """The character of the computer in that seat, or None for a person."""
        return None if self.seats[seat] == PERSON else self.seats[seat]

    def computers(self) -> list[str | None]:
        return [self.computer(seat) for seat in range(len(self.seats))]

    def rename(self, seat: int, name: str) -> None:
        """Set the seat's name. Typing a name in a computer's seat gives the seat to a person."""
        self.names[seat] = name[:LONGEST_FIELD]
        if name.strip():
            self.seats[seat] = PERSON
        self._save()

    def seat_as(self, seat: int, player: str) -> None:
        self.seats[seat] = player
        self._save()

    def add_player(self) -> None:
        self.names.append("")
        self.seats.append(PERSON)
        self.emblems.append(next(number for number in emblems.NUMBERS if number not in self.emblems))
        self.pick_first(self.first.value)

    def next_emblem(self, seat: int) -> None:
        """Give the seat the next free emblem. If none is free, it swaps with the seat that has the next one."""
        following = [(self.emblems[seat] + step) % len(emblems.NUMBERS) for step in emblems.NUMBERS[1:]]
        self._give_emblem(seat, next((number for number in following if number not in self.emblems), following[0]))

    def _give_emblem(self, seat: int, number: int) -> None:
        if number in self.emblems:
            self.emblems[self.emblems.index(number)] = self.emblems[seat]
        self.emblems[seat] = number
        self._save()

    def remember_players(self) -> None:
        named = [seat for seat, name in enumerate(self.names) if name.strip() and not self.computer(seat)]
        everyone = [*((self.name(seat), self.emblems[seat]) for seat in named), *self.absent().items()]
        self.earlier = dict(everyone[:_PLAYERS_REMEMBERED])
        self._save()

    def absent(self) -> dict[str, int]:
        """The earlier players who have no seat now."""
        seated = set(map(as_seen, self.names))
        return {name: number for name, number in self.earlier.items() if as_seen(name) not in seated}

    def unnamed_seat(self) -> int | None:
        unnamed = (seat for seat, name in enumerate(self.names) if not name.strip() and not self.computer(seat))
        return next(unnamed, None)

    def seat_again(self, name: str) -> None:
        """An earlier player takes the first unnamed person's seat, or else a new one."""
        seat = self.unnamed_seat()
        if seat is None:
            seat = len(self.seats)
            self.add_player()
        self.rename(seat, name)
        number = self.earlier[name]
        if number not in self.emblems or not self.names[self.emblems.index(number)].strip():
            self._give_emblem(seat, number)

    def remove_player(self, seat: int) -> None:
        del self.names[seat], self.seats[seat], self.emblems[seat]
        first = self.first.value
        if first == seat:
            first = 0
        elif first > seat:
            first -= 1
        self.pick_first(first)

    def pick_first(self, seat: int) -> None:
        self.first_rolls = []
        self.first.choose(seat)

    def roll_for_first(self) -> None:
        """Everyone throws one die, and those tied for highest throw again."""
        self.first_rolls, seats = [], list(range(len(self.seats)))
        while len(seats) > 1:
            faces = {seat: one_die() for seat in seats}
            self.first_rolls.append(faces)
            seats = [seat for seat in seats if faces[seat] == max(faces.values())]
        self.first.choose(seats[0])

    def playing_order(self) -> list[int]:
        """The seats, turned so that the one who goes first is first."""
        return [(self.first.value + step) % len(self.seats) for step in range(len(self.seats))]


def one_die() -> int:
    return SeededDice(new_seed()).faces(Throw(0, 0, (1,)))[0]


def _is_list_of_texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(text, str) for text in value)

"""Drop Dead's setup: who plays and by which rules, remembered from game to game."""

from __future__ import annotations

from typing import Any

from dicecup.app.page import Json
from dicecup.app.saves import one_of
from dicecup.app.settings import SWITCH
from dicecup.core.chance import SeededDice, new_seed
from dicecup.core.errors import BadOptions, BadRecord, quoted
from dicecup.core.record import DROP_DEAD, Record
from dicecup.core.rules import Throw
from dicecup.drop_dead.bots import CHARACTERS
from dicecup.drop_dead.options import FEWEST_PLAYERS, MOST_PLAYERS, Options

PRESETS = ("five-rounds", "standard")
ENDINGS = (*PRESETS, "rounds", "target", "lowest", "floor")
BANKINGS = ("off", "stake", "safe")
PERSON = "person"
LONGEST_FIELD = 100


class Setup:
    """Fields hold what was typed, right or wrong. `game` says what, if anything, stops a start."""

    def __init__(self, data: Json) -> None:
        self.names = _texts(data, "names", ["", ""])
        self.seats = _texts(data, "seats", [PERSON, "sharp"])
        sizes_fit = FEWEST_PLAYERS <= len(self.seats) == len(self.names) <= MOST_PLAYERS
        if not sizes_fit or not set(self.seats) <= {PERSON, *CHARACTERS}:
            raise BadRecord("its players are damaged")
        self.first = one_of(data, "first", range(len(self.seats)), 0)
        self.ending = one_of(data, "ending", ENDINGS, "five-rounds")
        self.banking = one_of(data, "banking", BANKINGS, "off")
        self.poison = one_of(data, "poison", range(7), 0)
        self.teams = one_of(data, "teams", SWITCH, False)
        self.real_dice = one_of(data, "real_dice", SWITCH, False)
        self.numbers: dict[str, str] = data.get("numbers", {})
        if not isinstance(self.numbers, dict) or not all(isinstance(text, str) for text in self.numbers.values()):
            raise BadRecord("its numbers are damaged")
        self.first_rolls: list[dict[int, int]] = []
        """The high-die roll, as seat → face for each time round. Shown, not stored."""

    def to_dict(self) -> Json:
        return {name: value for name, value in vars(self).items() if name != "first_rolls"}

    def default_name(self, seat: int) -> str:
        if self.seats[seat] == PERSON:
            return f"Player {seat + 1}"
        several = len(self.seats) - self.seats.count(PERSON) > 1
        return f"Computer {seat + 1}" if several else "Computer"

    def name(self, seat: int) -> str:
        return " ".join(self.names[seat].split()) or self.default_name(seat)

    def default_number(self, option: str) -> int:
        usual = Options.from_dict({"poison": self.poison or None})
        return {"rounds": 10, "target": usual.target or 0, "floor_step": usual.floor_step * (1 + self.teams)}[option]

    def _number(self, option: str) -> int:
        text = self.numbers.get(option, "").replace(",", "").strip()
        if text and not (text.isdecimal() and len(text) < 10):
            raise BadOptions(f"{option.replace('_', ' ')} must be a whole number, not {quoted(text)}")
        return int(text) if text else self.default_number(option)

    def _options(self) -> Json:
        options: dict[str, Any]
        if self.ending in PRESETS:
            options = {"rounds": 5} if self.ending == "five-rounds" else {"target": self.default_number("target")}
        elif self.ending in ("rounds", "target"):
            options = {self.ending: self._number(self.ending)}
        else:
            options = {"knockout": self.ending}
        if self.ending == "floor":
            options["floor_step"] = self._number("floor_step")
        variants = {"banking": self.banking != "off" and self.banking, "poison": self.poison, "teams": self.teams}
        return options | {name: value for name, value in variants.items() if value}

    def game(self) -> tuple[Record, tuple[str | None, ...]]:
        """The empty record and each seat's computer character, turned so that the first seat starts."""
        order = [(self.first + step) % len(self.seats) for step in range(len(self.seats))]
        bots = tuple(None if self.seats[seat] == PERSON else self.seats[seat] for seat in order)
        return Record(DROP_DEAD, (), tuple(map(self.name, order)), self._options()), bots

    def add_player(self) -> None:
        self.names.append("")
        self.seats.append(PERSON)
        self.first_rolls = []

    def remove_player(self, seat: int) -> None:
        del self.names[seat], self.seats[seat]
        self.first, self.first_rolls = 0 if self.first == seat else self.first - (self.first > seat), []

    def roll_for_first(self) -> None:
        """Everyone throws one die, and those tied for highest throw again."""
        self.first_rolls, seats = [], list(range(len(self.seats)))
        while len(seats) > 1:
            faces = {seat: one_die() for seat in seats}
            self.first_rolls.append(faces)
            seats = [seat for seat in seats if faces[seat] == max(faces.values())]
        self.first = seats[0]


def one_die() -> int:
    return SeededDice(new_seed()).faces(Throw(0, 0, (1,)))[0]


def _texts(data: Json, name: str, default: list[str]) -> list[str]:
    value = data.get(name, default)
    if not isinstance(value, list) or not all(isinstance(text, str) for text in value):
        raise BadRecord(f'"{name}" is not a list of texts')
    return value

"""Drop Dead's setup: who plays and by which rules, remembered from game to game."""

from __future__ import annotations

from dataclasses import replace

from dicecup.app.kit.names import as_seen
from dicecup.app.kit.words import Text, say, verbatim
from dicecup.app.store.remembered import ON_OR_OFF, Remembered
from dicecup.app.store.saves import Json, Saves
from dicecup.app.table import emblems
from dicecup.app.table.records import new_details, with_details
from dicecup.core.chance import SeededDice, new_seed
from dicecup.core.errors import BadRecord
from dicecup.core.record import DROP_DEAD, Record
from dicecup.core.rules import Throw
from dicecup.drop_dead.kind import CHARACTERS
from dicecup.drop_dead.options import FEWEST_PLAYERS, MOST_PLAYERS, Options

ENDINGS = ("five-rounds", "standard", "rounds", "target", "lowest", "floor")
BANKINGS = ("off", "stake", "safe")
PRESETS = {"quick": ("five-rounds", "off"), "luck": ("five-rounds", "stake"), "standard": ("standard", "off")}
"""Each one's ending and banking."""
PERSON = "person"

_LONGEST_FIELD = 100
_LONGEST_NUMBER = 9
_PLAYERS_REMEMBERED = 16


class Setup(Remembered):
    """Its fields hold what was typed, right or wrong. Starting the game from `record` is what checks them."""

    def __init__(self, saves: Saves) -> None:
        super().__init__(saves, "setup")
        self.names = ["", ""]
        self.seats = [PERSON, "sharp"]
        """PERSON, or a computer's character."""
        self.emblems = [0, 1]
        self.earlier: dict[str, int] = {}
        """Each person who has played here, the latest first, with their emblem."""
        self.numbers: dict[str, str] = {}
        """By option."""
        self.first = self._setting("first", 0, range(MOST_PLAYERS))
        self.ending = self._setting("ending", "five-rounds", ENDINGS)
        self.banking = self._setting("banking", "off", BANKINGS)
        self.poison = self._setting("poison", 0, range(7))
        self.teams = self._setting("teams", False, ON_OR_OFF)
        self.real_dice = self._setting("real_dice", False, ON_OR_OFF)
        self.first_rolls: list[dict[int, int]] = []
        """The high-die roll, as seat → face for each time round. Shown, not stored."""
        self.removed_at: int | None = None
        """When a player was last removed."""
        self.load()

    # Storing it.

    def check(self, data: Json) -> None:
        super().check(data)
        names, seats, numbers = data.get("names", self.names), data.get("seats", self.seats), data.get("numbers", {})
        if not (_is_list_of_texts(names) and _is_list_of_texts(seats) and set(seats) <= {PERSON, *CHARACTERS}):
            raise BadRecord("its players are damaged", code="bad_key", key="seats")
        if not FEWEST_PLAYERS <= len(seats) == len(names) <= MOST_PLAYERS or data.get("first", 0) >= len(seats):
            raise BadRecord("its players are damaged", code="bad_key", key="seats")
        if not isinstance(numbers, dict) or not _is_list_of_texts(list(numbers.values())):
            raise BadRecord("its numbers are damaged", code="bad_key", key="numbers")

    def take(self, data: Json) -> None:
        super().take(data)
        self.names, self.seats = data.get("names", self.names), data.get("seats", self.seats)
        self.numbers = data.get("numbers", {})
        self.emblems = emblems.numbers_from(data.get("emblems"), len(self.seats))
        if isinstance(earlier := data.get("earlier"), dict):
            self.earlier = {name: number for name, number in earlier.items() if emblems.is_number(number)}

    def to_dict(self) -> Json:
        players = {"names": self.names, "seats": self.seats, "emblems": self.emblems, "earlier": self.earlier}
        return {**players, **super().to_dict(), "numbers": self.numbers}

    # The players.

    def default_name(self, seat: int) -> Text:
        if self.seats[seat] == PERSON:
            return say("Player {seat}", seat=seat + 1)
        computers = len(self.seats) - self.seats.count(PERSON)
        return say("Computer {seat}", seat=seat + 1) if computers > 1 else say("Computer")

    def name(self, seat: int) -> Text:
        return verbatim(" ".join(self.names[seat].split())) or self.default_name(seat)

    def computer(self, seat: int) -> str | None:
        """The character of the computer in that seat, or None for a person."""
        return None if self.seats[seat] == PERSON else self.seats[seat]

    def rename(self, seat: int, name: str) -> None:
        """Set the seat's name. Typing a name in a computer's seat gives the seat to a person."""
        self.names[seat] = name[:_LONGEST_FIELD]
        if name.strip():
            self.seats[seat] = PERSON
        self.save()

    def seat_as(self, seat: int, player: str) -> None:
        self.seats[seat] = player
        self.save()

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
        self.save()

    def remember_players(self) -> None:
        named = [seat for seat, name in enumerate(self.names) if name.strip() and not self.computer(seat)]
        everyone = [*((self.name(seat), self.emblems[seat]) for seat in named), *self.absent().items()]
        self.earlier = dict(everyone[:_PLAYERS_REMEMBERED])
        self.save()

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

    # The rules.

    @property
    def preset(self) -> str | None:
        return next((name for name, rules in PRESETS.items() if rules == (self.ending.value, self.banking.value)), None)

    def choose_preset(self, name: str) -> None:
        self.ending.value, self.banking.value = PRESETS[name]
        self.save()

    def choose_options(self, options: Options) -> None:
        self.banking.value = options.banking or "off"
        self.poison.value = options.poison or 0
        self.teams.value = options.teams
        if options.knockout:
            self.ending.value = options.knockout
            option, number = "floor_step", options.floor_step
        elif options.rounds:
            self.ending.value = "five-rounds" if options.rounds == 5 else "rounds"
            option, number = "rounds", options.rounds
        else:
            option, number = "target", options.target or 0
            self.ending.value = "standard" if number == self.default_number(option) else "target"
        if self.ending.value in ("floor", "rounds", "target") and number != self._number(option):
            self.numbers[option] = str(number)
        self.save()

    def type_number(self, option: str, text: str) -> None:
        self.numbers[option] = text[:_LONGEST_FIELD]
        self.save()

    def default_number(self, option: str) -> int:
        usual = Options.from_dict({"poison": self.poison.value or None})
        if option == "floor_step":
            return 2 * usual.floor_step if self.teams.value else usual.floor_step
        return usual.target if option == "target" and usual.target else 10

    def _number(self, option: str) -> int:
        """The typed number, or 0 if it is not one. Every option refuses 0 with a message that gives its range."""
        text = self.numbers.get(option, "").replace(",", "").strip()
        if not text:
            return self.default_number(option)
        return int(text) if text.isdecimal() and len(text) <= _LONGEST_NUMBER else 0

    def _ending(self, ending: str) -> Json:
        match ending:
            case "five-rounds":
                return {"rounds": 5}
            case "standard":
                return {"target": self.default_number("target")}
            case "lowest":
                return {"knockout": "lowest"}
            case "floor":
                return {"knockout": "floor", "floor_step": self._number("floor_step")}
            case option:
                return {option: self._number(option)}

    def options(self, preset: str | None = None) -> Json:
        """The game's options, as they are now or as that preset would make them."""
        ending, banking = PRESETS[preset] if preset else (self.ending.value, self.banking.value)
        options = self._ending(ending)
        if banking != "off":
            options["banking"] = banking
        if self.poison.value:
            options["poison"] = self.poison.value
        if self.teams.value:
            options["teams"] = True
        return options

    def _order(self) -> list[int]:
        """The seats, turned so that the one who goes first is first."""
        return [(self.first.value + step) % len(self.seats) for step in range(len(self.seats))]

    def game(self) -> Record:
        """A record with this setup's players and options, and no moves."""
        extra = {emblems.RECORD_KEY: [self.emblems[seat] for seat in self._order()]}
        return Record(DROP_DEAD, (), tuple(map(self.name, self._order())), self.options(), extra)

    def record(self, now: int) -> Record:
        computers = tuple(map(self.computer, self._order()))
        details = new_details("real" if self.real_dice.value else "standard", now)
        return with_details(self.game(), replace(details, bots=computers))


def one_die() -> int:
    return SeededDice(new_seed()).faces(Throw(0, 0, (1,)))[0]


def _is_list_of_texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(text, str) for text in value)

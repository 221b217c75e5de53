"""Drop Dead's setup: the rules of the next game, remembered with its seating."""

from __future__ import annotations

from collections.abc import Mapping

from dicecup.app.kit.formats import whole_number
from dicecup.app.seats.seating import LONGEST_FIELD
from dicecup.app.seats.setup import Setup
from dicecup.app.store.remembered import ON_OR_OFF
from dicecup.app.store.saves import Json, Saves
from dicecup.core.errors import BadRecord
from dicecup.drop_dead.kind import KIND
from dicecup.drop_dead.options import Options

ENDINGS = ("five-rounds", "standard", "rounds", "target", "lowest", "floor")
BANKINGS = ("off", "stake", "safe")
PRESETS = {"quick": ("five-rounds", "off"), "luck": ("five-rounds", "stake"), "standard": ("standard", "off")}
"""Each one's ending and banking."""
_WITH_USUAL_NUMBER = {"rounds": "five-rounds", "target": "standard"}


class DropDeadSetup(Setup):
    def __init__(self, saves: Saves) -> None:
        super().__init__(saves, "setup", KIND, opponent="sharp")
        self.numbers: dict[str, str] = {}
        """By option."""
        self.ending = self._setting("ending", "five-rounds", ENDINGS)
        self.banking = self._setting("banking", "off", BANKINGS)
        self.poison = self._setting("poison", 0, range(7))
        self.teams = self._setting("teams", False, ON_OR_OFF)
        self.load()

    def check(self, data: Json) -> None:
        super().check(data)
        numbers = data.get("numbers", {})
        if not isinstance(numbers, dict) or not all(isinstance(text, str) for text in numbers.values()):
            raise BadRecord("its numbers are damaged", code="bad_key", key="numbers")

    def take(self, data: Json) -> None:
        super().take(data)
        self.numbers = data.get("numbers", {})

    def to_dict(self) -> Json:
        return super().to_dict() | {"numbers": self.numbers}

    @property
    def preset(self) -> str | None:
        return next((name for name in PRESETS if self.options(name) == self.options()), None)

    def choose_preset(self, name: str) -> None:
        self.ending.value, self.banking.value = PRESETS[name]
        self.numbers.pop(self.way_to_end, None)
        self.save()

    def choose_options(self, chosen: Mapping[str, object]) -> None:
        options = Options.from_dict(chosen)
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
        self.numbers[option] = text[:LONGEST_FIELD]
        self.choose_way_to_end(self.way_to_end)

    @property
    def way_to_end(self) -> str:
        """The ending, whether its number is the usual one or a typed one."""
        return next((way for way, usual in _WITH_USUAL_NUMBER.items() if usual == self.ending.value), self.ending.value)

    def choose_way_to_end(self, way: str) -> None:
        self.ending.choose(way if self.numbers.get(way) else _WITH_USUAL_NUMBER.get(way, way))

    def typed_number(self, option: str) -> str:
        return "" if self.ending.value in _WITH_USUAL_NUMBER.values() else self.numbers.get(option, "")

    def default_number(self, option: str) -> int:
        if option == "rounds" and self.ending.value == "five-rounds":
            return 5
        usual = Options.from_dict({"poison": self.poison.value or None})
        if option == "floor_step":
            return 2 * usual.floor_step if self.teams.value else usual.floor_step
        return usual.target if option == "target" and usual.target else 10

    def _number(self, option: str) -> int:
        """The typed number, or 0 if it is not one. Every option refuses 0 with a message that gives its range."""
        text = self.numbers.get(option, "").strip()
        return (whole_number(text) or 0) if text else self.default_number(option)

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

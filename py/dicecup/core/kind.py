"""A game as one value. Everything that works for every game asks this, and never looks at the game's name."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Generic, NamedTuple

from dicecup.core.details import Details, Mode
from dicecup.core.moves import ROLL
from dicecup.core.record import FIVE_DICE, Record
from dicecup.core.replay import State


class WithFriends(Enum):
    """How friends play a game together."""

    IN_TURNS = "in turns"
    SAME_DICE = "same dice"


def _only_roll(state: object, character: str) -> tuple[str, ...]:
    return (ROLL,)


def _no_variant(state: object) -> str:
    return ""


def _any_details(record: Record, details: Details) -> None:
    return None


def _no_achievements(record: Record, details: Details, state: object) -> set[str]:
    return set()


def _no_measures(record: Record, details: Details, state: object) -> dict[str, int]:
    return {}


class GameKind(NamedTuple, Generic[State]):
    name: str
    """As records and links spell it."""
    start: Callable[[Record], State]
    """The position before the record's first move. Raises BadOptions."""
    final_score: Callable[[State], int]
    screens: str
    """The module whose `SCREENS` is the game's part of the page. It is named here so that it can load late."""
    seats: range = range(1, 2)
    """How many can sit at one table. In a race on the same dice, each has a table of their own."""
    with_friends: WithFriends = WithFriends.IN_TURNS
    turns: int | None = None
    """How many turns a race on the same dice has."""
    computers: tuple[str, ...] = ()
    """The characters that players may add, as records spell them."""
    stand_in: str = ""
    """The character that plays for an absent person."""
    computer_moves: Callable[[State, str], tuple[str, ...]] = _only_roll
    """A character's next moves, as `Game.play` takes them. The last is "roll", or ends the turn."""
    options: tuple[str, ...] = ()
    """The names of its options, by which they are found in a record that someone typed."""
    links: tuple[str, ...] = ()
    """The names of its links, beside its own."""
    reports: str | None = None
    """The module whose `REPORTS` is the game's part of the command line."""
    ranked: bool = False
    """Whether its unaided games earn XP."""
    side_slots: Mapping[Mode, str] = {}
    """Modes whose game in progress is kept beside the everyday one, each with the name of its slot."""
    variant: Callable[[State], str] = _no_variant
    """Names the rules that a game was played by, where each set of rules has a best score of its own."""
    check_details: Callable[[Record, Details], None] = _any_details
    """Raises BadRecord if a stored game's details cannot belong to this game."""
    achievements: Callable[[Record, Details, State], set[str]] = _no_achievements
    """The ids of those that a finished game earns."""
    measures: Callable[[Record, Details, State], dict[str, int]] = _no_measures
    """How far a finished game got towards those achievements that have a figure to reach."""

    @property
    def slots(self) -> tuple[str, ...]:
        return (self.name, *map(self._own_slot, dict.fromkeys(self.side_slots.values())))

    def slot_for(self, details: Details) -> str:
        return self._own_slot(self.side_slots[details.mode]) if details.mode in self.side_slots else self.name

    def _own_slot(self, name: str) -> str:
        return name if self.name == FIVE_DICE else f"{self.name}-{name}"  # stored keys keep their spelling

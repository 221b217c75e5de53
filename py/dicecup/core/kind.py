"""A game as one value. Everything that works for every game asks this, and never looks at the game's name."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from typing import Generic, NamedTuple

from dicecup.core.details import Details
from dicecup.core.moves import ROLL
from dicecup.core.record import Record
from dicecup.core.replay import State


class Sharing(Enum):
    """How friends play a game together."""

    IN_TURNS = "in turns"
    SAME_DICE = "same dice"


def _only_roll(state: object, character: str) -> tuple[str, ...]:
    return (ROLL,)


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
    sharing: Sharing = Sharing.IN_TURNS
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
    reports: str | None = None
    """The module whose `REPORTS` is the game's part of the command line."""
    ranked: bool = False
    """Whether its unaided games earn XP and go on the leaderboard."""
    side_slots: tuple[str, ...] = ()
    """Modes that keep a game in progress of their own, beside the everyday one."""
    check_details: Callable[[Record, Details], None] = _any_details
    """Raises BadRecord if a stored game's details cannot belong to this game."""
    achievements: Callable[[Record, Details, State], set[str]] = _no_achievements
    """The ids of those that a finished game earns."""
    measures: Callable[[Record, Details, State], dict[str, int]] = _no_measures
    """How far a finished game got towards those achievements that have a figure to reach."""

    @property
    def slots(self) -> tuple[str, ...]:
        return (self.name, *self.side_slots)

    def slot_for(self, details: Details) -> str:
        return details.mode if details.mode in self.side_slots else self.name

"""What the tables for several players share."""

from typing import Literal, NotRequired, TypedDict

from dicecup.app.kit.looks import Emblem
from dicecup.app.kit.wire.tables import AnyTableView, FeltView
from dicecup.app.kit.words import Text

SeatState = Literal["winner", "out", "waiting", "tied", "playing", "next"]


class SeatRow(TypedDict):
    name: Text
    label: Text
    emblem: Emblem
    total: int
    state: SeatState
    tag: Text
    in_danger: bool
    team: Text
    chance: Text
    leads: bool
    share: float
    earned: list[Text]
    """The achievements that this player has just unlocked."""
    note: NotRequired[Text]
    """Under the row, in the final standings. While it is empty, its line is kept free."""


class PodiumStep(TypedDict):
    place: int
    label: Text
    names: Text
    emblems: list[Emblem]


class RaceLine(TypedDict):
    emblem: Emblem
    totals: list[int]
    """At the start, and after each round played."""


class Race(TypedDict):
    label: Text
    rounds: int
    ends: tuple[Text, Text]
    """The captions under its first and last points."""
    lines: list[RaceLine]


class Wins(TypedDict):
    title: Text
    label: Text
    counts: list[tuple[Emblem, int]]


class Place(TypedDict):
    """One player or team in the final standings."""

    place: Text
    seats: tuple[int, ...]
    team: NotRequired[tuple[Text, Text]]
    """Its name and its total."""


class Finale(TypedDict):
    places: list[Place]
    podium: list[PodiumStep]
    race: Race
    wins: Wins | None


class StandingsView(AnyTableView):
    seats: list[SeatRow]
    finale: NotRequired[Finale]


class SeatedView(FeltView, StandingsView):
    call: Text
    """Covers the tray while the dice pass to another person."""

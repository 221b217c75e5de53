"""The Drop Dead table."""

from typing import Literal, NotRequired, TypedDict

from dicecup.app.kit.controls import Control
from dicecup.app.kit.looks import Emblem
from dicecup.app.kit.wire.tables import FeltView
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


class DropDeadDie(TypedDict):
    id: str
    label: Text
    face: int
    dead: bool
    shift: int
    """How many places it has moved along the tray."""


class TurnSoFar(TypedDict):
    name: Text
    emblem: Emblem
    points: int
    need: Text
    """What these points are up against, such as "12 to lead"."""
    remark: Text
    """What a computer has to say."""


class DeadlyFaces(TypedDict):
    label: Text
    faces: list[int]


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


class Finale(TypedDict):
    podium: list[PodiumStep]
    race: Race
    wins: Wins | None


class DropDeadView(FeltView):
    screen: Literal["drop-dead"]
    seats: list[SeatRow]
    turn: TurnSoFar
    call: Text
    """Covers the tray while the dice pass to another person."""
    deadly: DeadlyFaces
    dice: list[DropDeadDie]
    tools: list[Control]
    aside: Control
    """Auto-roll, or with real dice Undo."""
    bank: NotRequired[Control]
    finale: NotRequired[Finale]

"""The Drop Dead table."""

from typing import Literal, NotRequired, TypedDict

from dicecup.app.kit.controls import Control
from dicecup.app.kit.wire.tables import FeltView
from dicecup.app.kit.words import Text

SeatState = Literal["winner", "out", "waiting", "tied", "playing", "next", "danger"]


class SeatRow(TypedDict):
    name: Text
    label: Text
    total: int
    state: SeatState
    tag: Text
    team: Text
    side: int
    chance: Text
    turns: Text
    computer: bool
    leads: bool
    share: float


class DropDeadDie(TypedDict):
    id: str
    label: Text
    face: int
    dead: bool
    shift: int
    """How many places it has moved along the tray."""


class ThrowChip(TypedDict):
    text: Text
    dead: bool


class TurnSoFar(TypedDict):
    name: Text
    points: int


class DropDeadView(FeltView):
    screen: Literal["drop-dead"]
    seats: list[SeatRow]
    columns: tuple[Text, Text, Text]
    turn: TurnSoFar
    dice: list[DropDeadDie]
    trail: list[ThrowChip]
    tools: list[Control]
    aside: Control
    bank: NotRequired[Control]

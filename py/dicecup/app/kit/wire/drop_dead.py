"""The Drop Dead table."""

from typing import Literal, NotRequired, TypedDict

from dicecup.app.kit.controls import Control
from dicecup.app.kit.looks import Emblem
from dicecup.app.kit.wire.seats import SeatedView
from dicecup.app.kit.words import Text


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


class DropDeadView(SeatedView):
    screen: Literal["drop-dead"]
    turn: TurnSoFar
    deadly: DeadlyFaces
    dice: list[DropDeadDie]
    tools: list[Control]
    aside: Control
    """Auto-roll, or with real dice Undo."""
    bank: NotRequired[Control]

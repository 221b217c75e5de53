"""The Five Dice table."""

from typing import Literal, NotRequired, TypedDict

from dicecup.app.kit.controls import Control
from dicecup.app.kit.wire.tables import FeltView
from dicecup.app.kit.words import Text


class Bonus(TypedDict):
    label: Text
    text: Text
    progress: Text
    share: float
    earned: bool


class Rival(TypedDict):
    """One player's standing, where several play the same dice."""

    name: Text
    total: int
    detail: Text
    you: bool
    leads: bool


class FiveDiceView(FeltView):
    screen: Literal["five-dice"]
    total: int
    best: Text
    boxes: list[Control]
    bonus: Bonus
    dice: list[Control]
    undo: Control
    hint: Control
    rivals: NotRequired[list[Rival]]

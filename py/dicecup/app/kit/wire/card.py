"""The tables with a score card."""

from typing import Literal, NotRequired, TypedDict

from dicecup.app.kit.controls import Control
from dicecup.app.kit.wire.tables import FeltView
from dicecup.app.kit.words import Text


class Bonus(TypedDict):
    label: Text
    text: Text
    value: Text
    progress: Text
    figure: Text
    """The pace while it can be earned, and then its points."""
    state: Literal["ahead", "level", "behind", "earned", "missed"]


class Rival(TypedDict):
    """One player's standing, in a challenge."""

    name: Text
    total: int
    detail: Text
    you: bool
    leads: bool


class CardView(FeltView):
    total: int
    best: Text
    boxes: list[Control]
    bonus: Bonus
    about: Control
    dice: list[Control]
    undo: Control
    hint: Control


class FiveDiceView(CardView):
    screen: Literal["five-dice"]
    rivals: NotRequired[list[Rival]]

"""Dice, choices and figures as the command line spells them."""

from __future__ import annotations

from dicecup.core.moves import Faces
from dicecup.five_dice.coach import Chance, Choice
from dicecup.five_dice.scoring import BOX_NAMES


def points(value: float, signed: bool = False) -> str:
    return format(value, "+z.2f" if signed else "z.2f")


def percent(share: float) -> str:
    """What is merely likely or unlikely is never shown as certain."""
    if 1e-12 < share < 0.005:
        return "<1 %"
    if 0.995 <= share < 1 - 1e-12:
        return ">99 %"
    return f"{share * 100:z.0f} %"


def faces_words(faces: Faces) -> str:
    return " ".join(map(str, faces))


def choice_words(choice: Choice) -> str:
    if choice.box:
        return f"score {BOX_NAMES[choice.box]}"
    return f"keep {faces_words(choice.keep)}" if choice.keep else "throw all five"


def chance_words(chance: Chance) -> str:
    count = f"{chance.count}+ " if chance.count else ""
    return f"{count}{BOX_NAMES[chance.box].lower()} {percent(chance.chance)}"

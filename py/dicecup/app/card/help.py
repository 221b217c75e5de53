"""The help that every game with a score card shares."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import text
from dicecup.app.kit.words import Text, say, verbatim


def controls() -> list[wire.Block]:
    return [
        text(say("Tap Roll to throw, a die to hold it, and a box to score.")),
        text(say("On the card, press and hold a box to see what it needs.")),
    ]


def keys() -> list[tuple[Text, Text]]:
    return [
        (say("1 to 5"), say("Hold or release a die")),
        (say("Arrows, then Enter"), say("Choose a box")),
        (verbatim("U"), say("Undo")),
        (verbatim("H"), say("Hint")),
        (verbatim("D, T, O"), say("With a screen reader: repeat the dice, the totals, the open boxes")),
    ]

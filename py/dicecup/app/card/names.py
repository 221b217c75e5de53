"""The names of boxes. Each game adds its own to those that all cards share."""

from __future__ import annotations

from collections.abc import Callable

from dicecup.app.kit.words import Text, phrase

BoxName = Callable[[str], Text]
"""Gives a game's name for the box with this id."""

COMMON_NAMES = {
    # Translators: boxes of a score card. Use the names that dice players know, in about 12 letters.
    "ones": phrase("Ones"),
    "twos": phrase("Twos"),
    "threes": phrase("Threes"),
    "fours": phrase("Fours"),
    "fives": phrase("Fives"),
    "sixes": phrase("Sixes"),
    "full_house": phrase("Full house"),
    # Translators: the box that takes any dice, for their sum.
    "chance": phrase("Chance"),
}

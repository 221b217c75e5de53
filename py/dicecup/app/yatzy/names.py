"""What Yatzy calls its boxes and its cards."""

from __future__ import annotations

from dicecup.app.card.names import COMMON_NAMES
from dicecup.app.kit.words import Text, phrase, say_as
from dicecup.cards.card import Card

_BOX_NAMES = COMMON_NAMES | {
    # Translators: boxes of Yatzy. Use the names on your country's own score pads, in about 15 letters.
    "one_pair": phrase("One pair"),
    "two_pairs": phrase("Two pairs"),
    "three_alike": phrase("Three of a kind"),
    "four_alike": phrase("Four of a kind"),
    "short_run": phrase("Small straight"),
    "long_run": phrase("Large straight"),
    # Translators: the box for five dice alike. No trademark.
    "five_alike": lambda: say_as("a box", "Yatzy"),
}
_CARD_NAMES = {
    # Translators: Classic, Nordic and Simple are Yatzy's three kinds of score card.
    "classic": lambda: say_as("a score card", "Classic"),
    "nordic": lambda: say_as("a score card", "Nordic"),
    "simple": lambda: say_as("a score card", "Simple"),
}
_CARD_BLURBS = {
    # Translators: a joker is five dice alike that may stand in for another box.
    "classic": phrase("Thirteen boxes, with jokers and an extra 100 for each further Yatzy."),
    "nordic": phrase("The Scandinavian card: fifteen boxes, with pairs and a bonus of 50."),
    "simple": phrase("Thirteen boxes, with no jokers and no extras."),
}


def box_name(box: str) -> Text:
    return _BOX_NAMES[box]()


def card_name(card: Card) -> Text:
    return _CARD_NAMES[card.name]()


def card_blurb(card: Card) -> Text:
    return _CARD_BLURBS[card.name]()

"""A joker in words: where it may go, and why."""

from __future__ import annotations

from dicecup.app.card.names import BoxName
from dicecup.app.kit.formats import sentences
from dicecup.app.kit.words import Text, say
from dicecup.cards.scorecard import Joker


def explained(joker: Joker, box_name: BoxName) -> tuple[Text, Text]:
    box = box_name(joker.own_box)
    match joker.goes_to:
        case "own_box":
            # Translators: a joker is five dice alike, thrown when the box for them is filled.
            rule, why = say("Joker: it must go into {box}", box=box), say("The box of its face comes first.")
        case "lower_box":
            # Translators: the lower boxes are all but Ones to Sixes.
            rule, why = say("Joker: it fits any lower box"), say("{box} is already filled.", box=box)
        case "zero":
            rule, why = say("Joker: choose a box for a zero"), say("{box} and the lower boxes are filled.", box=box)
    return rule, sentences(why, say("It earns {extra} extra.", extra=joker.extra) if joker.extra else None)


def extra_earned(points: int) -> Text:
    return say("Extra +{points}", points=points)

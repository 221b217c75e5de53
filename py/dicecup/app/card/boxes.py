"""What each box needs and pays, in a picture and in words."""

from __future__ import annotations

from typing import NamedTuple

from dicecup.app.kit.words import Phrase, Text, phrase, plural
from dicecup.cards.card import NORDIC, Card
from dicecup.core.moves import Faces

ANY_FACE = 0


class Meaning(NamedTuple):
    picture: Faces
    needs: Phrase
    pays: Phrase | None = None
    """None where the points are fixed."""


_ANY_DICE = phrase("Any dice")
_ALL_FIVE = phrase("Scores the sum of all five dice.")

_MEANINGS = {
    # Translators: “one” to “six” are the faces of a die.
    "ones": Meaning((1,), _ANY_DICE, phrase("Scores 1 for each one.")),
    "twos": Meaning((2,), _ANY_DICE, phrase("Scores 2 for each two.")),
    "threes": Meaning((3,), _ANY_DICE, phrase("Scores 3 for each three.")),
    "fours": Meaning((4,), _ANY_DICE, phrase("Scores 4 for each four.")),
    "fives": Meaning((5,), _ANY_DICE, phrase("Scores 5 for each five.")),
    "sixes": Meaning((6,), _ANY_DICE, phrase("Scores 6 for each six.")),
    "three_alike": Meaning((4, 4, 4), phrase("Three of any one face"), _ALL_FIVE),
    "four_alike": Meaning((2, 2, 2, 2), phrase("Four of any one face"), _ALL_FIVE),
    "full_house": Meaning((5, 5, 5, 1, 1), phrase("Three of one face, two of another")),
    # Translators: in a row means consecutive numbers, such as 2 3 4 5.
    "short_run": Meaning((1, 2, 3, 4), phrase("Any four faces in a row")),
    "long_run": Meaning((1, 2, 3, 4, 5), phrase("Any five faces in a row")),
    "five_alike": Meaning((3, 3, 3, 3, 3), phrase("Five of any one face")),
    "chance": Meaning((ANY_FACE,) * 5, _ANY_DICE, _ALL_FIVE),
}
_THOSE_DICE = phrase("Scores the sum of those dice only.")
_NORDIC_MEANINGS = _MEANINGS | {
    "one_pair": Meaning((6, 6), phrase("Two of any one face"), phrase("Scores the sum of the highest pair.")),
    "two_pairs": Meaning((5, 5, 3, 3), phrase("Two of one face, two of another"), _THOSE_DICE),
    "three_alike": _MEANINGS["three_alike"]._replace(pays=_THOSE_DICE),
    "four_alike": _MEANINGS["four_alike"]._replace(pays=_THOSE_DICE),
    "short_run": Meaning((1, 2, 3, 4, 5), phrase("Exactly 1 2 3 4 5")),
    "long_run": Meaning((2, 3, 4, 5, 6), phrase("Exactly 2 3 4 5 6")),
    "full_house": _MEANINGS["full_house"]._replace(pays=_ALL_FIVE),
}


def meaning(card: Card, box: str) -> Meaning:
    return (_NORDIC_MEANINGS if card == NORDIC else _MEANINGS)[box]


def fixed_points(card: Card, box: str) -> int | None:
    picture, _, pays = meaning(card, box)
    return None if pays else card.points(box, picture)


def what_it_pays(card: Card, box: str) -> Text:
    picture, _, pays = meaning(card, box)
    return pays() if pays else plural("Scores {n} point.", "Scores {n} points.", card.points(box, picture))

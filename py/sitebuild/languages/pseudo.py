"""A pseudo-language, `?lang=en-XA`: English with every letter accented, a third longer.

On its screens a plain letter shows words that bypass the catalogue, and a cut-off word shows a lack of room.
"""

import re
from math import ceil
from string import ascii_letters

from babel.messages import Catalog

from dicecup.app.kit.language import Conventions, Language

PSEUDO = "en-XA"

_ACCENTED = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķļɱñöþǫŕšţüṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ")
_PLACE_OR_WORD = re.compile(r"\{\w+\}|[A-Za-z]+")
_VOWELS = "aeiouy"


def pseudo_catalogue(template: Catalog) -> Catalog:
    catalogue = Catalog(locale="en", fuzzy=False)
    for message in template:
        if isinstance(message.id, str) and message.id:
            catalogue.add(message.id, accented(message.id), context=message.context)
        elif message.id:
            catalogue.add(message.id, tuple(map(accented, message.id)), context=message.context)
    return catalogue


def pseudo_conventions() -> Conventions:
    written = Language().conventions
    written["list_end"] = written["list_end"].replace("and", accented("and"))
    for words in (written["long_dates"], written["short_dates"], written["months_of_years"]):
        words[:] = map(accented, words)
    return written


def accented(message: str) -> str:
    return _PLACE_OR_WORD.sub(lambda found: _longer(found[0]), message)


def _longer(word: str) -> str:
    """Draws out the word's first vowel. A `{place}` stays as it is."""
    if word.startswith("{"):
        return word
    vowel = next((index for index, letter in enumerate(word) if letter.lower() in _VOWELS), None)
    if vowel is not None:
        more = ceil(len(word) / 3)
        word = word[: vowel + 1] + word[vowel].lower() * more + word[vowel + 1 :]
    return word.translate(_ACCENTED)

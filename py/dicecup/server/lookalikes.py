"""Which texts a reader would take for each other, by Unicode's confusables data (UTS #39)."""

from __future__ import annotations

import unicodedata
from functools import cache

from confusable_homoglyphs.confusables import confusables_data  # type: ignore[import-untyped]

_DIRECTION_MARK = "\u200e"  # the data has one on each side of a right-to-left letter
BLANKS = "\u2800\U0001d159"  # symbols that draw nothing


def look_of(name: str) -> str:
    """A key that is equal for names which could be mistaken for each other, in some letter case."""
    seen = "".join(" " if character in BLANKS else character for character in name if not _is_unseen(character))
    skeleton = _skeleton(_skeleton(seen).casefold())
    return " ".join(skeleton.replace("i", "l").split())  # a capital I passes for l, and case is ignored


def in_ascii(text: str) -> str:
    """With each foreign character that passes for an ASCII one replaced by it."""
    return "".join(map(_in_ascii, text))


def _in_ascii(character: str) -> str:
    model = _model_of(character)
    if character.isascii() or not model.isascii():
        return character
    return "I" if model == "l" and character.isupper() else model  # the data files every capital I under l


def _is_unseen(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


def _skeleton(text: str) -> str:
    return unicodedata.normalize("NFD", "".join(map(_model_of, unicodedata.normalize("NFD", text))))


def _model_of(character: str) -> str:
    return _models().get(character, character)


@cache
def _models() -> dict[str, str]:
    """Each imitation, and what it imitates. The library lists every such pair from both sides."""
    alike = {
        text.strip(_DIRECTION_MARK): [other["c"].strip(_DIRECTION_MARK) for other in others]
        for text, others in confusables_data.items()
    }
    models = {}
    for text, (other, *more) in alike.items():
        is_imitation = not more and (len(alike[other]) > 1 or len(other) > 1 or other < text)
        if len(text) == 1 and is_imitation:
            models[text] = other
    return models

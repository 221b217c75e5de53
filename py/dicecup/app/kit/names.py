"""What is asked of new players' names, beyond the rules' own limits. Stored games are not held to it."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

from dicecup.app.kit.words import Text, say

_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # Hangul's fillers and the empty Braille cell
_TURNS_TEXT_ROUND = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def problem(names: Sequence[str]) -> Text | None:
    """What is wrong with these names, if the players could not be told apart by them."""
    taken: dict[str, str] = {}
    for seat, name in enumerate(names, 1):
        if any(unicodedata.bidirectional(each) in _TURNS_TEXT_ROUND for each in name):
            return say("Player {seat}’s name has a hidden character that turns text round. Type it again.", seat=seat)
        if all(unicodedata.category(each)[0] == "M" for each in as_seen(name)):
            return say("Player {seat}’s name has nothing that can be seen. Type it again.", seat=seat)
        if as_seen(name) in taken:
            return say("Two players are named {name}. Add an initial to one.", name=taken[as_seen(name)])
        taken[as_seen(name)] = name
    return None


def as_seen(name: str) -> str:
    """Equal for names that differ only in case, in spacing or in what cannot be seen."""
    visible = "".join(each for each in name if not _is_invisible(each))
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def _is_invisible(character: str) -> bool:
    picks_a_shape = "\ufe00" <= character <= "\ufe0f"
    return picks_a_shape or character in _BLANK_LETTERS or unicodedata.category(character) == "Cf"

"""Everything that a player reads or hears, in their language.

    say("{name} goes first.", name=name)
    plural("{name} banks {n} point", "{name} banks {n} points", points, name=name)

A message is a whole sentence or label, written out where it is used so that the build can find it. Screens take only
`Text`, so mypy refuses words that were joined in code or never translated. A comment that starts with "Translators:"
goes into the catalogue with the message under it.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import NewType, TypeVar

from dicecup.app.kit.language import Conventions, Language
from dicecup.app.kit.site import OUR_NAME

Text = NewType("Text", str)
Phrase = Callable[[], Text]
"""A message kept in a constant. Calling it gives its words in the language of the moment."""

Worded = TypeVar("Worded")

NOTHING = Text("")

_RIGHT_TO_LEFT = ("R", "AL", "RLE", "RLO", "RLI")
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_RIGHT_TO_LEFT_MARK = "\u200f"


_language = Language()
_site_name = OUR_NAME


def speak(language: Language) -> None:
    """Use this language from now on."""
    global _language
    _language = language


def call_the_site(name: str) -> None:
    """Its owner's name takes the product's place in every message from now on."""
    global _site_name
    _site_name = name


def conventions() -> Conventions:
    return _language.conventions


def say(message: str, /, **values: str | int) -> Text:
    return _filled(_language.message(message), values)


def say_as(context: str, message: str, /, **values: str | int) -> Text:
    """For words that mean different things in different places: `say_as("decision", "Best")`."""
    return _filled(_language.message(message, context), values)


def plural(one: str, many: str, n: int, /, **values: str | int) -> Text:
    """The count is `{n}` in the message."""
    return _filled(_language.plural(one, many, n), {"n": n, **values})


def phrase(message: str, /) -> Phrase:
    return lambda: say(message)


def once_per_language(write: Callable[[], Worded]) -> Callable[[], Worded]:
    """For words that are slow to work out, and are drawn many times."""
    written = lru_cache(maxsize=1)(lambda _: write())
    return lambda: written(_language)


def verbatim(text: str) -> Text:
    """What is the same in every language: a name that a player typed, an address, a code."""
    return Text(text)


def number(value: float, places: int = 0) -> Text:
    """A number with the language's separators, and a true minus sign."""
    written = conventions()
    thousands = written["thousands"] if abs(value) >= written["grouped_from"] - 0.5 else ""
    marks = str.maketrans({",": thousands, ".": written["decimal"], "-": written["minus"]})
    return Text(f"{value:z,.{places}f}".translate(marks))


def _filled(message: str, values: dict[str, str | int]) -> Text:
    if _site_name != OUR_NAME and OUR_NAME in message:
        message, values = message.replace(OUR_NAME, "{site}"), values | {"site": _site_name}
    if not values:
        return Text(message)
    shown = {name: isolated(value) if isinstance(value, str) else number(value) for name, value in values.items()}
    return directed(message.format_map(shown))


def directed(text: str) -> Text:
    """Text runs the way of its first letter, which in a right-to-left language may be a Latin name's."""
    return Text(_RIGHT_TO_LEFT_MARK + text if _ISOLATE in text and conventions()["right_to_left"] else text)


def isolated(value: str) -> str:
    """A name that runs the other way must not reorder the sentence around it."""
    if value.startswith(("http://", "https://")):
        return value  # a chat app would take the closing mark for a part of the link
    if conventions()["right_to_left"]:
        return _ISOLATE + value + _END_ISOLATE
    if value.isascii() or not any(unicodedata.bidirectional(each) in _RIGHT_TO_LEFT for each in value):
        return value
    return _ISOLATE + value + _END_ISOLATE

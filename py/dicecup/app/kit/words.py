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
from typing import NewType, Protocol

Text = NewType("Text", str)
Phrase = Callable[[], Text]
"""A message kept in a constant. Calling it gives its words in the language of the moment."""

NOTHING = Text("")

_RIGHT_TO_LEFT = ("R", "AL", "RLE", "RLO", "RLI")
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


class Catalogue(Protocol):
    """The part of `gettext.GNUTranslations` that is used here."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, one: str, many: str, n: int, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...


class English:
    """The messages as they are written, so that an English launch need not import gettext."""

    def gettext(self, message: str) -> str:
        return message

    def ngettext(self, one: str, many: str, n: int) -> str:
        return one if n == 1 else many

    def pgettext(self, context: str, message: str) -> str:
        return message


_catalogue: Catalogue = English()


def speak(catalogue: Catalogue) -> None:
    """Use this language from now on."""
    global _catalogue
    _catalogue = catalogue


def say(message: str, /, **values: str | int) -> Text:
    return _filled(_catalogue.gettext(message), values)


def say_as(context: str, message: str, /, **values: str | int) -> Text:
    """For words that mean different things in different places: `say_as("decision", "Best")`."""
    return _filled(_catalogue.pgettext(context, message), values)


def plural(one: str, many: str, n: int, /, **values: str | int) -> Text:
    """The count is `{n}` in the message."""
    return _filled(_catalogue.ngettext(one, many, n), {"n": n, **values})


def phrase(message: str, /) -> Phrase:
    return lambda: say(message)


def verbatim(text: str) -> Text:
    """What is the same in every language: a name that a player typed, an address, a code."""
    return Text(text)


def number(value: float, places: int = 0) -> Text:
    """A number with the language's separators, and a true minus sign."""
    # Translators: the mark between groups of three digits, as in 12,500.
    thousands = say_as("thousands separator", ",")
    # Translators: the mark before a fraction, as in 245.9.
    point = say_as("decimal separator", ".")
    marks = str.maketrans({",": thousands, ".": point, "-": "−"})
    return Text(f"{value:z,.{places}f}".translate(marks))


def _filled(message: str, values: dict[str, str | int]) -> Text:
    if not values:
        return Text(message)
    shown = {name: _isolated(value) if isinstance(value, str) else number(value) for name, value in values.items()}
    return Text(message.format_map(shown))


def _isolated(value: str) -> str:
    """The text, isolated so that a name in a right-to-left script cannot reorder the sentence around it."""
    if value.isascii() or not any(unicodedata.bidirectional(each) in _RIGHT_TO_LEFT for each in value):
        return value
    return _ISOLATE + value + _END_ISOLATE

"""What makes a language: its messages, and how it writes figures, lists and dates."""

from __future__ import annotations

from typing import TypedDict


class Conventions(TypedDict):
    """The build takes these from CLDR."""

    thousands: str
    grouped_from: int
    """The smallest number whose thousands are marked."""
    decimal: str
    plus: str
    minus: str
    percent: str
    """With a place for the figure, {0}."""
    list_middle: str
    """With places for the list so far and the next item, {0} and {1}."""
    list_end: str
    long_dates: list[str]
    """One for each month, with places for {day} and {year}. So are the next two."""
    short_dates: list[str]
    months_of_years: list[str]
    weekdays: list[str]
    """Their initials, from Monday."""
    first_weekday: int
    """0 is Monday."""
    between_sentences: str
    right_to_left: bool


_MONTHS = [
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
]
_SHORT_MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sept", "Oct", "Nov", "Dec"]


class Language:
    """English: the messages as they are written. `translations.Translation` is any other language."""

    def __init__(self) -> None:
        self.conventions: Conventions = {
            "thousands": ",",
            "grouped_from": 1000,
            "decimal": ".",
            "plus": "+",
            "minus": "−",
            "percent": "{0}%",
            "list_middle": "{0}, {1}",
            "list_end": "{0} and {1}",
            "long_dates": ["{day} " + month + " {year}" for month in _SHORT_MONTHS],
            "short_dates": ["{day} " + month for month in _SHORT_MONTHS],
            "months_of_years": [month + " {year}" for month in _MONTHS],
            "weekdays": ["M", "T", "W", "T", "F", "S", "S"],
            "first_weekday": 0,
            "between_sentences": " ",
            "right_to_left": False,
        }

    def message(self, english: str, context: str = "") -> str:
        return english

    def plural(self, one: str, many: str, n: int) -> str:
        return one if n == 1 else many

"""Figures, dice, lists and times, written as the player's language writes them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import reduce

from dicecup.app.kit.words import NOTHING, Text, conventions, directed, isolated, number, say, say_as
from dicecup.progress.weeks import day_of

UNKNOWN = Text("–")
"""Stands where a figure would, when there is none."""

_CERTAIN = 1e-12  # closer than this to 0 or 1 is rounding error


def spaced(faces: Iterable[int]) -> Text:
    return Text(" ".join(map(str, faces)))


def die_label(position: int, face: int) -> Text:
    """`face` is 0 for a die that has not been thrown."""
    if face:
        return say("Die {position} showing {face}", position=position, face=face)
    return say("Die {position}", position=position)


def listed(names: Sequence[str]) -> Text:
    """Ann, Bo and Cy."""
    if len(names) < 2:
        return Text("".join(names))
    *earlier, last = map(isolated, names)
    return directed(conventions()["list_end"].format(reduce(conventions()["list_middle"].format, earlier), last))


def with_commas(*facts: Text | None) -> Text:
    """Separate facts in a row, as in a label that is read aloud. Empty ones are left out."""
    present = [fact for fact in facts if fact] or [NOTHING]
    return reduce(lambda first, second: say_as("list", "{first}, {second}", first=first, second=second), present)


def with_dots(*facts: Text | None) -> Text:
    """Separate facts on one line. Empty ones are left out."""
    return directed(" · ".join(isolated(fact) for fact in facts if fact))


def sentences(*whole: Text | None) -> Text:
    """Whole sentences, one after another. Empty ones are left out."""
    return Text(conventions()["between_sentences"].join(sentence for sentence in whole if sentence))


def as_sentence(line: Text) -> Text:
    """A line from the screen with a full stop, so that a screen reader pauses after it."""
    return say_as("end of a sentence", "{line}.", line=line)


def percent(share: float) -> Text:
    """A share as a percentage. Only a certainty is shown as 0% or 100%."""
    pattern = conventions()["percent"]
    if _CERTAIN < share < 0.005:
        return Text("<" + pattern.format(1))
    if 0.995 <= share < 1 - _CERTAIN:
        return Text(">" + pattern.format(99))
    return Text(pattern.format(number(share * 100)))


def whole_number(typed: str) -> int | None:
    """What was typed in any script's digits, with its thousands marked any country's way. "2,5" is no whole number."""
    text = unicodedata.normalize("NFKC", typed).strip()
    if re.fullmatch(r"\d{1,9}|\d{1,3}([,.'’ ٬]\d{3}){1,2}", text) is None:
        return None
    return int("".join(filter(str.isdecimal, text)))


def signed(points: float, places: int = 1) -> Text:
    figure = number(points, places)
    return figure if figure.startswith(conventions()["minus"]) else Text(conventions()["plus"] + figure)


def date(moment: int) -> Text:
    return long_date(day_of(moment))


def long_date(day: str) -> Text:
    """`day` is YYYY-MM-DD, here and below."""
    return _dated(conventions()["long_dates"], day)


def short_date(day: str) -> Text:
    return _dated(conventions()["short_dates"], day)


def month_and_year(day: str) -> Text:
    return _dated(conventions()["months_of_years"], day)


def _dated(for_each_month: list[str], day: str) -> Text:
    year, month, day_of_month = map(int, day.split("-"))
    return Text(for_each_month[month - 1].format(day=day_of_month, year=year))


def weekday_initials() -> list[Text]:
    """A calendar's columns, from the day on which the language's week begins."""
    initials, first = conventions()["weekdays"], conventions()["first_weekday"]
    return [Text(initial) for initial in initials[first:] + initials[:first]]


def weekday_column(weekday: int) -> int:
    """Counted from 1. `weekday` is 0 for Monday."""
    return (weekday - conventions()["first_weekday"]) % 7 + 1


def duration(milliseconds: int) -> Text:
    hours, minutes = divmod(max(1, milliseconds // 60_000), 60)
    days, hours = divmod(hours, 24)
    if days:
        return say("{days} d {hours} h", days=days, hours=hours)
    if hours:
        return say("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return say("{minutes} min", minutes=minutes)

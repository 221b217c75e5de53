"""Figures, dice, lists and times, written as the player's language writes them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import reduce

from dicecup.app.kit.words import NOTHING, Text, number, phrase, say, say_as
from dicecup.progress.weeks import day_of

UNKNOWN = Text("–")
"""Stands where a figure would, when there is none."""

_MONTHS = (
    *(phrase("Jan"), phrase("Feb"), phrase("Mar"), phrase("Apr"), phrase("May"), phrase("Jun")),
    *(phrase("Jul"), phrase("Aug"), phrase("Sep"), phrase("Oct"), phrase("Nov"), phrase("Dec")),
)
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
    return say_as("end of a list", "{first} and {last}", first=with_commas(*map(Text, names[:-1])), last=names[-1])


def with_commas(*facts: Text | None) -> Text:
    """Separate facts in a row, as in a label that is read aloud. Empty ones are left out."""
    present = [fact for fact in facts if fact] or [NOTHING]
    return reduce(lambda first, second: say_as("list", "{first}, {second}", first=first, second=second), present)


def with_dots(*facts: Text | None) -> Text:
    """Separate facts on one line. Empty ones are left out."""
    return Text(" · ".join(fact for fact in facts if fact))


def sentences(*whole: Text | None) -> Text:
    """Whole sentences, one after another. Empty ones are left out."""
    return Text(" ".join(sentence for sentence in whole if sentence))


def as_sentence(line: Text) -> Text:
    """A line from the screen with a full stop, so that a screen reader pauses after it."""
    return say_as("end of a sentence", "{line}.", line=line)


def percent(share: float) -> Text:
    """A share as a percentage. Only a certainty is shown as 0 % or 100 %."""
    if _CERTAIN < share < 0.005:
        return say("<{figure} %", figure=1)
    if 0.995 <= share < 1 - _CERTAIN:
        return say(">{figure} %", figure=99)
    return say("{figure} %", figure=number(share * 100))


def signed(points: float, places: int = 1) -> Text:
    figure = number(points, places)
    return figure if figure.startswith("−") else Text(f"+{figure}")


def date(moment: int) -> Text:
    return long_date(day_of(moment))


def long_date(day: str) -> Text:
    """`day` is YYYY-MM-DD, here and below."""
    return say_as("date", "{day} {month} {year}", day=int(day[8:]), month=_month(day), year=day[:4])


def short_date(day: str) -> Text:
    return say_as("date", "{day} {month}", day=int(day[8:]), month=_month(day))


def month_and_year(day: str) -> Text:
    return say_as("date", "{month} {year}", month=_month(day), year=day[:4])


def _month(day: str) -> Text:
    return _MONTHS[int(day[5:7]) - 1]()


def duration(milliseconds: int) -> Text:
    hours, minutes = divmod(max(1, milliseconds // 60_000), 60)
    days, hours = divmod(hours, 24)
    if days:
        return say("{days} d {hours} h", days=days, hours=hours)
    if hours:
        return say("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return say("{minutes} min", minutes=minutes)

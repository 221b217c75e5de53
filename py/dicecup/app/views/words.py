"""Numbers, dice and lists as players read them."""

from __future__ import annotations

import time
from collections.abc import Iterable, Sequence

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def spaced(faces: Iterable[int]) -> str:
    return " ".join(map(str, faces))


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1]))) if names else ""


def percent(share: float) -> str:
    """What is merely likely or unlikely is never shown as certain."""
    if 1e-12 < share < 0.005:
        return "<1 %"
    if 0.995 <= share < 1 - 1e-12:
        return ">99 %"
    return f"{share * 100:z.0f} %"


def signed(points: float) -> str:
    return f"{points:+z.1f}".replace("-", "−")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def date(moment: int) -> str:
    year, month, day = time.gmtime(moment // 1000)[:3]
    return f"{day} {_MONTHS[month - 1]} {year}"


def time_left(milliseconds: int) -> str:
    hours, minutes = divmod(max(1, milliseconds // 60_000), 60)
    days, hours = divmod(hours, 24)
    return f"{days} d {hours} h" if days else f"{hours} h {minutes} min" if hours else f"{minutes} min"

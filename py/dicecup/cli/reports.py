"""What a game tells the command line, and how its figures are laid out in a terminal."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import starmap
from typing import Any, NamedTuple
from unicodedata import category, combining, east_asian_width

from dicecup.core.record import Record

_ROUNDING = 1e-12  # a sum of chances can miss 0 or 1 by this much
_JOINERS = "\u200c\u200d"  # invisible, but part of Persian spelling and of emoji


class Report(NamedTuple):
    """What a command says of one record, for programs and for people."""

    data: dict[str, Any]
    text: str


class GameReports(NamedTuple):
    """One game's answer to each of the commands that read records."""

    replay: Callable[[Record], Report]
    advise: Callable[[Record], Report]
    review: Callable[[Record], Report]


def points(value: float, signed: bool = False) -> str:
    return format(value, "+z.2f" if signed else "z.2f")


def percent(share: float) -> str:
    """A share as a percentage. Only a certainty is shown as 0% or 100%."""
    if _ROUNDING < share < 0.005:
        return "<1%"
    if 0.995 <= share < 1 - _ROUNDING:
        return ">99%"
    return f"{share * 100:z.0f}%"


def spaced(faces: Iterable[int]) -> str:
    return " ".join(map(str, faces))


def plain(text: str) -> str:
    """With the characters that would reorder, break or hide part of a terminal's line spelt out, as \\u202e."""
    return "".join(ascii(c)[1:-1] if _acts_on_a_terminal(c) else c for c in text)


def _acts_on_a_terminal(character: str) -> bool:
    return category(character) in ("Cc", "Cf", "Zl", "Zp") and character not in _JOINERS


def columns(rows: Sequence[Sequence[object]], right: Sequence[int] = ()) -> str:
    """Rows as aligned text: numbers and the columns listed in `right` to the right, words to the left."""
    rows = [[plain(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    widths = [max(_width(str(cell)) for cell in column) for column in zip(*rows, strict=True)]

    def aligned(column: int, cell: object) -> str:
        gap = " " * (widths[column] - _width(str(cell)))
        return cell + gap if isinstance(cell, str) and column not in right else gap + str(cell)

    return "\n".join("  ".join(starmap(aligned, enumerate(row))).rstrip() for row in rows)


def _width(text: str) -> int:
    """In a terminal's cells, where 李 takes two and an accent none."""
    return sum(0 if combining(c) or c in _JOINERS else 2 if east_asian_width(c) in "WF" else 1 for c in text)

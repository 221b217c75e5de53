"""The coaches whose files are installed with the package. The page fetches its own copies instead."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from dicecup.cards.card import Card
from dicecup.cards.coach import Coach
from dicecup.core.errors import BadRecord


def coach_path(card: Card) -> Path:
    return Path(__file__).with_name(card.coach_file)


@cache
def installed_coach(card: Card) -> Coach:
    try:
        return Coach(coach_path(card).read_bytes())
    except OSError as error:
        raise BadRecord(f"the coach's file cannot be read ({error.strerror}); `dicecup solve` makes it") from None

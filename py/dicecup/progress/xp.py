"""Which games count, and the one formula for XP and levels. The page and the server both use it."""

from __future__ import annotations

from math import isqrt

from dicecup.core.details import Details
from dicecup.games import kind_named

_LEVEL_STEP = 250


def is_ranked(game: str, details: Details) -> bool:
    """A game of a kind that is ranked, with the app's own unforeseeable dice and no hints."""
    return kind_named(game).ranked and details.mode == "standard" and not details.hinted


def is_counted_daily(details: Details) -> bool:
    return details.mode == "daily" and details.attempt == 1 and not details.hinted


def earns_xp(game: str, details: Details) -> bool:
    return is_ranked(game, details) or is_counted_daily(details)


def xp_for(total: int) -> int:
    """A ranked game, or the day's first challenge, earns one XP for each point."""
    return total


def xp_at_level(level: int) -> int:
    """Level 2 takes 500 XP, and each level after it takes 500 more than the one before."""
    return _LEVEL_STEP * level * (level - 1)


def level_of(xp: int) -> int:
    return (1 + isqrt(1 + 4 * (xp // _LEVEL_STEP))) // 2

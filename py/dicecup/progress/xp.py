"""The one formula for XP and levels. The page and the server both use it."""

from __future__ import annotations

from math import isqrt

_LEVEL_STEP = 250


def xp_for(total: int) -> int:
    """A ranked game, or the day's first challenge, earns one XP for each point."""
    return total


def xp_at_level(level: int) -> int:
    """Level 2 takes 500 XP, and each level after it takes 500 more than the one before."""
    return _LEVEL_STEP * level * (level - 1)


def level_of(xp: int) -> int:
    return (1 + isqrt(1 + 4 * (xp // _LEVEL_STEP))) // 2

"""What the app and the leaderboard add to a record: its id, its times, and where its dice came from."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from datetime import date
from typing import Any, Literal, get_args

from dicecup.core.chance import DEAL_LENGTH, DealtDice, Dice, SeededDice
from dicecup.core.errors import BadRecord, quoted

Mode = Literal["standard", "real", "daily", "shared", "retry"]
LAST_TIME = 10**13  # milliseconds since 1970: the year 2286


@dataclass(frozen=True, slots=True)
class Details:
    """Stored as top-level keys of the record. Times are milliseconds since 1970."""

    id: str
    mode: Mode
    started_at: int
    finished_at: int | None = None
    seed: str | None = None
    hinted: bool = False
    # Practice in which the coach comments on each move.
    coached: bool = False
    # A daily challenge: its date, and which try at it this is.
    day: str | None = None
    attempt: int | None = None
    # Dice from a friend's link.
    deal: str | None = None
    # Drop Dead: each seat's computer character, or None for a person.
    bots: tuple[str | None, ...] = ()
    # Dealt by a leaderboard server: `local_from` is the move from which `seed` took over.
    commit: str | None = None
    nonce: str | None = None
    server_seed: str | None = None
    local_from: int | None = None
    verified: bool = False

    @classmethod
    def from_dict(cls, extra: Mapping[str, Any]) -> Details:
        """Read a record's `extra`. Keys that are not details are left alone."""
        found = {key: extra[key] for key in _VALID if extra.get(key) is not None}
        for key in ("id", "mode", "started_at", *_NEEDS.get(str(found.get("mode")), ())):
            if key not in found:
                raise BadRecord(f'it has no "{key}"', code="missing_key", key=key)
        for key, value in found.items():
            if not _VALID[key](value):
                raise BadRecord(f'"{key}" cannot be {quoted(value)}', code="bad_key", key=key)
        found["bots"] = tuple(found.get("bots", ()))
        return cls(**found)

    def to_dict(self) -> dict[str, Any]:
        values = {each.name: getattr(self, each.name) for each in fields(self)} | {"bots": list(self.bots)}
        return {key: value for key, value in values.items() if value is not None and value is not False and value != []}

    @property
    def dice(self) -> Dice | None:
        """The dice that this device throws for the game. None when the players throw real ones."""
        if self.deal:
            return DealtDice(self.deal)
        return SeededDice(self.seed) if self.seed else None


def _text(pattern: str) -> Callable[[object], bool]:
    return lambda value: isinstance(value, str) and re.fullmatch(pattern, value) is not None


def _whole(lowest: int, highest: int) -> Callable[[object], bool]:
    return lambda value: type(value) is int and lowest <= value <= highest


def _flag(value: object) -> bool:
    return isinstance(value, bool)


def _bots(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(bot, str | None) for bot in value)


def is_day(value: object) -> bool:
    """Whether it is a date, as YYYY-MM-DD."""
    try:
        return isinstance(value, str) and date.fromisoformat(value).isoformat() == value
    except ValueError:
        return False


_SEED = _text("[0-9a-f]{32}")
_NEEDS = {"daily": ("day", "attempt", "seed"), "retry": ("seed",)}
_VALID: dict[str, Callable[[object], bool]] = {
    "id": _text("[0-9A-Za-z_-]{1,64}"),
    "mode": lambda value: value in get_args(Mode),
    "started_at": _whole(0, LAST_TIME - 1),
    "finished_at": _whole(0, LAST_TIME - 1),
    "seed": _SEED,
    "hinted": _flag,
    "coached": _flag,
    "day": is_day,
    "attempt": _whole(1, 10**6),
    "deal": _text(f"[1-6]{{{DEAL_LENGTH}}}"),
    "bots": _bots,
    "commit": _text("[0-9a-f]{64}"),
    "nonce": _SEED,
    "server_seed": _SEED,
    "local_from": _whole(1, 10**6),
    "verified": _flag,
}

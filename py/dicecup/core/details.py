"""What the app and the leaderboard add to a record: its id, its times, and where its dice came from."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from datetime import date
from typing import Annotated, Any, Literal, Self

from dicecup.core.chance import DealtDice, Dice, SeededDice
from dicecup.core.errors import BadRecord
from dicecup.core.shapes import between, matching, read

LAST_TIME = 10**13  # milliseconds since 1970: the year 2286


def is_day(value: object) -> bool:
    """Whether it is a date, as YYYY-MM-DD."""
    try:
        return isinstance(value, str) and date.fromisoformat(value).isoformat() == value
    except ValueError:
        return False


Mode = Literal["standard", "real", "daily", "shared", "retry", "coached"]
Time = Annotated[int, between(0, LAST_TIME - 1)]
Day = Annotated[str, is_day]
Seed = Annotated[str, matching("[0-9a-f]{32}")]
Commitment = Annotated[str, matching("[0-9a-f]{64}")]
_Ordinal = Annotated[int, between(1, 10**6)]

_NEEDS = {"daily": ("day", "attempt", "seed"), "retry": ("seed",), "coached": ("seed",)}


@dataclass(frozen=True, slots=True)
class Details:
    """Stored as top-level keys of the record. Times are milliseconds since 1970."""

    id: Annotated[str, matching("[0-9A-Za-z_-]{1,64}")]
    mode: Mode
    started_at: Time
    finished_at: Time | None = None
    # The player's own date at that moment.
    finished_on: Day | None = None
    seed: Seed | None = None
    hinted: bool = False
    # A daily challenge: its date, and which try at it this is.
    day: Day | None = None
    attempt: _Ordinal | None = None
    # Dice from a friend's link.
    deal: Annotated[str, matching("[1-6]+")] | None = None
    # Each seat's computer character, or None for a person.
    bots: tuple[str | None, ...] = ()
    # In a room: how many turns a computer played for each person, by seat. A game for one has one figure.
    stand_ins: tuple[int, ...] = ()
    # Dealt by a leaderboard server: `local_from` is the move from which `seed` took over.
    commit: Commitment | None = None
    nonce: Seed | None = None
    server_seed: Seed | None = None
    local_from: _Ordinal | None = None
    verified: bool = False

    @classmethod
    def from_dict(cls, extra: Mapping[str, Any]) -> Self:
        """Read a record's `extra`. Keys that are not details are left alone."""
        details = read(dict(extra), cls)
        if details.mode == "retry" and extra.get("coached") is True:  # as 1.1.0 stored it
            details = replace(details, mode="coached")
        for key in _NEEDS.get(details.mode, ()):
            if getattr(details, key) is None:
                raise BadRecord(f'it has no "{key}"', code="missing_key", key=key)
        return details

    def to_dict(self) -> dict[str, Any]:
        values = {each.name: getattr(self, each.name) for each in fields(self)}
        values |= {"bots": list(self.bots), "stand_ins": list(self.stand_ins)}
        return {key: value for key, value in values.items() if value is not None and value is not False and value != []}

    @property
    def is_unaided(self) -> bool:
        """Whether it is played without the coach, and without having seen its dice in an earlier game."""
        return not self.hinted and self.mode not in ("retry", "coached") and (self.attempt or 1) == 1

    @property
    def dice(self) -> Dice | None:
        """The dice that this device throws for the game. None when the players throw real ones."""
        if self.deal:
            return DealtDice(self.deal)
        return SeededDice(self.seed) if self.seed else None

"""The house variants, and who may play."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from dicecup.core.errors import BadOptions, quoted, refuse_if_quoted
from dicecup.core.record import check_name

FEWEST_PLAYERS = 2
MOST_PLAYERS = 8
PLAYERS_FOR_TEAMS = (4, 6, 8)
HIGHEST = {"target": 5000, "rounds": 100, "floor_step": 1000, "poison": 6}
_OUT_OF_RANGE = {"target": "bad_target", "rounds": "bad_rounds", "floor_step": "bad_floor", "poison": "bad_poison"}
_WORDS = {"banking": ("stake", "safe"), "knockout": ("lowest", "floor")}
CHARACTERS = ("careful", "bold", "sharp")
"""The computer players."""
NAMES = (*HIGHEST, *_WORDS, "teams")
_ENDINGS = ("target", "rounds", "knockout")


@dataclass(frozen=True, slots=True)
class Options:
    """Exactly one of `target`, `rounds` and `knockout` is set. `from_dict` fills in the defaults."""

    target: int | None = None
    rounds: int | None = None
    knockout: str | None = None
    floor_step: int = 4
    banking: str | None = None
    poison: int | None = None
    teams: bool = False

    @classmethod
    def from_dict(cls, given: Mapping[str, object]) -> Options:
        checked = {name: _checked(name, value) for name, value in given.items()}
        chosen = {name: value for name, value in checked.items() if value is not None}
        endings = [name for name in _ENDINGS if name in chosen]
        if len(endings) > 1:
            raise BadOptions(f"a game ends in one way, but this one has {' and '.join(endings)}", code="two_endings")
        poison = "poison" in chosen
        if not endings:
            chosen["target"] = 1000 if poison else 500
        chosen.setdefault("floor_step", 15 if poison else 4)
        return cls(**chosen)

    @property
    def deadly(self) -> frozenset[int]:
        return frozenset((self.poison,) if self.poison else (2, 5))

    def floor(self, round_number: int) -> int:
        """The total needed to stay in after that round, under the rising floor."""
        return self.floor_step * round_number * (round_number - 1) // 2


def _checked(name: str, value: object) -> Any:
    """The option's value, or None if it is not set."""
    if name not in NAMES:
        cause = f"there is no option {quoted(name)}; the options are {', '.join(NAMES)}"
        raise BadOptions(cause, code="unknown_option", option=quoted(name))
    if isinstance(value, str):
        value = value.strip().lower()
    if value is None or value is False or value == "off":
        return None
    if name in HIGHEST:
        return _checked_number(name, value)
    if name in _WORDS:
        if value in _WORDS[name]:
            return value
        words = " or ".join(f'"{word}"' for word in _WORDS[name])
        cause = f"{name} must be {words}, not {quoted(value)}"
    else:
        if value is True:
            return value
        cause = f"{name} must be true or false, not {quoted(value)}"
        refuse_if_quoted(name, value, BadOptions, cause)
    raise BadOptions(cause, code="bad_option", option=name)


def _checked_number(name: str, value: object) -> int:
    most = HIGHEST[name]
    if type(value) is int and 1 <= value <= most:
        return value
    cause = f"{name} must be a whole number from 1 to {most:,}, not {quoted(value)}"
    refuse_if_quoted(name, value, BadOptions, cause)
    raise BadOptions(cause, code=_OUT_OF_RANGE[name], most=most)


def check_players(players: Sequence[str], options: Options) -> None:
    if not FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS:
        raise BadOptions(f"Drop Dead needs 2 to 8 players, not {len(players)}", code="player_count")
    if options.teams and len(players) not in PLAYERS_FOR_TEAMS:
        raise BadOptions(f"teams need 4, 6 or 8 players, not {len(players)}", code="team_count")
    for name in players:
        check_name(name)

"""What an operator can set, from DICECUP_* environment variables."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Literal

import limits
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from dicecup.server.errors import SetupError
from dicecup.server.messages import Scores


def _rate(text: str) -> str:
    try:
        [rate] = limits.parse_many(text)
    except ValueError:
        rate = None
    if rate is None or rate.amount < 1:
        raise ValueError('a rate is written like "600/minute"')
    return text


def _networks(text: str) -> list[str]:
    return [] if text.lower() == "none" else [str(ip_network(each.strip())) for each in text.split(",")]


def _in_home(path: Path) -> Path:
    return Path(os.path.expanduser(path))


Rate = Annotated[str, AfterValidator(_rate)]
# The build's own variables, and those that Kubernetes makes for a service whose name starts with "dicecup".
_NOT_SETTINGS = re.compile(r"DICECUP_(CHROMIUM|STRESS|(\w+_)?(SERVICE_(HOST|PORT)|PORT_\d+_)\w*)=.*|\w+_PORT=tcp://.*")


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    database: str | None = None
    redis: str | None = None
    trusted_proxies: Annotated[list[str], BeforeValidator(_networks)] = ["127.0.0.1", "::1"]
    player_limit: Rate = "600/minute"
    address_limit: Rate = "12000/minute"
    signup_limit: Rate = "600/hour"
    daily_starts: int = Field(default=300, ge=0)
    blocked_names: Annotated[Path, AfterValidator(_in_home)] = Path(__file__).with_name("blocked_names.txt")
    first_view: Scores = "verified"
    room_limit: Rate = "120/hour"
    guess_limit: Rate = "400/hour"
    most_rooms: int = Field(default=20_000, ge=0)
    room_watchers: int = Field(default=40, ge=0)
    room_patience: float = Field(default=60, gt=0)
    metrics_token: str | None = None
    log_format: Literal["text", "json"] = "text"
    log_level: Literal["info", "warning"] = "info"

    @classmethod
    def from_environment(cls, database: str | None = None, environment: Mapping[str, str] = os.environ) -> Settings:
        """A `database` from the command line wins over the variable."""
        _refuse_unknown(environment, [_variable(name) for name in cls.model_fields])
        given = {name: value for name in cls.model_fields if (value := environment.get(_variable(name), "").strip())}
        try:
            return cls.model_validate(given | ({"database": database} if database else {}))
        except ValidationError as error:
            fault = error.errors()[0]
            name, cause = str(fault["loc"][0]), fault["msg"].removeprefix("Value error, ")
            raise SetupError(f"{_variable(name)} cannot be {given[name]!r}: {cause[0].lower()}{cause[1:]}") from None


def _refuse_unknown(environment: Mapping[str, str], known: list[str]) -> None:
    """Refuse unknown variables: a mistyped DICECUP_DATABASE would silently start an empty leaderboard."""
    for name, value in sorted(environment.items()):
        if name.startswith("DICECUP_") and name not in known and not _NOT_SETTINGS.fullmatch(f"{name}={value}"):
            close = get_close_matches(name, known, n=1, cutoff=0.85)
            advice = f"did you mean {close[0]}?" if close else f"the settings are {', '.join(known)}"
            raise SetupError(f"there is no setting called {name}; {advice}")


def _variable(name: str) -> str:
    return f"DICECUP_{name.upper()}"

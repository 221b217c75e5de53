"""What an operator can set, from DICECUP_* environment variables."""

from __future__ import annotations

import os
from collections.abc import Mapping
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated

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
    return [str(ip_network(each.strip())) for each in text.split(",")]


Rate = Annotated[str, AfterValidator(_rate)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    database: str | None = None
    redis: str | None = None
    trusted_proxies: Annotated[list[str], BeforeValidator(_networks)] = []
    player_limit: Rate = "600/minute"
    address_limit: Rate = "12000/minute"
    signup_limit: Rate = "600/hour"
    daily_starts: int = Field(default=300, ge=0)
    blocked_names: Path = Path(__file__).with_name("blocked_names.txt")
    first_view: Scores = "verified"

    @classmethod
    def from_environment(cls, database: str | None = None, environment: Mapping[str, str] = os.environ) -> Settings:
        """A `database` from the command line wins over the variable."""
        given = {name: value for name in cls.model_fields if (value := environment.get(_variable(name), "").strip())}
        try:
            return cls.model_validate(given | ({"database": database} if database else {}))
        except ValidationError as error:
            fault = error.errors()[0]
            name, cause = str(fault["loc"][0]), fault["msg"].removeprefix("Value error, ")
            raise SetupError(f"{_variable(name)} cannot be {given[name]!r}: {cause[0].lower()}{cause[1:]}") from None


def _variable(name: str) -> str:
    return f"DICECUP_{name.upper()}"

"""What a route is given: the server's parts, and who is calling."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from dicecup.server import players
from dicecup.server.database import Database
from dicecup.server.errors import Refusal
from dicecup.server.load import Load
from dicecup.server.metrics import Metrics
from dicecup.server.names import BlockedNames
from dicecup.server.rates import Rates
from dicecup.server.settings import Settings

_BEARER = HTTPBearer(auto_error=False, scheme_name="PlayerToken", description="The token from POST /v1/players.")


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


@dataclass(frozen=True, slots=True)
class Services:
    settings: Settings
    database: Database
    rates: Rates
    blocked: BlockedNames
    clock: Callable[[], int]
    load: Load
    metrics: Metrics


class Call:
    """One request under /v1, once it has passed the rate limits."""

    def __init__(self, request: Request, bearer: HTTPAuthorizationCredentials | None) -> None:
        self.services: Services = request.app.state.services
        self.database = self.services.database
        self.now = self.services.clock()
        self.host = request.client.host if request.client else ""
        self.bearer = bearer.credentials if bearer else ""
        self.token_hash = players.hash_of(bearer.credentials) if bearer else None
        self.services.rates.address(self.host)
        if self.token_hash:
            self.services.rates.player(self.token_hash)

    @property
    def token(self) -> str:
        """The token's hash, where a route cannot do without one."""
        if self.token_hash is None:
            raise Refusal(401, "this needs a bearer token")
        return self.token_hash


async def _admit(request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]) -> Call:
    if request.app.state.services.rates.is_in_redis:  # asking Redis would block the event loop
        return await run_in_threadpool(Call, request, bearer)
    return Call(request, bearer)


async def _admit_anyone(request: Request) -> Call:
    return await _admit(request, None)


async def _shed_load(request: Request) -> None:
    request.app.state.services.load.refuse_if_busy()


Admitted = Annotated[Call, Depends(_admit)]
Anonymous = Annotated[Call, Depends(_admit_anyone)]
CAN_WAIT = [Depends(_shed_load)]
"""The dependencies of a route that gives way to games in progress when the server is busy."""

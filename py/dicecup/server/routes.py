"""The protocol. A game's id travels in the body, so that a browser's CORS preflight is paid once, not on each throw."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from dicecup.progress.weeks import DAY, WEEK, week_of, week_start
from dicecup.server import dealing, names, players, results
from dicecup.server import messages as m
from dicecup.server.boards import Standings
from dicecup.server.database import Database
from dicecup.server.errors import Refusal
from dicecup.server.guards import GuardedRoute
from dicecup.server.rates import Rates
from dicecup.server.settings import Settings

_BEARER = HTTPBearer(auto_error=False, description="The token from POST /v1/players.")
router = APIRouter(route_class=GuardedRoute, responses={"4XX": {"model": m.Problem}, 503: {"model": m.Problem}})


@dataclass(frozen=True, slots=True)
class Services:
    settings: Settings
    database: Database
    rates: Rates
    blocked: names.BlockedNames
    clock: Callable[[], int]


class Call:
    """One request under /v1, once it has passed the rate limits."""

    def __init__(self, request: Request, bearer: HTTPAuthorizationCredentials | None) -> None:
        self.services: Services = request.app.state.services
        self.database = self.services.database
        self.now = self.services.clock()
        self.host = request.client.host if request.client else ""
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


def _admit(request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]) -> Call:
    return Call(request, bearer)


Admitted = Annotated[Call, Depends(_admit)]


@router.get("/healthz")
def health(request: Request) -> dict[str, str]:
    """Whether the database answers."""
    with request.app.state.services.database.statements() as connection:
        connection.exec_driver_sql("SELECT version_num FROM alembic_version").one()
    return {"status": "ok"}


@router.post("/v1/players", status_code=201)
def join(call: Admitted) -> m.NewPlayer:
    """A new player with a made-up name."""
    call.services.rates.signup(call.host)
    with call.database.transaction() as connection:
        return players.create(connection)


@router.get("/v1/me")
def profile(call: Admitted) -> m.Profile:
    with call.database.statements() as connection:
        return players.profile(connection, players.identify(connection, call.token))


@router.patch("/v1/me")
def rename(call: Admitted, body: m.NewName) -> m.Profile:
    token, name = call.token, names.normalised(body.name)
    call.services.blocked.check(name)
    with call.database.transaction() as connection:
        player = players.identify(connection, token, lock=True)
        players.rename(connection, player, name)
        return players.profile(connection, player)


@router.delete("/v1/me", status_code=204)
def leave(call: Admitted) -> None:
    """Deletes the player, their games and their scores."""
    with call.database.transaction() as connection:
        players.erase(connection, players.identify(connection, call.token, lock=True))


@router.get("/v1/me/games")
def history(call: Admitted, after: Annotated[int, Query(ge=0, lt=2**63)] = 0) -> m.History:
    with call.database.statements() as connection:
        return results.history(connection, players.identify(connection, call.token), after)


@router.post("/v1/deals")
def deal(call: Admitted, body: m.DealRequest) -> m.Deal:
    """Starts a verified game. Asking again gives the same commitment."""
    with call.database.transaction() as connection:
        player = players.identify(connection, call.token, lock=True)
        return m.Deal(
            commit=dealing.start(connection, player, body.game, call.now, call.services.settings.daily_starts)
        )


@router.post("/v1/throws")
def throw(call: Admitted, body: m.ThrowRequest) -> m.Faces:
    """Records a box or the holds, then throws. The same number and body get the same faces; another body gets 409."""
    return m.Faces(faces=list(dealing.throw(call.database, call.token, body, call.now)))


@router.post("/v1/games")
def finish(call: Admitted, record: Annotated[dict[str, Any], Body(description="A game record.")]) -> m.Receipt:
    """Counts a finished game, whoever threw its dice. Sending it again gives the same receipt."""
    token, upload = call.token, results.Upload.from_dict(record)
    with call.database.transaction() as connection:
        return results.accept(connection, players.identify(connection, token, lock=True), upload, call.now)


@router.get("/v1/boards/weekly")
def weekly(
    call: Admitted,
    scores: m.Scores = "verified",
    week: Annotated[str, Query(description='"this", "last", or any date in the week, as YYYY-MM-DD.')] = "this",
    limit: Annotated[int, Query(ge=1, le=100)] = 100,
) -> m.Board:
    """Each player's best game of a week. Equal scores share a rank, in the order received."""
    monday = week_start(_moment_in(week, call.now))
    with call.database.statements() as connection:
        standings = Standings(connection, week_of(monday), scores)
        you, around = standings.around(players.identify(connection, call.token)) if call.token_hash else (None, [])
        return m.Board(
            week=week_of(monday),
            resets_at=datetime.fromtimestamp((monday + WEEK) / 1000, UTC),
            entries=standings.top(limit),
            players=standings.players,
            you=you,
            around=around,
            now=call.now,
            first_view=call.services.settings.first_view,
        )


def _moment_in(week: str, now: int) -> int:
    if week in ("this", "last"):
        return now if week == "this" else now - WEEK
    try:
        day = date.fromisoformat(week)
    except ValueError:
        day = date.min
    if not 2000 <= day.year < 3000:
        raise Refusal(422, '"week" is "this", "last" or a date such as 2027-01-04')
    return (day - date(1970, 1, 1)).days * DAY

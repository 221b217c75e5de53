"""The protocol. A game's id travels in the body, so that a browser's CORS preflight is paid once, not on each throw."""

from __future__ import annotations

from datetime import UTC, date, datetime
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Query, Response
from fastapi.concurrency import run_in_threadpool

from dicecup.core.details import is_day
from dicecup.progress.weeks import DAY, WEEK, week_of, week_start
from dicecup.server import accounts, days, dealing, history, names, players, results
from dicecup.server import messages as m
from dicecup.server.boards import Standings
from dicecup.server.calls import CAN_WAIT, Admitted, Anonymous
from dicecup.server.cookie import AccountCookie
from dicecup.server.errors import Refusal
from dicecup.server.guards import GuardedRoute

Cookie = Annotated[AccountCookie, Depends()]
_TOKEN_IS_OPTIONAL: dict[str, Any] = {"security": [{}]}
router = APIRouter(route_class=GuardedRoute, responses={"4XX": {"model": m.Problem}, "5XX": {"model": m.Problem}})


@router.post("/v1/players", status_code=201, dependencies=CAN_WAIT)
def join(call: Anonymous) -> m.NewPlayer:
    """A new player with a made-up name."""
    call.services.rates.signup(call.host)
    with call.database.transaction() as connection:
        return players.create(connection, call.now)


@router.get("/v1/me")
def profile(call: Admitted) -> m.Profile:
    with call.database.snapshot() as connection:
        return players.profile(connection, players.identify(connection, call.token))


@router.patch("/v1/me")
def rename(call: Admitted, body: m.NewName) -> m.Profile:
    token, name = call.token, names.normalised(body.name)
    call.services.blocked.check(name)
    with call.database.transaction() as connection:
        players.rename(connection, players.identify(connection, token, lock=True), name)
    return profile(call)


@router.delete("/v1/me", status_code=204)
def leave(call: Admitted, cookie: Cookie) -> None:
    """Deletes the player, their games and their scores. Asking again gives the same answer."""
    try:
        with call.database.transaction() as connection:
            accounts.erase(connection, players.identify(connection, call.token, lock=True))
    except Refusal as refusal:
        if refusal.code != "deleted":
            raise
    if cookie.is_own_page:
        cookie.remove()


@router.post("/v1/me/sharing", status_code=204)
def share(call: Admitted, body: m.Sharing) -> None:
    """Opts out or in. While a player is out, none of their dailies is in any day's totals."""
    with call.database.transaction() as connection:
        accounts.set_sharing(connection, players.identify(connection, call.token, lock=True), body.on)


@router.post("/v1/me/merges/preview")
def preview_merge(call: Admitted, body: m.Merge) -> m.Merged:
    """The answer that merging would give. It changes nothing."""
    with call.database.snapshot() as connection:
        player, other = players.identify_both(connection, call.token, players.hash_of(body.token))
        dropped = accounts.dropped_by_merging(connection, player, other)
        return m.Merged(**dict(players.profile(connection, player, other)), dropped_dailies=dropped)


@router.post("/v1/me/merges")
def merge(call: Admitted, body: m.Merge) -> m.Merged:
    """Takes another account's games and scores into the caller's, whose name stays. Both tokens then open it."""
    with call.database.transaction() as connection:
        player, other = players.identify_both(connection, call.token, players.hash_of(body.token), lock=True)
        dropped = accounts.dropped_by_merging(connection, player, other)
        accounts.merge(connection, player, other)
    return m.Merged(**dict(profile(call)), dropped_dailies=dropped)  # which reads every game, so no lock is held for it


@router.post("/v1/cookie", status_code=204)
def set_cookie(call: Admitted, cookie: Cookie) -> None:
    """Has this browser keep the token where a wipe of the page's storage does not reach. Same origin only."""
    with call.database.statements() as connection:
        players.identify(connection, call.token)
    cookie.set(players.written_out(call.bearer))


@router.delete("/v1/cookie", status_code=204)
def remove_cookie(_: Anonymous, cookie: Cookie) -> None:
    cookie.remove()


@router.post("/v1/recoveries", responses={204: {"description": "There is no account to bring back."}})
def recover(call: Anonymous, cookie: Cookie, response: Response) -> m.Recovered | None:
    """The account that this browser's cookie opens. Same origin only."""
    if token := cookie.read():
        with call.database.snapshot() as connection:
            if player := players.owner_of(connection, players.hash_of(token)):
                return m.Recovered(**dict(players.identity(connection, player)), token=token)
            if players.was_deleted(connection, players.hash_of(token)):  # one that is only unknown may come back
                cookie.remove()
    response.status_code = 204
    return None


@router.post("/v1/me/games", dependencies=CAN_WAIT)
def keep(call: Admitted, body: m.GamesToKeep) -> m.Kept:
    """Keeps games for their XP, on no board. A game that the player already has is left as it is."""
    token, (rows, problems) = call.token, history.read_games(body.games)
    with call.database.transaction() as connection:
        history.keep(connection, players.identify(connection, token, lock=True), rows)
    return m.Kept(problems=problems)


@router.get("/v1/me/changes", dependencies=CAN_WAIT)
def changes(call: Admitted, since: Annotated[str, Query(max_length=100)] = "") -> m.Changes:
    """The player's games that have arrived since a bookmark, from any device."""
    with call.database.snapshot() as connection:
        return history.changes(connection, players.identify(connection, call.token), since)


@router.post("/v1/deals", dependencies=CAN_WAIT)
def deal(call: Admitted, body: m.OneGame) -> m.Deal:
    """Starts a verified game. Asking again gives the same commitment."""
    with call.database.transaction() as connection:
        player = players.identify(connection, call.token, lock=True)
        return m.Deal(
            commit=dealing.start(connection, player, body.game, call.now, call.services.settings.daily_starts)
        )


@router.post("/v1/throws")
async def throw(call: Admitted, body: m.ThrowRequest) -> m.Faces:
    """Records a box or the holds, then throws. The same number and body get the same faces; another body gets 409."""
    if body.number == 1:
        call.services.load.refuse_if_busy()
    with call.services.load.throwing():
        faces = await run_in_threadpool(dealing.throw, call.database, call.token, body, call.now)
    return m.Faces(faces=list(faces))


@router.post("/v1/games", dependencies=CAN_WAIT)
def finish(call: Admitted, record: Annotated[dict[str, Any], Body(description="A game record.")]) -> m.Receipt:
    """Counts a finished game, whoever threw its dice. Sending it again gives the same receipt."""
    token, upload = call.token, results.Upload.from_dict(record)
    with call.database.transaction() as connection:
        return results.accept(connection, players.identify(connection, token, lock=True), upload, call.now)


@router.post("/v1/withdrawals", status_code=204)
def withdraw(call: Admitted, body: m.OneGame) -> None:
    """Takes one of the player's games off the boards, if it is on any. It keeps its XP."""
    with call.database.transaction() as connection:
        results.withdraw(connection, players.identify(connection, call.token, lock=True), body.game)


@router.get("/v1/boards/weekly", dependencies=CAN_WAIT, openapi_extra=_TOKEN_IS_OPTIONAL)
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
        top = standings.top(limit + 1)
        return m.Board(
            week=week_of(monday),
            resets_at=datetime.fromtimestamp((monday + WEEK) / 1000, UTC),
            entries=top[:limit],
            players=standings.players,
            you=you,
            around=around,
            gap=bool(around) and around[0] not in top,
            now=call.now,
            first_view=call.services.settings.first_view,
        )


@router.get("/v1/days/{day}", dependencies=CAN_WAIT)
def day_totals(call: Anonymous, day: str) -> m.Day:
    """How the counted attempts at one date's daily are spread, without players who are hidden or have opted out."""
    if not is_day(day):
        raise Refusal(422, "a day is a date such as 2027-01-04")
    with call.database.statements() as connection:
        return days.totals_of(connection, day)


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

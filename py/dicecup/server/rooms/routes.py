"""The rooms' protocol. A code travels in the body: it stays out of logs, and one CORS preflight serves all rooms.

The routes run on the event loop, so a held request costs no thread and no database connection.
"""

from __future__ import annotations

import asyncio
import re
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from dicecup.rooms import follower
from dicecup.rooms.codes import read_code
from dicecup.rooms.refusals import Why
from dicecup.server import players
from dicecup.server.calls import CAN_WAIT, Services
from dicecup.server.errors import Refusal
from dicecup.server.guards import GuardedRoute
from dicecup.server.rooms import dealing, lobby, requests
from dicecup.server.rooms import messages as m
from dicecup.server.rooms.errors import RoomRefusal
from dicecup.server.rooms.hub import Hub
from dicecup.server.rooms.live import LiveRoom

_SECRET = re.compile("[0-9a-f]{32}")
_BEARER = HTTPBearer(
    scheme_name="RoomSecret", auto_error=False, description="32 hex digits, which a phone makes up for each room."
)
_ANSWERS: dict[int | str, dict[str, Any]] = {200: {"model": m.Update}, "4XX": {"model": m.RoomProblem}}
router = APIRouter(route_class=GuardedRoute, responses=_ANSWERS, tags=["rooms"])
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]


def install_rooms(app: FastAPI, services: Services) -> Hub:
    hub = app.state.rooms = Hub(services.database, services.clock, services.settings.room_watchers)
    app.include_router(router)

    @app.exception_handler(RoomRefusal)
    async def refused(_: Request, error: RoomRefusal) -> Response:
        headers = {"Retry-After": str(error.retry_after)} if error.retry_after else {}
        return JSONResponse({"error": str(error), "code": error.why}, error.status, headers)

    return hub


class _Caller:
    """The phone behind one request."""

    def __init__(self, request: Request, bearer: HTTPAuthorizationCredentials | None) -> None:
        if bearer is None or not _SECRET.fullmatch(bearer.credentials):
            raise Refusal(401, "this needs a bearer secret of 32 hex digits")
        self.secret_hash = players.hash_of(bearer.credentials)
        self.services: Services = request.app.state.services
        self.hub: Hub = request.app.state.rooms
        self._host = request.client.host if request.client else ""

    async def count(self, limit: Callable[[str], None], why: Why | None = None) -> None:
        """Applies a rate limit to the caller's address."""
        try:
            if self.services.rates.is_in_redis:
                await asyncio.to_thread(limit, self._host)
            else:
                limit(self._host)
        except Refusal as refusal:
            if why is None:
                raise
            raise RoomRefusal(why, retry_after=refusal.retry_after) from None

    async def enter(self, body: m.InRoom) -> LiveRoom:
        """An address that has used up its guesses cannot tell a right code from a wrong one.

        Phones that have found the room before are let in whatever their neighbours type.
        """
        await self.count(self.services.rates.address)
        try:
            live = await self.hub.find(body.code)
        except RoomRefusal as refusal:
            if refusal.why is Why.WRONG_CODE and read_code(body.code):  # what is no code could find no room
                await self.count(self.services.rates.wrong_code, Why.TOO_MANY_GUESSES)
            raise
        hidden = live.stored.hidden
        if hidden.phone_with(self.secret_hash) is None and body.key != hidden.key:
            await self.count(self.services.rates.may_guess, Why.TOO_MANY_GUESSES)
        await self.hub.reach(live, body.after or 0)
        return live

    async def answer(self, live: LiveRoom, after: int | None) -> Response:
        return JSONResponse(await self.hub.update(live, self.secret_hash, after))


@router.post(follower.OPEN, dependencies=CAN_WAIT)
async def open_room(request: Request, bearer: Bearer, body: m.Open) -> Response:
    """Opens a room, with the caller as its host. Asking again with the same secret gives the same room."""
    caller = _Caller(request, bearer)
    services, storage = caller.services, caller.hub.storage
    await caller.count(services.rates.address)

    def create() -> str:
        patience = round(1000 * services.settings.room_patience)
        draft = lobby.open_room(caller.secret_hash, body, services.blocked, patience, services.clock())
        return storage.create(caller.secret_hash, draft, services.settings.most_rooms)

    code = await asyncio.to_thread(storage.code_opened_by, caller.secret_hash)
    if code is None:
        await caller.count(services.rates.room, Why.TOO_MANY_ROOMS)
        code = await asyncio.to_thread(create)
    return await caller.answer(await caller.hub.find(code), None)


@router.post(follower.FOLLOW)
async def follow(request: Request, bearer: Bearer, body: m.Follow) -> Response:
    """The log from `after` on. If there is nothing new, the answer waits until there is, or for `wait` seconds."""
    caller = _Caller(request, bearer)
    live = await caller.enter(body)
    if body.after is not None:
        hanging_up = asyncio.create_task(_wake_on_hang_up(request, live))
        try:
            await caller.hub.wait_for_entries(live, caller.secret_hash, body.after, body.wait, hanging_up.done)
        finally:
            hanging_up.cancel()
    return await caller.answer(live, body.after)


@router.post(follower.MOVES)
async def move(request: Request, bearer: Bearer, body: m.Move) -> Response:
    """Makes a move for the caller's seat. If a move of that number has been made, it only catches the caller up."""
    caller = _Caller(request, bearer)
    live = await caller.enter(body)
    await live.change(lambda draft: dealing.move(draft, caller.secret_hash, body))
    return await caller.answer(live, body.after)


@router.post(follower.REQUESTS)
async def ask(request: Request, bearer: Bearer, body: m.Request) -> Response:
    """Joins, arranges the lobby, starts, reacts, calls in a stand-in or leaves. A repeat only catches up."""
    caller = _Caller(request, bearer)
    live = await caller.enter(body)
    await caller.count(lambda _: caller.services.rates.player(caller.secret_hash))
    blocked = caller.services.blocked
    await live.change(lambda draft: requests.carry_out(draft, caller.secret_hash, body, blocked), slow=True)
    return await caller.answer(live, body.after)


async def _wake_on_hang_up(request: Request, live: LiveRoom) -> None:
    """So that a request which its page has dropped stops counting among those that are held."""
    await request.receive()  # after the body, nothing else can come
    live.wake()

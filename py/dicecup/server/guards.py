"""What every request passes on its way in, and how every failure looks on its way out."""

from __future__ import annotations

import logging
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from dicecup.core.errors import BadRecord, DicecupError, quoted
from dicecup.core.reading import read_json
from dicecup.server.errors import DatabaseAway, Refusal

LARGEST_BODY = 32 * 1024


class _ReadRequest(Request):
    """A request whose body is read with a limit and parsed by the engine's safe reader."""

    async def read(self) -> None:
        body = b""
        try:
            async for chunk in self.stream():
                body += chunk
                if len(body) > LARGEST_BODY:
                    raise Refusal(413, f"the body is larger than the limit of {LARGEST_BODY // 1024} kB")
            self._body, self._json = body, read_json(body, LARGEST_BODY) if body else None
        except ClientDisconnect:
            raise Refusal(400, "the body was cut off") from None
        except BadRecord as error:
            raise Refusal(400, f"the body cannot be read: {error}") from None


class GuardedRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            request = _ReadRequest(request.scope, request.receive)
            await request.read()
            response = await handle(request)
            response.headers["Cache-Control"] = "no-store"
            return response

        return guarded


def explain_failures(app: FastAPI) -> None:
    """Every failure becomes `{"error": cause, "move": number or null}`."""

    @app.exception_handler(Refusal)
    async def refused(_: Request, error: Refusal) -> Response:
        headers = {"Retry-After": str(error.retry_after)} if error.retry_after else {}
        if error.status == 401:
            headers["WWW-Authenticate"] = "Bearer"
        return problem(error.status, str(error), headers=headers, code=error.code)

    @app.exception_handler(DicecupError)
    async def bad_record(_: Request, error: DicecupError) -> Response:
        return problem(422, error.cause, move=error.move)

    @app.exception_handler(RequestValidationError)
    async def bad_shape(_: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        if tuple(fault["loc"]) == ("body",):
            return problem(422, "the body must be a JSON object, sent as application/json")
        return problem(422, f"{quoted(fault['loc'][1])}: {fault['msg']}")

    @app.exception_handler(HTTPException)
    async def no_such_route(_: Request, error: HTTPException) -> Response:
        return problem(error.status_code, error.detail.lower(), headers=dict(error.headers or {}))

    @app.exception_handler(DatabaseAway)
    async def database_away(_: Request, error: DatabaseAway) -> Response:
        logging.getLogger(__name__).warning("The database cannot be used: %s", error)
        return problem(503, "the database cannot be used just now", headers={"Retry-After": "5"})

    @app.exception_handler(Exception)
    async def own_fault(_: Request, error: Exception) -> Response:
        return problem(500, "the server made a mistake, which is in its log")  # Starlette then raises it to uvicorn


def problem(
    status: int, cause: str, move: int | None = None, headers: dict[str, str] | None = None, code: str = ""
) -> Response:
    # Some of these are sent from outside the CORS middleware, and a page must still be able to read them.
    readable = {"Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "Retry-After"}
    body = {"error": cause, "move": move} | ({"code": code} if code else {})
    return JSONResponse(body, status, readable | (headers or {}))

"""The server's parts, put together as one ASGI application."""

from __future__ import annotations

import asyncio
import logging
import mimetypes
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.middleware.cors import CORSMiddleware
from fastapi.staticfiles import StaticFiles
from sqlalchemy.exc import SQLAlchemyError
from starlette.types import Scope
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from dicecup import __version__
from dicecup.server import dealing
from dicecup.server.database import Database
from dicecup.server.guards import explain_failures
from dicecup.server.names import BlockedNames
from dicecup.server.rates import Rates
from dicecup.server.routes import Services, router
from dicecup.server.settings import Settings

_SWEEP_SECONDS = 3600
# A system's own table may lack these or have them wrong, and browsers insist on them.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm"}


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


def create_app(settings: Settings, site: Path | None = None, clock: Callable[[], int] = wall_clock) -> FastAPI:
    """Opens and migrates the database. Raises SetupError if that, or a setting, is at fault."""
    blocked, rates = BlockedNames(settings.blocked_names), Rates(settings)
    services = Services(settings, Database(settings.database), rates, blocked, clock)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        await asyncio.to_thread(_sweep, services)
        sweeper = asyncio.create_task(_keep_sweeping(services))
        yield
        sweeper.cancel()
        services.database.close()

    # FastAPI's own documentation pages load scripts from other sites.
    app = FastAPI(title="Dicecup leaderboard", version=__version__, lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.services = services
    app.include_router(router)
    explain_failures(app)
    # Any origin may call: there are no cookies, so a page can act only with a token that it holds.
    app.add_middleware(
        CORSMiddleware,
        allow_origins=["*"],
        allow_methods=["GET", "POST", "PATCH", "DELETE"],
        allow_headers=["Authorization", "Content-Type"],
        expose_headers=["Retry-After"],
        max_age=86400,
    )
    if settings.trusted_proxies:
        app.add_middleware(ProxyHeadersMiddleware, trusted_hosts=settings.trusted_proxies)
    if site:
        for suffix, kind in _TYPES.items():
            mimetypes.add_type(kind, suffix)
        app.mount("/", _Site(directory=site, html=True))
    return app


class _Site(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update({"Access-Control-Allow-Origin": "*", "Cache-Control": "no-cache"})
        return response


async def _keep_sweeping(services: Services) -> None:
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        await asyncio.to_thread(_sweep, services)


def _sweep(services: Services) -> None:
    try:
        with services.database.transaction() as connection:
            dealing.forget_old(connection, services.clock())
    except SQLAlchemyError as error:
        logging.getLogger(__name__).warning("Old games could not be cleared away: %s", error)

"""The server's parts, put together as one ASGI application."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from dicecup import __version__
from dicecup.server import accounts, dealing, operator_routes, routes
from dicecup.server.calls import Services, wall_clock
from dicecup.server.database import Database
from dicecup.server.errors import DatabaseAway
from dicecup.server.guards import explain_failures
from dicecup.server.load import Load
from dicecup.server.metrics import Metrics
from dicecup.server.names import BlockedNames
from dicecup.server.rates import Rates
from dicecup.server.request_log import RequestLog, UnnamedProxyWarning
from dicecup.server.rooms.routes import install_rooms
from dicecup.server.settings import Settings
from dicecup.server.site_files import SiteFiles

_SWEEP_SECONDS = 3600
_SWEEP_AGAIN_SECONDS = 1


def create_app(settings: Settings, site: Path | None = None, clock: Callable[[], int] = wall_clock) -> FastAPI:
    """Opens and migrates the database. Raises SetupError if that, or a setting, is at fault."""
    blocked, rates, load = BlockedNames(settings.blocked_names), Rates(settings), Load()
    services = Services(settings, Database(settings.database), rates, blocked, clock, load, Metrics(load))

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(_keep_sweeping(services, await asyncio.to_thread(_sweep, services)))
        async with rooms.running():
            yield
        sweeper.cancel()
        services.database.close()

    # FastAPI's own documentation pages load scripts from other sites.
    app = FastAPI(title="Dicecup leaderboard", version=__version__, lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.services = services
    app.state.address_for_phones = lambda: None  # until it is listening
    rooms = install_rooms(app, services)  # first, since routes are tried in order and these are the busiest
    services.metrics.count_followers(lambda: rooms.followers)
    app.include_router(routes.router)
    app.include_router(operator_routes.router)
    explain_failures(app)
    _add_middleware(app, services)
    if site:
        app.router.default = SiteFiles(site)
    return app


def _add_middleware(app: FastAPI, services: Services) -> None:
    """Add the middleware. A request meets it from last to first."""
    # Any origin may call: a page can act only with a token that it holds, and the cookie answers no other origin.
    app.add_middleware(
        CORSMiddleware,
        allow_origins=["*"],
        allow_methods=["GET", "POST", "PATCH", "DELETE"],
        allow_headers=["Authorization", "Content-Type"],
        expose_headers=["Retry-After"],
        max_age=86400,
    )
    app.add_middleware(RequestLog, metrics=services.metrics)
    app.add_middleware(UnnamedProxyWarning)
    if services.settings.trusted_proxies:
        app.add_middleware(ProxyHeadersMiddleware, trusted_hosts=services.settings.trusted_proxies)


async def _keep_sweeping(services: Services, found_any: bool) -> None:
    while True:
        await asyncio.sleep(_SWEEP_AGAIN_SECONDS if found_any else _SWEEP_SECONDS)
        found_any = await asyncio.to_thread(_sweep, services)


def _sweep(services: Services) -> bool:
    """Clears away a little at a time, so that no throw waits long for it."""
    try:
        with services.database.transaction() as connection:
            now = services.clock()
            return dealing.forget_old(connection, now) + accounts.erase_unused(connection, now) > 0
    except DatabaseAway as error:
        logging.getLogger(__name__).warning("Old games could not be cleared away: %s", error)
        return False

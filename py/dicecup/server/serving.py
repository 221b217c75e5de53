"""Running the server as a process."""

from __future__ import annotations

import gc
import logging
import os
import socket
from contextlib import ExitStack
from pathlib import Path
from typing import cast

import uvicorn
from fastapi import FastAPI

from dicecup.server import drivers, sqlite_files
from dicecup.server.application import create_app
from dicecup.server.connections import SILENCE_SECONDS, limited_protocol, most_connections
from dicecup.server.errors import SetupError
from dicecup.server.logs import start_logging
from dicecup.server.settings import Settings
from dicecup.site.addresses import address_for_phones, print_addresses

_ONE_PROCESS = "stop it, or give this one another --database. Several processes can share only PostgreSQL"


def run(site: Path, host: str, port: int, database: str | None) -> None:
    """Serve the site and the leaderboard until interrupted. What stops it from starting is said plainly, on exit."""
    with ExitStack() as held:
        try:
            settings = Settings.from_environment(database)
            start_logging(settings)
            listener = held.enter_context(_listen(host, port))
            if file := drivers.file_of(drivers.address_of(settings.database)):
                held.enter_context(sqlite_files.claimed(file, _ONE_PROCESS))
            app = create_app(settings, site)
        except SetupError as error:
            raise SystemExit(f"dicecup: {error}") from None
        port = listener.getsockname()[1]
        app.state.address_for_phones = lambda: address_for_phones(host, port)
        print_addresses(host, port)
        print(f"The leaderboard is kept in {app.state.services.database.shown}", flush=True)
        _serve(app, listener)


def _serve(app: FastAPI, listener: socket.socket) -> None:
    most = most_connections()
    logging.getLogger(__name__).info("Started, with room for %d connections", most)
    config = uvicorn.Config(
        app,
        http=limited_protocol(most, SILENCE_SECONDS),
        ws="none",
        log_config=None,
        access_log=False,
        proxy_headers=False,  # the application reads them, from the proxies that its settings name
        timeout_keep_alive=SILENCE_SECONDS,
        timeout_graceful_shutdown=5,
    )
    # With a thousand requests held open, the usual settings spend nearly a third of the time looking for garbage.
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)
    _Server(config).run([listener])


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        cast(FastAPI, self.config.app).state.rooms.release_followers()  # or each held request would be waited for
        await super().shutdown(sockets)


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number).lower() if number > 0 else "there is no such address"
        raise SetupError(f"cannot listen on {host}, port {port}: {cause}; try another --host or --port") from None
    # asyncio does not set this on a socket that it is handed, and each answer would wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # drops a caller who stops reading its answer
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 1000 * SILENCE_SECONDS)
    return listener

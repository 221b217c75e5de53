"""Middleware that notes each request for the operator: in the log, and in the metrics."""

from __future__ import annotations

import logging
import time

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dicecup.rooms.follower import FOLLOW
from dicecup.server.metrics import Metrics

_METHODS = {"GET", "HEAD", "POST", "PATCH", "DELETE", "OPTIONS"}
_PROXY_HEADERS = {b"x-forwarded-for", b"forwarded", b"x-real-ip"}
_log = logging.getLogger(__name__)


class RequestLog:
    """Names the route and never the address, path or query, so that nothing a caller sent is written down."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app, self._metrics = app, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        began, status = time.perf_counter(), 500

        async def send_and_note(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
            await send(message)

        try:
            return await self._app(scope, receive, send_and_note)
        finally:
            seconds = time.perf_counter() - began
            method = scope["method"] if scope["method"] in _METHODS else "OTHER"
            route = getattr(scope.get("route"), "path", "") or ("(preflight)" if method == "OPTIONS" else "(site)")
            self._metrics.count_request(method, route, status, seconds)
            if (route, status) != (FOLLOW, 200):  # every phone in a room asks again after every move
                request = {"method": method, "route": route, "status": status, "ms": round(1000 * seconds, 1)}
                _log.info("%s %s %s %s ms", *request.values(), extra={"fields": request})


class UnnamedProxyWarning:
    """Behind a proxy that is not trusted, all players share one address, and so one set of rate limits."""

    def __init__(self, app: ASGIApp) -> None:
        self._app, self._warned = app, False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A trusted proxy has by now been replaced with the caller that it named, whose port is not known.
        is_direct = scope["type"] == "http" and scope.get("client") and scope["client"][1] != 0
        if is_direct and not self._warned and any(name in _PROXY_HEADERS for name, _ in scope["headers"]):
            self._warned = True
            _log.warning(
                "Requests seem to come through a proxy at %s, so all its players share one rate limit. If it is"
                " yours, name it in DICECUP_TRUSTED_PROXIES and have it send X-Forwarded-For",
                scope["client"][0],
            )
        await self._app(scope, receive, send)

"""Limits on connections: how many there may be, and how long one may take to say what it wants."""

from __future__ import annotations

import asyncio
import logging
import sys
import time
from contextlib import suppress
from typing import ClassVar

from starlette.types import Receive, Scope, Send
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from dicecup.server.guards import problem

SILENCE_SECONDS = 25
"""For a whole request to arrive, from the connection's opening or its last answer. It outlasts a player's turn."""
_BRIEF_SECONDS = 1
_LARGEST_HEAD = 64 * 1024
_MOST_FILES = 65_536
_SPARE_FILES = 128  # for the database, and for connections that are being turned away


def most_connections() -> int:
    """Raises the process's limit on open files as far as is allowed, and gives how many connections then fit."""
    if sys.platform == "win32":
        return _MOST_FILES - _SPARE_FILES
    import resource

    def capped(limit: int) -> int:
        return _MOST_FILES if limit == resource.RLIM_INFINITY else min(limit, _MOST_FILES)

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (capped(hard), 10_240):  # macOS may refuse more than the second
        if capped(soft) < wanted <= capped(hard):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                soft = wanted
    return max(capped(soft) - _SPARE_FILES, capped(soft) // 2)


def limited_protocol(most: int, silence: float = SILENCE_SECONDS) -> type[HttpToolsProtocol]:
    """uvicorn by itself times only the pause between requests, and accepts until it has no file left."""

    class LimitedProtocol(HttpToolsProtocol):
        _waiting_since: ClassVar[dict[LimitedProtocol, float]] = {}
        """The connections that owe us a request, longest first."""
        _timer: asyncio.TimerHandle | None = None
        _head_bytes: int | None = 0
        """None while a body is being read."""

        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            if len(self.connections) <= most or self._make_room():
                self._start_waiting(silence)
            else:
                logging.getLogger(__name__).warning("All %d connections are in use; new ones get 503", most)
                self.app = _turn_away
                self._timer = self.loop.call_later(_BRIEF_SECONDS, transport.abort)

        def data_received(self, data: bytes) -> None:
            if self._head_bytes is not None:
                self._head_bytes += len(data)
            super().data_received(data)
            if (self._head_bytes or 0) > _LARGEST_HEAD:
                self.transport.abort()

        def on_headers_complete(self) -> None:
            self._head_bytes = None
            super().on_headers_complete()

        def on_message_complete(self) -> None:
            self._head_bytes = 0
            if self.cycle is not None and not self.cycle.response_complete:
                self._stop_waiting()
            super().on_message_complete()

        def on_response_complete(self) -> None:
            if not self.pipeline or self.pipeline[-1][0].more_body:
                self._start_waiting(silence)
            super().on_response_complete()

        def connection_lost(self, exc: Exception | None) -> None:
            self._stop_waiting()
            super().connection_lost(exc)

        def _start_waiting(self, seconds: float) -> None:
            self._stop_waiting()
            self._waiting_since[self] = time.monotonic()
            self._timer = self.loop.call_later(seconds, self._hang_up)

        def _stop_waiting(self) -> None:
            self._waiting_since.pop(self, None)
            if self._timer:
                self._timer.cancel()

        def _hang_up(self) -> None:
            self._stop_waiting()
            self.connections.discard(self)
            self.transport.close()

        def _make_room(self) -> bool:
            """Closes the connection that has been quiet longest. A browser opens another when it needs one."""
            for quietest, since in self._waiting_since.items():
                if time.monotonic() - since > _BRIEF_SECONDS:
                    quietest._hang_up()
                    return True
                break
            return False

    return LimitedProtocol


async def _turn_away(scope: Scope, receive: Receive, send: Send) -> None:
    answer = problem(503, "the server is busy", headers={"Retry-After": "5", "Connection": "close"}, code="busy")
    await answer(scope, receive, send)

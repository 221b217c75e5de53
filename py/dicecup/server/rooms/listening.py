"""Learning of rooms that other processes have changed: from PostgreSQL's notifications, or else by asking."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import psycopg
from sqlalchemy import URL

from dicecup.server.drivers import is_pooled
from dicecup.server.rooms.storage import CHANNEL

# In seconds.
_LOOK_UP_EVERY = 0.5
_ASK_EVERY = 0.2
_RETRY_AFTER = 1
_KEEP_ALIVE = {"connect_timeout": 5, "keepalives_idle": 20, "keepalives_interval": 5, "keepalives_count": 3}


@dataclass
class Listener:
    url: URL
    codes: Callable[[], list[str]]
    """Of the rooms that this process has in memory."""
    heard: Callable[[str, int], None]
    """Is given a room's code and version."""
    connected: Callable[[], None]
    """Before each call of this, changes may have been missed."""
    stop: threading.Event

    def run(self) -> None:
        """For a thread of its own, until `stop` is set."""
        plain_url = self.url.set(drivername="postgresql").render_as_string(False)
        address, warned = psycopg.conninfo.make_conninfo(plain_url, **_KEEP_ALIVE), False
        while not self.stop.is_set():
            try:
                with psycopg.connect(address, autocommit=True, prepare_threshold=None) as connection:
                    follow = self._keep_asking if is_pooled(connection) else self._listen
                    warned = False
                    follow(connection)
            except psycopg.Error as error:
                if not warned:
                    logging.getLogger(__name__).warning("Other processes' rooms cannot be heard for now: %s", error)
                warned = True
                self.stop.wait(_RETRY_AFTER)

    def _listen(self, connection: psycopg.Connection[Any]) -> None:
        connection.execute(f"LISTEN {CHANNEL}")
        self.connected()
        while not self.stop.is_set():
            for notice in connection.notifies(timeout=_LOOK_UP_EVERY):
                code, _, version = notice.payload.partition(" ")
                if version.isdecimal():
                    self.heard(code, int(version))

    def _keep_asking(self, connection: psycopg.Connection[Any]) -> None:
        """A pooler passes no notifications on. One statement asks after all the rooms, however many phones wait."""
        self.connected()
        known: set[tuple[str, int]] = set()
        while not self.stop.wait(_ASK_EVERY):
            if codes := self.codes():
                latest = set(connection.execute("SELECT code, version FROM rooms WHERE code = ANY(%s)", [codes]))
                for code, version in latest - known:
                    self.heard(code, version)
                known = latest

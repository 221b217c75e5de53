"""Hearing, through PostgreSQL's notifications, of rooms that other processes have changed."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable

import psycopg
from sqlalchemy import URL

from dicecup.server.rooms.storage import CHANNEL

_LOOK_UP_EVERY = 0.5
_RETRY_AFTER = 1
_KEEP_ALIVE = {"connect_timeout": 5, "keepalives_idle": 20, "keepalives_interval": 5, "keepalives_count": 3}


def listen(url: URL, heard: Callable[[str, int], None], connected: Callable[[], None], stop: threading.Event) -> None:
    """Runs in a thread until `stop` is set. Before each call of `connected`, notifications may have been missed."""
    address = psycopg.conninfo.make_conninfo(url.set(drivername="postgresql").render_as_string(False), **_KEEP_ALIVE)
    warned = False
    while not stop.is_set():
        try:
            with psycopg.connect(address, autocommit=True) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                connected()
                warned = False
                while not stop.is_set():
                    for notice in connection.notifies(timeout=_LOOK_UP_EVERY):
                        code, _, version = notice.payload.partition(" ")
                        if version.isdecimal():
                            heard(code, int(version))
        except psycopg.Error as error:
            if not warned:
                logging.getLogger(__name__).warning("Other processes' rooms cannot be heard for now: %s", error)
            warned = True
            stop.wait(_RETRY_AFTER)

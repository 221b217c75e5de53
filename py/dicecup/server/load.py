"""Whether the process is too busy for new work. A throw must be answered in two seconds; all else can wait."""

from __future__ import annotations

import logging
import math
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager

from dicecup.server.errors import Refusal

_LONG_QUEUE = 32  # fewer slow throws than this are a hiccup, not a crowd
_LONG_WAIT_SECONDS = 0.25
_HOPELESS_WAIT_SECONDS = 1.5
# A game that is let in goes on throwing for minutes, so new ones are refused for a while after the queue has gone.
_SHUT_SECONDS = 1.5
_LEAST_RETRY_SECONDS = 10


class Load:
    """Used from the event loop only."""

    def __init__(self) -> None:
        self._arrivals: dict[object, float] = {}
        self._busy_until = -math.inf

    @property
    def waiting(self) -> int:
        return len(self._arrivals)

    @property
    def busy(self) -> bool:
        return time.monotonic() < self._busy_until

    def refuse_if_busy(self) -> None:
        self._look_at_queue()
        if self.busy:
            raise _too_busy()

    @contextmanager
    def throwing(self) -> Iterator[None]:
        """Counts a throw for as long as it waits and works."""
        self._look_at_queue()
        if self._queue_seconds() > _HOPELESS_WAIT_SECONDS:  # better that some are late than that all are
            raise _too_busy()
        throw = object()
        self._arrivals[throw] = time.monotonic()
        try:
            yield
        finally:
            del self._arrivals[throw]

    def _queue_seconds(self) -> float:
        """How long the first in a long queue has waited."""
        return time.monotonic() - next(iter(self._arrivals.values())) if self.waiting >= _LONG_QUEUE else 0

    def _look_at_queue(self) -> None:
        if self._queue_seconds() > _LONG_WAIT_SECONDS:
            if not self.busy:
                logging.getLogger(__name__).warning("Throws are queueing; new games start offline until that ends")
            self._busy_until = time.monotonic() + _SHUT_SECONDS


def _too_busy() -> Refusal:
    """A 503 with a random wait, so that those who are sent away do not all come back together."""
    return Refusal(
        503, "the server is busy", _LEAST_RETRY_SECONDS + secrets.randbelow(2 * _LEAST_RETRY_SECONDS), code="busy"
    )

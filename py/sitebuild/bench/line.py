"""A slow line to a local server, shared by all of a browser's requests, which counts what it carries."""

import time
from threading import Lock
from typing import Any, BinaryIO

from dicecup.site.static import SiteHandler

_PACKETS = 8192  # bytes sent at a time


class Line:
    def __init__(self, megabits: float = float("inf"), round_trip: float = 0, *, compresses: bool) -> None:
        self.megabits, self.round_trip, self.compresses = megabits, round_trip, compresses
        self.sent: list[tuple[float, int]] = []
        """When each request came, in seconds since 1970, and the size of the body that answered it."""
        self._free_at = 0.0
        self._turn = Lock()

    def bytes_sent(self, asked_before: float = float("inf")) -> int:
        return sum(size for asked, size in self.sent if asked < asked_before)

    def handler(self) -> type[SiteHandler]:
        line = self

        class Handler(SiteHandler):
            def wants_gzip(self) -> bool:
                return line.compresses

            def send_head(self) -> BinaryIO | None:
                self.asked = time.time()
                time.sleep(line.round_trip)
                return super().send_head()

            def copyfile(self, source: Any, outputfile: Any) -> None:
                body = source.read()
                line.sent.append((self.asked, len(body)))
                for start in range(0, len(body), _PACKETS):
                    packets = body[start : start + _PACKETS]
                    line._carry(len(packets))
                    outputfile.write(packets)

        return Handler

    def _carry(self, size: int) -> None:
        with self._turn:
            # A thread that woke a little late has not left the line idle.
            self._free_at = done = max(self._free_at, time.monotonic() - 0.005) + size * 8 / (self.megabits * 1e6)
        time.sleep(max(0, done - time.monotonic()))

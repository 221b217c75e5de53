"""What this process counts for Prometheus."""

from __future__ import annotations

from collections.abc import Callable

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from dicecup.server.load import Load

_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, 30)


class Metrics:
    def __init__(self, load: Load) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._requests = Counter(
            "dicecup_requests", "Requests answered.", ["method", "route", "status"], registry=registry
        )
        self._seconds = Histogram(
            "dicecup_request_seconds", "Time taken to answer.", ["route"], buckets=_BUCKETS, registry=registry
        )
        waiting = Gauge("dicecup_throws_waiting", "Throws asked for and not yet answered.", registry=registry)
        waiting.set_function(lambda: load.waiting)
        busy = Gauge("dicecup_busy", "1 while new games are turned away.", registry=registry)
        busy.set_function(lambda: load.busy)

    def count_followers(self, followers: Callable[[], float]) -> None:
        about = "Phones that are waiting for a room's next move."
        Gauge("dicecup_room_followers", about, registry=self.registry).set_function(followers)

    def count_request(self, method: str, route: str, status: int, seconds: float) -> None:
        self._requests.labels(method, route, status).inc()
        self._seconds.labels(route).observe(seconds)

"""Serves a folder on a free loopback port while a test, a benchmark or a screenshot needs it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from dicecup.site.static import SiteHandler, make_server


@contextmanager
def serving(folder: Path, handler: type[SiteHandler] = SiteHandler) -> Iterator[str]:
    """Gives the address, which ends in a slash."""
    with make_server(folder, "127.0.0.1", 0, handler) as server:
        Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()

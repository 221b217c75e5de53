"""A small file server for playing on this machine or a home network."""

import gzip
import io
import socket
from contextlib import suppress
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO
from urllib.parse import urlsplit

from dicecup.site import SiteError
from dicecup.site.addresses import print_addresses
from dicecup.site.headers import accepts_gzip, headers_for, is_compressible

_USUAL_PORT = 8000


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def send_head(self) -> BinaryIO | None:
        try:
            file = Path(self.translate_path(self.path))
            if file.is_dir():
                if not urlsplit(self.path).path.endswith("/"):
                    return super().send_head()  # which adds the slash that a page's relative links need
                file /= "index.html"
            body = file.read_bytes()
        except (OSError, ValueError):
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        self.send_response(HTTPStatus.OK)
        if is_compressible(file) and self.wants_gzip():
            body = _gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        for name, value in (headers_for(file) | {"Content-Length": str(len(body))}).items():
            self.send_header(name, value)
        self.end_headers()
        return io.BytesIO(body)

    def wants_gzip(self) -> bool:
        return accepts_gzip(self.headers.get("Accept-Encoding", ""))

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab closed in mid-download
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


@lru_cache(maxsize=32)
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, 6)


def _family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def choose_port(host: str, wanted: int | None) -> int:
    """The port asked for, if it is free. Unasked: the usual one, since saves belong to an address, or else any."""
    for port in (_USUAL_PORT, 0) if wanted is None else (wanted,):
        try:
            with socket.create_server((host, port), family=_family(host)) as probe:
                return int(probe.getsockname()[1])
        except (OSError, OverflowError) as error:
            reason = getattr(error, "strerror", None) or error
    raise SiteError(f"Cannot listen on {host} port {port}: {reason}")


def make_server(folder: Path, host: str, port: int, handler: type[SiteHandler] = SiteHandler) -> ThreadingHTTPServer:
    class Server(ThreadingHTTPServer):
        address_family = _family(host)
        request_queue_size = 64

    return Server((host, port), partial(handler, directory=str(folder)))


def serve(folder: Path, host: str, port: int) -> None:
    with make_server(folder, host, port) as server:
        print_addresses(host, port)
        server.serve_forever()

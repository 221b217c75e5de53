"""The headers that docs/hosting.md asks of a host. Both of our own servers send them."""

import mimetypes
import re
from pathlib import Path

_COMPRESSIBLE = {  # named here, since some systems' own tables give .js the wrong type
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".xml": "application/xml",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


def headers_for(file: Path) -> dict[str, str]:
    return {
        "Content-Type": _COMPRESSIBLE.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream",
        "Cache-Control": "max-age=31536000, immutable" if file.parent.name == "assets" else "no-cache",
        "Vary": "Accept-Encoding",
        "Access-Control-Allow-Origin": "*",  # a sandboxed frame has no origin of its own
    }


def is_compressible(file: Path) -> bool:
    return file.suffix in _COMPRESSIBLE


def accepts_gzip(accept_encoding: str) -> bool:
    return re.search(r"gzip(?!\s*;\s*q=0(\.0*)?\s*(,|$))", accept_encoding) is not None

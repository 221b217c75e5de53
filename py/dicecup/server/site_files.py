"""The game's own files, served from memory so that they never wait behind the database."""

from __future__ import annotations

import gzip
from hashlib import sha256
from pathlib import Path

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import RedirectResponse, Response
from starlette.types import Receive, Scope, Send

from dicecup.site.headers import accepts_gzip, headers_for, is_compressible

_CHUNK = 64 * 1024


class SiteFiles:
    def __init__(self, folder: Path) -> None:
        self._files = {
            f"/{path.relative_to(folder).as_posix()}": _File(path) for path in folder.rglob("*") if path.is_file()
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"]
        file = self._files.get(f"{path}index.html" if path.endswith("/") else path)
        if file is None:
            if f"{path}/index.html" in self._files:  # a page's relative links need the slash
                return await RedirectResponse(f"{path.rpartition('/')[2]}/")(scope, receive, send)
            raise HTTPException(404)
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405, headers={"Allow": "GET, HEAD"})
        asked = Headers(scope=scope)
        if file.headers["ETag"] in asked.get("If-None-Match", ""):
            return await Response(status_code=304, headers=file.headers)(scope, receive, send)
        body, headers = file.body, file.headers
        if file.gzipped and accepts_gzip(asked.get("Accept-Encoding", "")):
            body, headers = file.gzipped, headers | {"Content-Encoding": "gzip"}
        await send({"type": "http.response.start", "status": 200, "headers": Response(body, 200, headers).raw_headers})
        if scope["method"] == "GET":
            for start in range(0, len(body), _CHUNK):  # in pieces, so that a slow phone holds no copy of the whole
                await send({"type": "http.response.body", "body": body[start : start + _CHUNK], "more_body": True})
        return await send({"type": "http.response.body"})


class _File:
    def __init__(self, path: Path) -> None:
        self.body = path.read_bytes()
        self.gzipped = gzip.compress(self.body, 6) if is_compressible(path) else None
        self.headers = headers_for(path) | {"ETag": f'W/"{sha256(self.body).hexdigest()[:16]}"'}

"""The cookie that brings an account back once a browser has wiped what the page stored, as Safari does after a week.

It holds the recovery code, and stands in for no bearer token. It names no path, so the browser keeps it for the folder
of the route that set it: /v1, wherever a proxy has put that. Only routes directly under /v1 can set or remove it.
"""

from __future__ import annotations

from hashlib import sha256

from fastapi import Request, Response

from dicecup.server.errors import Refusal

KEPT_FOR_DAYS = 400  # the longest that browsers allow; the privacy statement names this


class AccountCookie:
    def __init__(self, request: Request, response: Response) -> None:
        self._request, self._response = request, response
        self._origin = request.headers.get("Origin", "")
        # Browsers share cookies between ports, and two servers on one machine must not replace each other's.
        self._name = f"dicecup-{sha256(self._origin.encode()).hexdigest()[:8]}"

    @property
    def is_own_page(self) -> bool:
        """Whether the request comes from a page of this server's own origin."""
        if relation := self._request.headers.get("Sec-Fetch-Site"):
            return relation == "same-origin"
        # Browsers send no such header over plain http, unless to loopback.
        return self._origin.partition("://")[2] == self._request.headers.get("Host")

    def read(self) -> str | None:
        self._refuse_other_origins()
        return self._request.cookies.get(self._name)

    def set(self, token: str) -> None:
        self._send(token, KEPT_FOR_DAYS * 24 * 3600)

    def remove(self) -> None:
        self._send("", 0)

    def _send(self, value: str, seconds: int) -> None:
        self._refuse_other_origins()
        secure = self._origin.startswith("https:")  # Safari drops a Secure cookie from http, even on loopback
        self._response.set_cookie(
            self._name, value, seconds, path=None, secure=secure, httponly=True, samesite="strict"
        )

    def _refuse_other_origins(self) -> None:
        if not self.is_own_page:
            raise Refusal(403, "only a page of this server's own origin may use its cookie")

"""One request to the leaderboard, and the two ways in which it can fail."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from dicecup.app.online.state import Online, take
from dicecup.app.page import Json
from dicecup.app.saves import to_json
from dicecup.core.errors import BadRecord, DicecupError
from dicecup.core.reading import MEGABYTE, read_json

T = TypeVar("T")

_TIMEOUT_MS = 10_000
_LONGEST_WAIT_MS = 3_600_000
_LONGEST_CAUSE = 160
_FINAL = (400, 403, 409, 410, 413, 422)


class Failure(Exception):
    """Worth trying again, after `wait` milliseconds. `status` is 0 if no answer came."""

    def __init__(self, status: int, wait: int = 0) -> None:
        super().__init__("the leaderboard is not answering properly" if status else "there is no connection")
        self.status, self.wait = status, wait


class Refused(Exception):
    """The leaderboard itself said no, and would say it again."""


async def call(
    online: Online, method: str, path: str, body: Json | None, read: Callable[[Json], T], *, token: str | None = None
) -> T:
    """`read` raises a DicecupError if the answer is not what it should be. The token is the account's unless given."""
    own = online.account.token if online.account else ""
    token = own if token is None else token
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    if body is not None:
        headers["Content-Type"] = "application/json"
    text = None if body is None else to_json(body)
    response = await online.page.fetch(method, online.endpoint + path, body=text, headers=headers, timeout=_TIMEOUT_MS)
    if response is None:
        raise Failure(0)
    status, seconds = response.status, response.retry_after
    wait = min(int(seconds[:9]) * 1000, _LONGEST_WAIT_MS) if seconds.isascii() and seconds.isdigit() else 0
    try:
        answer = {} if status == 204 else read_json(response.body, 4 * MEGABYTE)
        if not isinstance(answer, dict):
            raise BadRecord("it is not a JSON object")
        if status in (200, 201, 204):
            return read(answer)
        cause = take(answer, "error", str)[:_LONGEST_CAUSE]
    except DicecupError:  # a captive portal, a proxy's error page, or worse
        raise Failure(500, wait) from None
    if status in _FINAL:
        raise Refused(cause)
    if status == 401 and online.account and token == online.account.token:
        online.unknown = True
    raise Failure(status, wait)

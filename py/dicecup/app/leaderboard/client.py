"""One request to the leaderboard, and the two ways in which it can fail."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from dicecup.app.kit.page import Page
from dicecup.app.kit.words import Text, say
from dicecup.app.leaderboard.fields import take
from dicecup.app.leaderboard.membership import Membership
from dicecup.app.store.saves import Json, to_json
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
        super().__init__(status)
        self.status = status
        self.wait = wait

    def explain(self) -> Text:
        return say("The leaderboard is not answering properly.") if self.status else say("There is no connection.")


class Refused(Exception):
    """The leaderboard itself said no, and would say it again."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause

    def explain(self) -> Text:
        return say("The leaderboard says: {cause}.", cause=self.cause)


class Client:
    def __init__(self, page: Page, endpoint: str, membership: Membership) -> None:
        self._page = page
        self._endpoint = endpoint
        self._membership = membership

    async def call(
        self, method: str, path: str, body: Json | None, read: Callable[[Json], T], *, token: str | None = None
    ) -> T:
        """`read` raises a DicecupError if the answer is unsound. The token is the account's unless one is given."""
        if token is None:
            token = self._own_token
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        if body is not None:
            headers["Content-Type"] = "application/json"
        text = None if body is None else to_json(body)
        response = await self._page.fetch(
            method, self._endpoint + path, body=text, headers=headers, timeout=_TIMEOUT_MS
        )
        if response is None:
            raise Failure(0)
        status, wait = response["status"], _milliseconds(response["retryAfter"])
        try:
            answer = {} if status == 204 else read_json(response["body"], 4 * MEGABYTE)
            if not isinstance(answer, dict):
                raise BadRecord("it is not a JSON object", code="not_dicecup")
            if status in (200, 201, 204):
                return read(answer)
            cause = take(answer, "error", str)[:_LONGEST_CAUSE]
        except DicecupError:  # a captive portal, a proxy's error page, or worse
            raise Failure(500, wait) from None
        if status in _FINAL:
            raise Refused(cause)
        if status == 401 and token and token == self._own_token:
            self._membership.forgotten = True
        raise Failure(status, wait)

    @property
    def _own_token(self) -> str:
        account = self._membership.account
        return account.token if account else ""


def _milliseconds(retry_after: str) -> int:
    if retry_after.isascii() and retry_after.isdigit():
        return min(int(retry_after[:9]) * 1000, _LONGEST_WAIT_MS)
    return 0

"""One request to the leaderboard, and the two ways in which it can fail."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from dicecup.app.kit.page import Page
from dicecup.app.kit.words import Text, phrase, plural, say
from dicecup.app.leaderboard.fields import take
from dicecup.app.leaderboard.membership import Membership
from dicecup.app.store.saves import Json, to_json
from dicecup.core.errors import BadRecord, DicecupError
from dicecup.core.reading import MEGABYTE, read_json
from dicecup.core.record import LONGEST_NAME

T = TypeVar("T")

_TIMEOUT_MS = 10_000
_LONGEST_WAIT_MS = 3_600_000
_LONGEST_CAUSE = 160
_FINAL = (400, 403, 409, 410, 413, 422)
_REFUSALS = {
    "name_empty": phrase("A name needs a letter, a digit or an emoji."),
    "name_too_long": lambda: plural(
        "A name can have {n} character at most.", "A name can have {n} characters at most.", LONGEST_NAME
    ),
    "name_unprintable": phrase("A name has a character that cannot be shown."),
    "name_not_allowed": phrase("That name is not allowed here."),
    "name_taken": phrase("That name is taken."),
    "name_lookalike": phrase("That name looks too much like another player’s."),
    "not_a_code": phrase("A recovery code has 20 letters and digits."),
    "unknown_code": phrase("No player has that code."),
    "nothing_deleted": phrase("The leaderboard does not know this device’s code, so it deleted nothing."),
}


class Failure(Exception):
    """Worth trying again, after `wait` milliseconds. `status` is 0 if no answer came."""

    def __init__(self, status: int, wait: int = 0, code: str = "") -> None:
        super().__init__(status)
        self.status = status
        self.wait = wait
        self.code = code

    def explain(self) -> Text:
        if self.code == "offline":
            return say("You are offline.")
        if self.code == "busy" or self.status == 429:
            return say("The leaderboard is busy.")
        if self.status == 0:
            return say("The leaderboard cannot be reached.")
        if self.status == 401:
            return say("The leaderboard no longer knows you.")
        return say("The leaderboard is not answering properly.")


class Refused(Exception):
    """It cannot be done, and asking again would not help. `cause` is in English, and `code` may be empty."""

    def __init__(self, cause: str, code: str) -> None:
        super().__init__(cause)
        self.cause = cause
        self.code = code

    def explain(self) -> Text:
        return _REFUSALS[self.code]() if self.code in _REFUSALS else say("The leaderboard did not accept that.")


class Client:
    def __init__(self, page: Page, endpoint: str, membership: Membership) -> None:
        self._page = page
        self._endpoint = endpoint
        self._membership = membership

    async def call(
        self, method: str, path: str, body: Json | None, read: Callable[[Json], T], *, token: str | None = None
    ) -> T:
        """`read` raises a DicecupError if the answer is unsound. The token is the account's unless one is given."""
        status, answer = await self._ask(method, path, body, self._own_token if token is None else token)
        try:
            return read(answer)
        except DicecupError:
            raise Failure(status) from None

    async def carry_out(self, method: str, path: str, body: Json | None) -> None:
        """For a request with nothing to answer. Only the leaderboard's own 204 shows that it was done."""
        status, _ = await self._ask(method, path, body, self._own_token)
        if status != 204:
            raise Failure(status)

    async def _ask(self, method: str, path: str, body: Json | None, token: str) -> tuple[int, Json]:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        if body is not None:
            headers["Content-Type"] = "application/json"
        text = None if body is None else to_json(body)
        response = await self._page.fetch(
            method, self._endpoint + path, body=text, headers=headers, timeout=_TIMEOUT_MS
        )
        if response is None:
            raise Failure(0)
        if response["status"] == 0:
            raise Failure(0, code="offline")
        status, wait = response["status"], _milliseconds(response["retryAfter"])
        try:
            answer = {} if status == 204 else read_json(response["body"], 4 * MEGABYTE)
            if not isinstance(answer, dict):
                raise BadRecord("it is not a JSON object", code="not_dicecup")
            succeeded = status in (200, 201, 204)
            cause = "" if succeeded else take(answer, "error", str)[:_LONGEST_CAUSE]
        except DicecupError:  # a captive portal, a proxy's error page, or worse
            raise Failure(500, wait) from None
        code, as_myself = str(answer.get("code", ""))[:_LONGEST_CAUSE], token and token == self._own_token
        if succeeded:
            if as_myself:
                self._membership.forgotten = False
                self._membership.folder.confirm()
            return status, answer
        if status in _FINAL:
            raise Refused(cause, code)
        if status == 401 and as_myself:
            self._membership.forgotten = True
        raise Failure(status, wait, code)

    @property
    def _own_token(self) -> str:
        account = self._membership.account
        return account.token if account else ""


def _milliseconds(retry_after: str) -> int:
    if retry_after.isascii() and retry_after.isdigit():
        return min(int(retry_after[:9]) * 1000, _LONGEST_WAIT_MS)
    return 0

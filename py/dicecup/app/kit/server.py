"""The one way to call the server: a request with a time limit, the two ways in which it fails, and trying again.

Cancel the task or `Job` that waits for a call, and the browser aborts its request.
"""

from __future__ import annotations

import json
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from dicecup.app.kit.page import Page
from dicecup.core.errors import DicecupError
from dicecup.core.reading import MEGABYTE, read_json
from dicecup.core.shapes import take

T = TypeVar("T")

TIMEOUT_MS = 10_000
AFTER_A_DROP_MS = 150  # a connection that sat idle often fails just once
AFTER_A_FAULT_MS = 700
AFTER_SILENCE_MS = 1200
_LONGEST_WAIT_MS = 3_600_000
_LONGEST_CAUSE = 160


class Failure(Exception):
    """Worth trying again, though not within `wait` milliseconds. `status` is 0 if no answer came."""

    def __init__(self, status: int, code: str = "", wait: int = 0) -> None:
        super().__init__(status, code)
        self.status = status
        self.code = code
        """The server's, or "offline" if the browser knows that it has no network."""
        self.wait = wait


class Refused(Exception):
    """The server itself said no, and asking again would not help. `cause` is in English, and `code` may be empty."""

    def __init__(self, cause: str, code: str, status: int = 0) -> None:
        super().__init__(cause)
        self.cause = cause
        self.code = code
        self.status = status


def is_clients_fault(status: int, code: str) -> bool:
    return status < 500 and status != 429


class Server:
    def __init__(self, page: Page, endpoint: str, is_final: Callable[[int, str], bool] = is_clients_fault) -> None:
        """`is_final` says, from an error's status and code, whether it is `Refused` or only a `Failure`."""
        self._page = page
        self._endpoint = endpoint
        self._is_final = is_final

    async def call(
        self,
        method: str,
        path: str,
        body: dict[str, Any] | None,
        read: Callable[[Any], T],
        *,
        token: str = "",
        held_for: int = 0,
    ) -> T:
        """One try. `read` gets the answer's JSON, or None for a 204, and raises a DicecupError if it is unsound.

        `held_for` is how many milliseconds the server may keep the request on purpose.
        """
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        if body is not None:
            headers["Content-Type"] = "application/json"
        text = None if body is None else json.dumps(body, separators=(",", ":"))
        url = self._endpoint + path
        response = await self._page.fetch(method, url, body=text, headers=headers, timeout=TIMEOUT_MS + held_for)
        if response is None:
            raise Failure(0)
        status, wait = response["status"], _milliseconds(response["retryAfter"])
        if status == 0:
            raise Failure(0, "offline")
        try:
            answer = None if status == 204 else read_json(response["body"], 4 * MEGABYTE)
            if 200 <= status < 300:
                return read(answer)
            cause, code = (words[:_LONGEST_CAUSE] for words in _read_problem(answer))
        except DicecupError:  # a captive portal, a proxy's error page, or worse
            raise Failure(500, wait=wait) from None
        raise Refused(cause, code, status) if self._is_final(status, code) else Failure(status, code, wait)

    async def keep_trying(
        self, attempt: Callable[[], Awaitable[T]], on_failure: Callable[[Failure, int], object], *, longest_pause: int
    ) -> T:
        """Until it is answered or refused. `on_failure` hears of each failure, and how many there have been."""
        failures = 0
        while True:
            try:
                return await attempt()
            except Failure as failure:
                failures += 1
                on_failure(failure, failures)
                pause = max(failure.wait, self.pause_after(failures, longest_pause))
            await self._page.sleep(pause)

    def pause_after(self, failures: int, longest: int) -> int:
        """It doubles each time, and varies so that a server coming back is not met by everyone at once."""
        pause: int = AFTER_A_DROP_MS if failures == 1 else min(1000 * 2 ** min(failures - 2, 20), longest)
        up_to_a_quarter = self._page.now % 256 / 1024
        return round(pause * (1 - up_to_a_quarter))

    async def try_twice(self, attempt: Callable[[], Awaitable[T]]) -> T | None:
        """For when a player is waiting. None if both tries fail.

        The second begins soon after the first fails, or beside it after a silence, and the quicker answer counts.
        """
        page = self._page
        begun = failed = 0

        async def try_after(pause: int) -> T | None:
            nonlocal begun, failed
            if pause:
                await page.sleep(pause)
            if begun < 2:
                begun += 1
                try:
                    return await attempt()
                except Failure as failure:
                    failed += 1
                    if failed == 2:
                        return None
                    return await try_after(AFTER_A_FAULT_MS if failure.status == 503 else AFTER_A_DROP_MS)
            return await page.until_cancelled()  # the other try will settle it

        return await page.first_of(try_after(0), try_after(AFTER_SILENCE_MS))


def _read_problem(answer: Any) -> tuple[str, str]:
    return take(answer, "error", str), str(answer.get("code") or "")


def _milliseconds(retry_after: str) -> int:
    if retry_after.isascii() and retry_after.isdigit():
        return min(int(retry_after[:9]) * 1000, _LONGEST_WAIT_MS)
    return 0

"""The connection to one room: following its log, and sending each move and request until it is answered."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from itertools import count

from dicecup.app.kit.page import Job, Page
from dicecup.app.store.saves import Json, to_json
from dicecup.core.errors import BadRecord
from dicecup.core.reading import MEGABYTE, read_json
from dicecup.rooms import follower
from dicecup.rooms.follower import Change, Follower
from dicecup.rooms.refusals import Why

# In milliseconds.
_TIMEOUT = 8000
_RETRY_AFTER = (150, 1000, 2000, 4000, 8000)  # a connection that sat idle often fails just once
_LONGEST_RETRY_AFTER = 60_000
_LEAST_HELD = 1000

_ENDS_THE_VISIT = (Why.WRONG_CODE, Why.EXPIRED, Why.TOO_MANY_GUESSES, Why.TOO_MANY_ROOMS)


class Refused(Exception):
    """`why` is None where the server has no rooms, or gives a reason that this version does not know."""

    def __init__(self, why: Why | None) -> None:
        super().__init__(why)
        self.why = why


class _NoAnswer(Exception):
    def __init__(self, wait: int = 0, *, crowded: bool = False) -> None:
        self.wait = wait
        self.crowded = crowded


class Line:
    def __init__(
        self,
        page: Page,
        endpoint: str,
        secret: str,
        known: Follower,
        on_changes: Callable[[list[Change]], None],
        on_refusal: Callable[[Why | None], None],
    ) -> None:
        self.known = known
        self.is_down = False
        self.is_crowded = False
        self.ended_by: Refused | None = None
        self._page = page
        self._endpoint = endpoint
        self._secret = secret
        self._on_changes = on_changes
        self._on_refusal = on_refusal
        self._clock_error = 0
        self._following = Job(page)
        self._sending = Job(page)
        self._queue: deque[tuple[str, Callable[[], Json]]] = deque()
        self._on_its_way: tuple[str, Json] | None = None

    @property
    def server_now(self) -> int:
        return self._page.now - self._clock_error

    @property
    def is_sending(self) -> bool:
        return bool(self._queue or self._on_its_way)

    def keep_up(self, wanted: bool) -> None:
        """Starts or stops following, and sends what is waiting. Call it after every request."""
        if self.ended_by or not wanted or not self.known.code:
            self._following.cancel()
        elif not self._following.running:
            self._following.start(self._follow())
        if self.is_sending and not self.ended_by and not self._sending.running:
            self._sending.start(self._send_all())

    def start_over(self) -> None:
        """Drop the open requests: after a locked screen or a change of network, they may never be answered."""
        self._following.cancel()
        self._sending.cancel()

    def open(self, game: str, name: str | None, options: Json) -> None:
        self._queue.append((follower.OPEN, lambda: {"game": game, "name": name, "options": options}))

    def move(self, move: str) -> None:
        body = self.known.to_move(move)
        self._queue.append((follower.MOVES, lambda: body))

    def ask(self, kind: str, **details: object) -> None:
        """Queue a request about the present game. It gets its serial number only when it is sent."""
        match = self.known.to_request(kind)["match"]
        self._queue.append((follower.REQUESTS, lambda: self.known.to_request(kind, **details) | {"match": match}))

    async def _follow(self) -> None:
        """The first request is answered at once, which shows that the line is up."""
        wait = 0
        try:
            while True:
                asked_at = self._page.now
                changes = await self._insist(follower.FOLLOW, self.known.to_follow(wait))
                self._on_changes(changes)
                if wait and not changes and 0 <= self._page.now - asked_at < _LEAST_HELD:
                    await self._page.sleep(_LEAST_HELD)
                wait = follower.LONGEST_WAIT
        except Refused as refusal:
            self._end(refusal)

    async def _send_all(self) -> None:
        while self.is_sending:
            if self._on_its_way is None:
                path, make_body = self._queue.popleft()
                self._on_its_way = (path, make_body())
            try:
                changes = await self._insist(*self._on_its_way)
            except Refused as refusal:
                self._on_its_way = None
                if refusal.why in _ENDS_THE_VISIT or not self.known.code:
                    self._end(refusal)
                    return
                self._on_refusal(refusal.why)
                changes = []
            self._on_its_way = None
            self._on_changes(changes)

    def _end(self, refusal: Refused) -> None:
        self.ended_by = refusal
        self._queue.clear()
        self._on_its_way = None
        self._on_changes([])

    async def _insist(self, path: str, body: Json) -> list[Change]:
        for failures in count():
            try:
                changes = await self._post(path, body)
            except _NoAnswer as failure:
                self.is_down, self.is_crowded = failures > 0 or failure.crowded, failure.crowded
                if "wait" in body and not failure.crowded:
                    body = body | {"wait": 0}
                await self._page.sleep(max(failure.wait, _RETRY_AFTER[min(failures, len(_RETRY_AFTER) - 1)]))
            else:
                break
        self.is_down = self.is_crowded = False
        return changes

    async def _post(self, path: str, body: Json) -> list[Change]:
        headers = {"Authorization": f"Bearer {self._secret}", "Content-Type": "application/json"}
        timeout = _TIMEOUT + 1000 * body.get("wait", 0)
        url = self._endpoint + path
        response = await self._page.fetch("POST", url, body=to_json(body), headers=headers, timeout=timeout)
        if response is None:
            raise _NoAnswer
        try:
            answer = read_json(response["body"], 4 * MEGABYTE)
            if not isinstance(answer, dict):
                raise BadRecord("it is not a JSON object")
            if response["status"] == 200:
                return self._take(answer)
        except BadRecord:  # a captive portal, or a proxy's error page
            raise _NoAnswer from None
        why = next((each for each in Why if each == answer.get("code")), None)
        is_passing = response["status"] >= 500 or (response["status"] == 429 and why not in _ENDS_THE_VISIT)
        if is_passing or "error" not in answer:
            seconds = response["retryAfter"]
            wait = 1000 * int(seconds[:6]) if seconds.isascii() and seconds.isdigit() else 0
            raise _NoAnswer(min(wait, _LONGEST_RETRY_AFTER), crowded=why is Why.TOO_MANY_WATCHERS)
        raise Refused(why)

    def _take(self, answer: Json) -> list[Change]:
        if not isinstance(answer.get("now"), int) or not isinstance(answer.get("code"), str):
            raise BadRecord("it is not a room's answer")
        changes = self.known.take(answer)
        self.known.code = self.known.code or answer["code"]
        self._clock_error = self._page.now - answer["now"]
        return changes

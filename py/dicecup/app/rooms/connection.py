"""The connection to one room: following its log, and sending each move and request until it is answered."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable

from dicecup.app.kit.page import Job, Page
from dicecup.app.kit.server import Failure, Refused, Server, is_clients_fault
from dicecup.app.store.saves import Json
from dicecup.core.errors import BadRecord
from dicecup.core.shapes import take
from dicecup.rooms import follower
from dicecup.rooms.follower import Change, Follower, LogChanged
from dicecup.rooms.refusals import Why

# In milliseconds.
_LONGEST_PAUSE = 8000
_LEAST_HELD = 1000

_ENDS_THE_CONNECTION = (Why.WRONG_CODE, Why.EXPIRED, Why.TOO_MANY_GUESSES, Why.TOO_MANY_ROOMS, Why.AHEAD)


class Connection:
    def __init__(
        self,
        page: Page,
        endpoint: str,
        secret: str,
        known: Follower,
        on_changes: Callable[[list[Change]], object] = len,
        on_refusal: Callable[[str], object] = len,
    ) -> None:
        """`on_refusal` gets the code of a refusal that leaves the connection open."""
        self.known = known
        self.is_down = False
        self.is_crowded = False
        self.ended_by: Refused | None = None
        self._page = page
        self._server = Server(page, endpoint, _is_final)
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

    def hang_up(self) -> None:
        """Aborts the open requests, which may never be answered after a locked screen. `keep_up` sends them again."""
        self._following.cancel()
        self._sending.cancel()

    def open(self, game: str, name: str | None, options: Json) -> None:
        self._queue.append((follower.OPEN, lambda: {"game": game, "name": name, "options": options}))

    def move(self, move: str) -> None:
        body = self.known.to_move(move)
        self._queue.append((follower.MOVES, lambda: body))

    def ask(self, match: str | None, kind: str, **details: object) -> None:
        """Queue a request about that game, or about the lobby. It gets its serial number only when it is sent."""
        self._queue.append((follower.REQUESTS, lambda: self.known.to_request(kind, **details) | {"match": match}))

    async def leave(self) -> None:
        """On a new connection: tells the room that this phone has gone, however long that takes. Raises Refused."""
        await self._insist(follower.FOLLOW, self.known.to_follow(0))  # which gives the next serial number
        if self.known.phone:
            await self._insist(follower.REQUESTS, self.known.to_request("leave"))

    async def _follow(self) -> None:
        """The first request is answered at once, which shows that the connection is up."""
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
                if refusal.code in _ENDS_THE_CONNECTION or not self.known.code:
                    self._end(refusal)
                    return
                self._on_refusal(refusal.code)
                changes = []
            self._on_its_way = None
            self._on_changes(changes)

    def _end(self, refusal: Refused) -> None:
        self.ended_by = refusal
        self._queue.clear()
        self._on_its_way = None
        self._on_changes([])

    async def _insist(self, path: str, body: Json) -> list[Change]:
        async def attempt() -> list[Change]:
            held_for = 1000 * body.get("wait", 0)
            return await self._server.call("POST", path, body, self._take, token=self._secret, held_for=held_for)

        def note(failure: Failure, failures: int) -> None:
            self.is_crowded = failure.code == Why.TOO_MANY_WATCHERS
            self.is_down = failures > 1 or self.is_crowded
            if "wait" in body and not self.is_crowded:
                body["wait"] = 0

        changes = await self._server.keep_trying(attempt, note, longest_pause=_LONGEST_PAUSE)
        self.is_down = self.is_crowded = False
        return changes

    def _take(self, answer: Json) -> list[Change]:
        now, code = take(answer, "now", int), take(answer, "code", str)
        try:
            changes = self.known.take(answer)
        except LogChanged:
            raise Refused("the room's log has changed", Why.AHEAD) from None
        except BadRecord as error:
            if error.code == "unknown_game":
                raise Refused(error.cause, error.code) from None
            raise
        self.known.code = self.known.code or code
        self._clock_error = self._page.now - now
        return changes


def _is_final(status: int, code: str) -> bool:
    return is_clients_fault(status, code) or code in _ENDS_THE_CONNECTION

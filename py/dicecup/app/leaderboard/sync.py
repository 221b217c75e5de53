"""The background task that does whatever this device owes the server, one request at a time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from dicecup.app.kit.page import Job, Page, Task
from dicecup.app.kit.server import Failure, Refused, Server

_LONGEST_PAUSE_MS = 300_000


class Errand(NamedTuple):
    name: str
    begin: Callable[[], Task]
    is_owed: bool = True
    """If so it is tried until it is done. Any other that fails can wait for the next wake."""


class Sync:
    def __init__(self, page: Page, server: Server, errands: Callable[[], list[Errand]]) -> None:
        """`errands` gives what there is to do just now, the most pressing first."""
        self._page = page
        self._server = server
        self._errands = errands
        self._working = Job(page)
        self._told_to_wait = Job(page)
        self._failures: Counter[str] = Counter()
        self.has_request_out = False

    def wake(self) -> None:
        """Try now whatever is waiting. With a request out, the task looks again by itself when it is answered."""
        if not (self.has_request_out or self._told_to_wait.running):
            self._failures.clear()
            self._working.start(self._work())

    def start_over(self) -> None:
        """For another account, or another choice about sending."""
        self._working.cancel()
        self.has_request_out = False
        self.wake()

    async def _work(self) -> None:
        # A hidden tab starts nothing: what it stored would make the tab in use catch up in the middle of a move.
        while not self._page.hidden and (errands := self._errands()):
            # The one that has failed least, so that one which keeps failing holds up no other.
            errand = min(errands, key=lambda errand: self._failures[errand.name])
            self.has_request_out = True
            try:
                await errand.begin()
            except (Failure, Refused) as failure:
                self.has_request_out = False
                self._failures[errand.name] += 1
                pause = self._server.pause_after(self._failures.total() + 1, _LONGEST_PAUSE_MS)
                if isinstance(failure, Failure) and failure.wait:
                    self._told_to_wait.start(self._go_on_after(max(failure.wait, pause)))
                    return
                if not any(each.is_owed or not self._failures[each.name] for each in self._errands()):
                    return
                await self._page.sleep(pause)
            else:
                self.has_request_out = False

    async def _go_on_after(self, milliseconds: int) -> None:
        await self._page.sleep(milliseconds)
        self._working.start(self._work())

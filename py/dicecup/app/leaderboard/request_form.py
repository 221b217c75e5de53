"""A request that the player makes from a sheet: what they typed for it, and what went wrong."""

from __future__ import annotations

from collections.abc import Callable

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import text
from dicecup.app.kit.controls import Action, Control, control, only_if
from dicecup.app.kit.page import Job, Page, Task
from dicecup.app.kit.server import Failure, Refused
from dicecup.app.kit.words import Text
from dicecup.app.leaderboard.client import explain

_LONGEST_FIELD = 100


class RequestForm:
    def __init__(self, page: Page, typed: str = "") -> None:
        self._page = page
        self.typed = typed
        self._trouble: Text | None = None
        self._sending = Job(page)

    def type(self, typed: str) -> None:
        if typed != self.typed:
            self.typed, self._trouble = typed[:_LONGEST_FIELD], None

    def send(self, request: Task) -> None:
        async def attempt() -> None:
            try:
                await request
            except (Failure, Refused) as failure:
                self._trouble = explain(failure)
                self._page.announce(self._trouble)

        self._trouble = None
        self._sending.start(attempt())

    def unless_sending(self, action: Action) -> Action | None:
        return only_if(not self._sending.running, action)

    def send_button(self, name: str, label: Text, request: Callable[[str], Task]) -> Control:
        return control(name, label, self.unless_sending(lambda: self.send(request(self.typed))))

    def trouble(self) -> wire.Block | None:
        return text(self._trouble, "warning") if self._trouble else None

"""The browser, as Python sees it: what is known of it, and what can be asked of it.

A task is an `async def` that awaits the methods here. Each await sends one effect to the page, and the task goes on
when the page's answer comes back over the bridge. There is no event loop.
"""

from __future__ import annotations

import binascii
from collections.abc import Coroutine, Generator, Mapping
from itertools import count
from types import coroutine
from typing import Any, NoReturn, TypeVar

from dicecup.app.kit import wire
from dicecup.app.kit.formats import sentences
from dicecup.app.kit.intents import Fetched
from dicecup.app.kit.site import Site
from dicecup.app.kit.words import Text
from dicecup.core.shapes import fits
from dicecup.progress.time_zone import TimeZone

T = TypeVar("T")
Entries = dict[str, str]
Task = Coroutine[Any, Any, None]

_effect_ids = count(1)  # shared, so that an answer meant for a replaced Page finds no task


class Page:
    def __init__(self, now: int, *, address: str = "") -> None:
        self.now = now
        """The device's clock at this request, in milliseconds since 1970."""
        self._address = address
        self._portal_addresses: dict[str, str] = {}
        self.in_portal = False
        self.zone = TimeZone()
        self.site = Site()
        self.hidden = False
        self.updating = False
        """It is about to reload into a new version."""
        self.revision = 0
        """Counts the changes that give a tap another meaning."""

        self._writes: dict[str, str | None] = {}
        self._cues: list[wire.Cue] = []
        self._effects: list[wire.Effect] = []
        self._waiting: dict[int, Task] = {}
        self._requests_out: set[int] = set()

    @property
    def today(self) -> str:
        """The player's own date, as YYYY-MM-DD."""
        return self.zone.day_at(self.now)

    @property
    def until_midnight(self) -> int:
        """In milliseconds."""
        return self.zone.next_midnight(self.now) - self.now

    def next_revision(self) -> None:
        """Count a change of position, so that taps already on their way to `once` controls are dropped."""
        self.revision += 1

    def link(self, fragment: str) -> str:
        """The address that opens `#fragment` for a friend. A portal's comes a moment late, so ask at every draw."""
        own = f"{self._address}#{fragment}"

        async def ask_the_portal() -> None:
            address = await ask({"type": "portal-address", "link": fragment})
            if address and isinstance(address, str):
                self._portal_addresses[fragment] = address

        if self.in_portal and fragment not in self._portal_addresses:
            self._portal_addresses[fragment] = own
            self.start(ask_the_portal())
        return self._portal_addresses.get(fragment, own)

    # The reply to this request.

    def store(self, key: str, value: str | None) -> None:
        """None deletes. A reply's writes land together, before its view is drawn or its effects begin."""
        self._writes[key] = value

    def cue(self, cue: wire.Cue) -> None:
        self._cues.append(cue)

    def announce(self, *whole: Text | None) -> None:
        """Whole sentences, for screen readers."""
        self.cue({"type": "say", "text": sentences(*whole)})

    def sound(self, name: wire.Sound) -> None:
        self.cue({"type": "sound", "name": name})

    def tell(self, effect: wire.Effect) -> None:
        """An effect that needs no answer."""
        self._effects.append(effect)

    @property
    def has_writes(self) -> bool:
        return bool(self._writes)

    @property
    def is_only_breathing(self) -> bool:
        """Whether this request did nothing but one step of a long calculation."""
        return not self._writes and not self._cues and [effect["type"] for effect in self._effects] == ["breathe"]

    def take_reply(self, view: wire.View | None) -> wire.Reply:
        writes, cues, effects = self._writes, self._cues, self._effects
        self._writes, self._cues, self._effects = {}, [], []
        return {"rev": self.revision, "view": view, "writes": writes, "cues": cues, "effects": effects}

    # Tasks.

    def start(self, task: Task) -> None:
        """Run a task up to its first await. Use a `Job` for one that may have to be stopped or asked after."""
        self._advance(task, None)

    def cancel(self, task: Task) -> None:
        """A request that it is waiting for is aborted, which frees one of the browser's few connections."""
        for effect_id, waiting in list(self._waiting.items()):
            if waiting is task:
                del self._waiting[effect_id]
                task.close()
                if effect_id in self._requests_out:
                    self._requests_out.remove(effect_id)
                    self.tell({"type": "abort", "effect": effect_id})

    def is_waiting(self, task: Task) -> bool:
        return task in self._waiting.values()

    def answer(self, effect_id: int, value: object) -> None:
        self._requests_out.discard(effect_id)
        if task := self._waiting.pop(effect_id, None):
            self._advance(task, value)

    def _advance(self, task: Task, value: object) -> None:
        try:
            effect: wire.Effect | int = task.send(value)
        except StopIteration:
            return
        if isinstance(effect, int):  # it waits for another task, not for the browser
            self._waiting[effect] = task
            return
        effect["id"] = effect_id = next(_effect_ids)
        self._waiting[effect_id] = task
        self._effects.append(effect)
        if effect["type"] == "fetch":
            self._requests_out.add(effect_id)

    # What a task can wait for.

    async def first_of(self, *rivals: Coroutine[Any, Any, T]) -> T:
        """Run them side by side. The first to end gives the result or raises, and the others are cancelled."""
        own_id = next(_effect_ids)
        outcomes: list[T | Exception] = []

        async def run(rival: Coroutine[Any, Any, T]) -> None:
            try:
                outcomes.append(await rival)
            except Exception as error:
                outcomes.append(error)
            self.answer(own_id, None)

        runs = [run(rival) for rival in rivals]
        try:
            for each in runs:
                self.start(each)
            if not outcomes:
                await _wait_for(own_id)
        finally:
            for each in runs:
                self.cancel(each)
        if isinstance(outcomes[0], Exception):
            raise outcomes[0]
        return outcomes[0]

    async def until_cancelled(self) -> NoReturn:
        while True:
            await _wait_for(next(_effect_ids))

    async def sleep(self, milliseconds: float) -> None:
        """The only way to wait. Never compare `now` with a moment ahead: the clock may be put back meanwhile."""
        await ask({"type": "sleep", "ms": milliseconds})

    async def breathe(self) -> None:
        """Let waiting taps through in the middle of a long calculation. The view is not redrawn."""
        await ask({"type": "breathe"})

    async def read(self, prefix: str, *, before: str | None = None, limit: int | None = None) -> Entries | None:
        """Stored entries whose keys have the prefix, last key first. None if they could not be read."""
        entries = await ask({"type": "read", "prefix": prefix, "before": before, "limit": limit})
        if not isinstance(entries, dict):
            return None
        return {key: str(entries[key]) for key in sorted(entries, reverse=True)}

    async def fetch(
        self, method: str, url: str, *, body: str | None, headers: Mapping[str, str], timeout: int
    ) -> Fetched | None:
        """None when no whole answer came within `timeout` milliseconds."""
        answer = await ask(
            {"type": "fetch", "method": method, "url": url, "body": body, "headers": dict(headers), "timeout": timeout}
        )
        return answer if fits(answer, Fetched) else None

    async def has_stored(self) -> bool:
        """Whether the browser has taken all that was written so far."""
        return await ask({"type": "has-stored"}) is not False

    async def coach_file(self, card: str) -> bytes | None:
        return from_base64(await ask({"type": "coach-file", "card": card}))

    async def copy(self, text: str) -> bool:
        """Whether it reached the clipboard."""
        return await ask({"type": "copy", "text": text}) is True

    async def share(self, text: str) -> str:
        """Gives "shared", "copied", "cancelled" or "failed"."""
        return str(await ask({"type": "share", "text": text}))


class Job:
    """Work of which only one run should be under way: starting it again stops the run before."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._task: Task | None = None

    def start(self, task: Task) -> None:
        self.cancel()
        self._task = task
        self._page.start(task)

    def cancel(self) -> None:
        if self._task:
            self._page.cancel(self._task)

    @property
    def running(self) -> bool:
        return self._task is not None and self._page.is_waiting(self._task)


@coroutine
def ask(effect: wire.Effect) -> Generator[wire.Effect, object, object]:
    """Send an effect, and wait for its answer. The answer is None if the effect failed."""
    return (yield effect)


@coroutine
def _wait_for(answer_id: int) -> Generator[int, object, None]:
    yield answer_id


def from_base64(value: object) -> bytes | None:
    try:
        return binascii.a2b_base64(value) if isinstance(value, str) else None
    except ValueError:
        return None

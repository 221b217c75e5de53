"""Everything Python asks of the page: writes, cues, and effects that answer later.

A task is an `async def` that awaits the methods here. Each await sends one effect to the page, and
the task goes on when the page's answer comes back over the bridge. There is no event loop.
"""

from __future__ import annotations

import binascii
from collections.abc import Coroutine, Generator, Mapping
from itertools import count
from types import coroutine
from typing import Any, NamedTuple

Json = dict[str, Any]
Entries = dict[str, str]
Task = Coroutine[Any, Any, None]

_effect_ids = count(1)  # shared, so that an answer meant for a replaced Page finds no task


class Response(NamedTuple):
    status: int
    body: str
    retry_after: str


class Page:
    def __init__(self, now: int) -> None:
        self.now = now
        """The device's clock at this request, in milliseconds since 1970."""
        self.writes: dict[str, str | None] = {}
        self.cues: list[Json] = []
        self.effects: list[Json] = []
        self._waiting: dict[int, tuple[str, Task]] = {}

    def store(self, key: str, value: str | None) -> None:
        """None deletes. A reply's writes land together, before its view is drawn or its effects begin."""
        self.writes[key] = value

    def cue(self, kind: str, **details: object) -> None:
        self.cues.append({"type": kind, **details})

    def say(self, text: str) -> None:
        """For screen readers."""
        self.cue("say", text=text)

    def sound(self, name: str) -> None:
        self.cue("sound", name=name)

    def tell(self, kind: str, **details: object) -> None:
        """An effect that needs no answer."""
        self.effects.append({"type": kind, **details})

    def start(self, name: str, task: Task) -> None:
        """Run a task up to its first await, in place of any other of that name."""
        self.cancel(name)
        self._advance(name, task, None)

    def cancel(self, name: str) -> None:
        for effect_id in [key for key, (other, _) in self._waiting.items() if other == name]:
            self._waiting.pop(effect_id)[1].close()

    def is_running(self, name: str) -> bool:
        return any(other == name for other, _ in self._waiting.values())

    def answer(self, effect_id: int, value: object) -> None:
        if waiting := self._waiting.pop(effect_id, None):
            self._advance(*waiting, value)

    def _advance(self, name: str, task: Task, value: object) -> None:
        try:
            effect = task.send(value)
        except StopIteration:
            return
        effect_id = next(_effect_ids)
        self._waiting[effect_id] = (name, task)
        self.effects.append({**effect, "id": effect_id})

    async def sleep(self, milliseconds: float) -> None:
        await _ask("sleep", ms=milliseconds)

    async def breathe(self) -> None:
        """Let waiting taps through in the middle of a long calculation. The view is not redrawn."""
        await _ask("breathe")

    async def read(self, prefix: str, *, before: str | None = None, limit: int | None = None) -> Entries | None:
        """Stored entries whose keys have the prefix, last key first. None if they could not be read."""
        return _texts(await _ask("read", prefix=prefix, before=before, limit=limit))

    async def fetch(
        self, method: str, url: str, *, body: str | None, headers: Mapping[str, str], timeout: int
    ) -> Response | None:
        """None when no whole answer came within `timeout` milliseconds."""
        match await _ask("fetch", method=method, url=url, body=body, headers=dict(headers), timeout=timeout):
            case {"status": int(status), "body": str(text), "retryAfter": str(retry_after)}:
                return Response(status, text, retry_after)
        return None

    async def coach_table(self) -> bytes | None:
        return _bytes(await _ask("coach-table"))

    async def share(self, text: str) -> str:
        """Gives "shared", "copied", "cancelled" or "failed"."""
        return str(await _ask("share", text=text))


@coroutine
def _ask(kind: str, **details: object) -> Generator[Json, Any, Any]:
    return (yield {"type": kind, **details})


def _texts(value: object) -> Entries | None:
    if not isinstance(value, dict):
        return None
    return dict(sorted(((key, str(text)) for key, text in value.items()), reverse=True))


def _bytes(value: object) -> bytes | None:
    try:
        return binascii.a2b_base64(value) if isinstance(value, str) else None
    except ValueError:
        return None

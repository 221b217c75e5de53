"""A room that this process has in memory, and the phones that wait for its next entry.

The database is the truth. What is held here saves reading it: a write names the version that it builds on.
"""

from __future__ import annotations

import asyncio
import time
from collections import Counter, deque
from collections.abc import Callable

from dicecup.rooms.seating import Json
from dicecup.server.rooms.errors import RoomRefusal
from dicecup.server.rooms.state import Draft, Stored
from dicecup.server.rooms.storage import Storage, Write
from dicecup.server.rooms.writer import Writer

ENTRIES_IN_AN_ANSWER = 400
_RECENT = 16
_TRUSTED_FOR = 20  # seconds without a look at the database, in case a notification was lost


class LiveRoom:
    stored: Stored
    """Set by the first `refresh`."""

    def __init__(self, code: str, storage: Storage, writer: Writer, clock: Callable[[], int]) -> None:
        self.code = code
        self.waiting: Counter[int | None] = Counter()
        """Held requests by phone, with the watchers' under None."""
        self.used_at = time.monotonic()
        self._storage = storage
        self._writer = writer
        self._clock = clock
        self._loaded = False
        self._trusted_until = 0.0
        self._newest_heard = 0
        self._recent: deque[Json] = deque(maxlen=_RECENT)
        self._lock = asyncio.Lock()
        self._sleepers: set[asyncio.Future[None]] = set()

    async def refresh(self) -> None:
        """Reads the database if there is a reason to. Refuses a wrong or expired code."""
        self.used_at = time.monotonic()
        if self._in_doubt():
            async with self._lock:
                if self._in_doubt():
                    await self._load()

    def doubt(self) -> None:
        """Makes the next `refresh` read the database."""
        self._trusted_until = 0.0

    def hear(self, version: int) -> None:
        """Some process has written this version."""
        self._newest_heard = max(self._newest_heard, version)
        if self._loaded and version > self.stored.version and not self._lock.locked():
            self.wake()

    async def change(self, decide: Callable[[Draft], None], *, slow: bool = False) -> None:
        """Stores what `decide` makes of the room. It may be called again, on a newer room. A slow one gets a thread."""
        # Shielded, so that a write which has begun is always followed by waking those who wait for it.
        await asyncio.shield(self._change(decide, slow))

    async def entries_after(self, stored: Stored, number: int) -> list[Json]:
        last = min(stored.room.number, number + ENTRIES_IN_AN_ANSWER)
        if number >= last or (self._recent and self._recent[0]["number"] <= number + 1):
            return [entry for entry in self._recent if number < entry["number"] <= last]
        return await asyncio.to_thread(self._storage.entries, self.code, number + 1, last)

    async def sleep(self, seconds: float) -> None:
        """Until the room may have changed, or the time is up."""
        if self._newest_heard > self.stored.version and not self._lock.locked():
            return
        loop = asyncio.get_running_loop()
        sleeper = loop.create_future()
        alarm = loop.call_later(seconds, _rouse, sleeper)
        self._sleepers.add(sleeper)
        try:
            await sleeper
        finally:
            alarm.cancel()
            self._sleepers.discard(sleeper)

    def wake(self) -> None:
        for sleeper in self._sleepers:
            _rouse(sleeper)

    def _in_doubt(self) -> bool:
        if time.monotonic() >= self._trusted_until:
            return True
        return self._newest_heard > self.stored.version or self.stored.expires_at <= self._clock()

    async def _change(self, decide: Callable[[Draft], None], slow: bool) -> None:
        async with self._lock:
            try:
                while not await self._try(decide, slow):
                    pass
            except RoomRefusal:
                raise
            except Exception:
                self.doubt()  # the write may have reached the disk all the same
                self.wake()
                raise
            finally:
                if self._newest_heard > self.stored.version:
                    self.wake()

    async def _try(self, decide: Callable[[Draft], None], slow: bool) -> bool:
        """False if the room in memory was out of date. A refusal stands only once it is known not to have been."""
        before = self.stored
        draft = Draft(before.room, before.hidden, self._clock())
        try:
            if slow:
                await asyncio.to_thread(decide, draft)
            else:
                decide(draft)
        except RoomRefusal:
            await self._load()
            if self.stored.version == before.version:
                raise
            return False
        changed = draft.entries or draft.hidden != before.hidden
        if changed and (after := await self._writer.save(Write(self.code, before.version, draft))):
            self._take(after, draft.entries)
            return True
        await self._load()
        return self.stored.version == before.version

    async def _load(self) -> None:
        heard = self._newest_heard
        known = self.stored if self._loaded else None
        self._take(*await asyncio.to_thread(self._storage.load, self.code, known, self._clock()))
        if self._newest_heard == heard:  # a database restored from a backup goes back in versions
            self._newest_heard = self.stored.version
        elif self._newest_heard > self.stored.version:
            self.wake()

    def _take(self, stored: Stored, entries: list[Json]) -> None:
        if entries and self._recent and entries[0]["number"] != self._recent[-1]["number"] + 1:
            self._recent.clear()
        self._recent.extend(entries)
        self.stored, self._loaded, self._trusted_until = stored, True, time.monotonic() + _TRUSTED_FOR
        if entries:
            self.wake()


def _rouse(sleeper: asyncio.Future[None]) -> None:
    if not sleeper.done():
        sleeper.set_result(None)

"""One process's rooms: finding them, answering their phones, and clearing old ones away."""

from __future__ import annotations

import asyncio
import logging
import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from dicecup.rooms.codes import read_code
from dicecup.rooms.refusals import Why
from dicecup.rooms.room import seen_by
from dicecup.rooms.seating import Json
from dicecup.server.database import Database
from dicecup.server.errors import DatabaseAway
from dicecup.server.rooms import computers, hosting, listening
from dicecup.server.rooms.errors import RoomRefusal
from dicecup.server.rooms.live import LiveRoom
from dicecup.server.rooms.state import Stored
from dicecup.server.rooms.storage import Storage
from dicecup.server.rooms.writer import Writer

WAITS_OF_A_PHONE = 8
"""Behind some proxies, a request that its page has dropped is still held until its time is up."""
_KEPT_IN_MEMORY = 60
_SWEEP_EVERY = 3600


class Hub:
    def __init__(self, database: Database, clock: Callable[[], int], most_watchers: int) -> None:
        self.storage = Storage(database)
        self._writer = Writer(self.storage)
        self._database = database
        self._clock = clock
        self._most_watchers = most_watchers
        self._live: dict[str, LiveRoom] = {}
        self._stopping = False

    @property
    def followers(self) -> int:
        """How many requests are being held."""
        return sum(live.waiting.total() for live in self._live.values())

    async def find(self, typed: str) -> LiveRoom:
        code = read_code(typed)
        if code is None:
            raise RoomRefusal(Why.WRONG_CODE)
        if code not in self._live:
            self._live[code] = LiveRoom(code, self.storage, self._writer, self._clock)
        live = self._live[code]
        try:
            await live.refresh()
        except RoomRefusal:
            self._live.pop(code, None)
            raise
        return live

    async def reach(self, live: LiveRoom, after: int) -> None:
        """Refuses a phone that has seen more of the log than there is."""
        if after > live.stored.room.number:  # it may have heard from another process first
            live.doubt()
            await live.refresh()
            if after > live.stored.room.number:
                raise RoomRefusal(Why.AHEAD)

    async def wait_for_entries(
        self, live: LiveRoom, secret_hash: str, after: int, seconds: float, has_hung_up: Callable[[], bool]
    ) -> None:
        """Until the log goes past `after`. Computers whose turn falls due meanwhile play it."""
        give_up_at = time.monotonic() + seconds
        if hosting.is_time_to_note(live.stored, secret_hash, self._clock()):
            await live.change(hosting.note_host)
        while after == live.stored.room.number:
            left = give_up_at - time.monotonic()
            computer = computers.next_turn(live.stored.room)
            due_in = (computer[0] - self._clock()) / 1000 if computer else float("inf")
            if due_in <= 0:
                await live.change(computers.play_turn, slow=True)
            elif left <= 0 or self._stopping or has_hung_up():
                return
            else:
                await self._hold(live, secret_hash, min(left, due_in))
                await live.refresh()

    async def update(self, live: LiveRoom, secret_hash: str, after: int | None) -> Json:
        """What this phone, or a watcher, may know of the room."""
        stored = live.stored
        phone = stored.hidden.phone_with(secret_hash)
        previous = None
        if after:
            last_seen, *entries = await live.entries_after(stored, min(after, stored.room.number) - 1)
            previous = {"number": last_seen["number"], "at": last_seen["at"]}
        else:
            entries = await live.entries_after(stored, stored.room.opened_by - 1 if after is None else 0)
        return {
            "code": live.code,
            "key": stored.hidden.key,
            "previous": previous,
            "entries": [seen_by(entry, phone) for entry in entries],
            "latest": stored.room.number,
            "phone": phone,
            "serial": stored.hidden.phones[phone - 1].serial if phone else 0,
            "hand": _hand(stored, phone),
            "removed": phone is not None and stored.hidden.phones[phone - 1].removed,
            "host_away": hosting.is_away(stored.room, stored.hidden, self._clock()),
            "now": self._clock(),
        }

    def release_followers(self) -> None:
        """Answers every held request, so that the process can stop."""
        self._stopping = True
        for live in self._live.values():
            live.wake()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        stop, tidying = threading.Event(), asyncio.create_task(self._keep_tidy())
        if not self._database.is_sqlite:
            self._start_listening(stop)
        try:
            yield
        finally:
            stop.set()
            tidying.cancel()

    async def _hold(self, live: LiveRoom, secret_hash: str, seconds: float) -> None:
        phone = live.stored.hidden.phone_with(secret_hash)
        if not live.stored.room.seating.belongs(phone):
            phone = None
        if live.waiting[phone] >= (WAITS_OF_A_PHONE if phone else self._most_watchers):
            raise RoomRefusal(Why.TOO_MANY_WATCHERS, retry_after=2 if phone else 10)
        live.waiting[phone] += 1
        try:
            await live.sleep(seconds)
        finally:
            live.waiting[phone] -= 1

    def _start_listening(self, stop: threading.Event) -> None:
        loop = asyncio.get_running_loop()

        def on_the_loop(callback: Callable[..., None]) -> Callable[..., None]:
            def call(*arguments: object) -> None:
                with suppress(RuntimeError):  # the loop has closed
                    loop.call_soon_threadsafe(callback, *arguments)

            return call

        heard, connected = on_the_loop(self._hear), on_the_loop(self._doubt_all)
        listener = listening.Listener(self._database.url, lambda: list(self._live), heard, connected, stop)
        threading.Thread(target=listener.run, name="rooms", daemon=True).start()

    def _hear(self, code: str, version: int) -> None:
        if live := self._live.get(code):
            live.hear(version)

    def _doubt_all(self) -> None:
        for live in self._live.values():
            live.doubt()
            live.wake()

    async def _keep_tidy(self) -> None:
        sweep_at = 0.0
        while True:
            if time.monotonic() >= sweep_at:
                sweep_at = time.monotonic() + _SWEEP_EVERY
                try:
                    await asyncio.to_thread(self.storage.sweep, self._clock())
                except DatabaseAway as error:
                    logging.getLogger(__name__).warning("Old rooms could not be cleared away: %s", error)
            await asyncio.sleep(_KEPT_IN_MEMORY)
            unused_since = time.monotonic() - _KEPT_IN_MEMORY
            self._live = {code: live for code, live in self._live.items() if live.used_at > unused_since}


def _hand(stored: Stored, phone: int | None) -> Json | None:
    match, places = stored.room.match, stored.room.seating.places_of(phone)
    if match is None or not match.seating.is_race or not places:
        return None
    return {
        "match": match.id,
        "turn": match.play_of(places[0]).turns_played,
        "moves": stored.hidden.hands[places[0]],
    }

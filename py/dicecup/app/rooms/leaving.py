"""Telling rooms that this phone has left them. With no network that waits, through any reload."""

from __future__ import annotations

from dicecup.app.kit.page import Job
from dicecup.app.kit.server import Refused
from dicecup.app.rooms.connection import Connection
from dicecup.app.rooms.saved_rooms import SavedRoom, SavedRooms
from dicecup.app.store.device import Device
from dicecup.rooms.follower import Follower


class Leaving:
    def __init__(self, device: Device, endpoint: str, key: str) -> None:
        """While `key` is stored, a launch calls `go_on`."""
        self._device = device
        self._endpoint = endpoint
        self._key = key
        self._saved = SavedRooms(device.saves)
        self._telling = Job(device.page)

    def leave(self, room: SavedRoom) -> None:
        room.has_left, room.is_leaving, room.playing = True, True, False
        self._saved.save(room, self._device.page.now)
        self._device.saves.save(self._key, {})
        self.go_on()

    def come_back(self, room: SavedRoom) -> None:
        if room.has_left:
            room.has_left = room.is_leaving = False
            self._saved.save(room, self._device.page.now)
            self.go_on()

    def go_on(self) -> None:
        if self._device.saves.text(self._key):
            self._telling.start(self._tell_all())

    async def _tell_all(self) -> None:
        while room := next((each for each in self._saved.newest_first() if each.is_leaving), None):
            known = Follower(room.code)
            known.key = room.key
            try:
                await Connection(self._device.page, self._endpoint, room.secret, known).leave()
            except Refused:
                room.is_empty = False
            room.is_leaving = False
            # The secret is what the room knows a removed player by, and what opens an empty room again.
            if known.was_removed or room.is_empty:
                self._saved.save(room, self._device.page.now)
            else:
                self._saved.forget(room.code)
        self._device.saves.delete(self._key)

"""The name that this phone's player last used in a room."""

from __future__ import annotations

from dicecup.app.store.saves import Saves

_KEY = "room-name"
_LONGEST = 100


class OwnName:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self.value = saves.load(_KEY, lambda data: str(data.get("name", ""))) or ""

    def choose(self, typed: str) -> None:
        self.value = typed[:_LONGEST]
        self._saves.save(_KEY, {"name": self.value})

"""The name that this phone's player last gave to friends, in a room or on a challenge."""

from __future__ import annotations

from dicecup.app.store.saves import Saves

_KEY = "own-name"
_LONGEST = 100


class OwnName:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self.value = saves.load(_KEY, lambda data: str(data.get("name", ""))) or ""

    def choose(self, typed: str) -> None:
        self.value = typed[:_LONGEST]
        self._saves.save(_KEY, {"name": self.value})

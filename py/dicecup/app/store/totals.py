"""The tally as it is stored, and totals that count games whose records are not on this device."""

from __future__ import annotations

import json
from collections.abc import Iterable

from dicecup.app.store.saves import Json, digest, to_json
from dicecup.core.errors import BadRecord
from dicecup.progress.tally import Tally

TALLY = "tally"
CARRIED = "carried"
_VERSION = 3  # raise it when Tally changes, and every device counts its history again


def tally_text(tally: Tally) -> str:
    text = to_json(tally.to_dict())
    return _checksum(_VERSION, text) + text


def read_tally(stored: str, versions: Iterable[int] = (_VERSION,)) -> Tally | None:
    """None if it is damaged, or none of these versions wrote it."""
    length = len(digest(""))
    checksum, text = stored[:length], stored[length:]
    if not any(checksum == _checksum(version, text) for version in versions):
        return None
    return Tally.from_dict(json.loads(text))


def _checksum(version: int, text: str) -> str:
    return digest(f"{version}{text}")


class Carried:
    """A tally from a portal's store, which had room for only the latest of the games that it counts.

    It cannot be counted again, so it is kept, and every count on this device starts from it.
    """

    def __init__(self, text: str, latest: Iterable[str]) -> None:
        """`latest` are the keys of the games that came with it. Raises BadRecord if the tally is damaged."""
        self._text = text
        self._latest = set(latest)
        self._oldest = min(self._latest, default="")
        self.games = self.tally().games

    @classmethod
    def read(cls, data: Json) -> Carried:
        match data:
            case {"tally": str(text), "latest": list(keys)} if all(isinstance(key, str) for key in keys):
                return cls(text, keys)
        raise BadRecord("its totals are damaged", code="bad_key", key="tally")

    def to_dict(self) -> Json:
        return {"tally": self._text, "latest": sorted(self._latest)}

    def tally(self) -> Tally:
        """An earlier version's will do: what it did not count yet starts from nothing."""
        tally = read_tally(self._text, range(1, _VERSION + 1))
        if tally is None:
            raise BadRecord("its totals are damaged", code="bad_key", key="tally")
        return tally

    def counts(self, key: str) -> bool:
        return key < self._oldest or key in self._latest

    def games_with(self, keys: Iterable[str]) -> int:
        """How many games there are in all, given those on this device."""
        return self.games + sum(1 for key in keys if not self.counts(key))

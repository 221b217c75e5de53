"""The browser's stored entries. What cannot be read is set aside, never deleted."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import Any, TypeVar

from dicecup.app.page import Json, Page
from dicecup.core.errors import BadRecord, DicecupError
from dicecup.core.reading import check_format, read_json
from dicecup.core.record import MOST_BYTES, Record
from dicecup.progress.played import Played
from dicecup.progress.tally import Tally

FORMAT = 1
TABLE = "table/"
HISTORY = "history/"
ASIDE = "aside/"
_TALLY_VERSION = "1"  # raise it when Tally changes, and every device counts its history again

T = TypeVar("T")


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


class Saves:
    def __init__(self, page: Page, stored: Mapping[str, str]) -> None:
        """`stored` is every entry but the history, which is read only when it is needed."""
        self._page = page
        self.stored = dict(stored)
        self.newly_aside = 0
        self.history_shrank = False

    def write(self, key: str, text: str | None) -> None:
        self._page.store(key, text)
        if text is None:
            self.stored.pop(key, None)
        elif not key.startswith(HISTORY):
            self.stored[key] = text

    def save(self, key: str, data: Json) -> None:
        self.write(key, to_json({"format": FORMAT, **data}))

    def load(self, key: str, parse: Callable[[Json], T]) -> T | None:
        """What `save` stored. `parse` raises a DicecupError if it is damaged."""
        return self.open(
            key, self.stored.get(key), lambda text: parse(check_format(read_json(text, MOST_BYTES), FORMAT))
        )

    def open(self, key: str, text: str | None, parse: Callable[[str], T]) -> T | None:
        if text is None:
            return None
        try:
            return parse(text)
        except DicecupError as error:
            self.set_aside({"key": key, "cause": str(error), "text": text})
            self.write(key, None)
            self.newly_aside += 1
            self.history_shrank |= key.startswith(HISTORY)
            return None

    def open_played(self, key: str, text: str) -> Played | None:
        return self.open(key, text, lambda text: Played.from_record(Record.from_json(text)))

    def set_aside(self, entry: Json) -> None:
        text = to_json(entry)
        self.write(ASIDE + _digest(text), text)

    @property
    def aside(self) -> list[str]:
        return [text for key, text in self.stored.items() if key.startswith(ASIDE)]

    def save_tally(self, tally: Tally) -> None:
        text = to_json(vars(tally))
        self.write("tally", _digest(_TALLY_VERSION + text) + text)

    def load_tally(self) -> Tally | None:
        """The tally is only a cache of the history, so one that fails its checksum is counted again."""
        digest, brace, rest = self.stored.get("tally", "").partition("{")
        return Tally(**json.loads(brace + rest)) if digest == _digest(_TALLY_VERSION + brace + rest) else None


def one_of(data: Mapping[str, Any], name: str, allowed: Any, default: T) -> T:
    """A stored value that must be among those allowed, and of the default's type."""
    value: T = data.get(name, default)
    if type(value) is not type(default) or value not in allowed:
        raise BadRecord(f'"{name}" has a value that this version does not know')
    return value


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]

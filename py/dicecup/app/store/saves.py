"""The browser's stored entries. A damaged one is set aside, and one from a newer version is left where it is."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import Any, TypeVar

from dicecup.app.kit.page import Page
from dicecup.core.errors import DicecupError
from dicecup.core.reading import check_format, read_json
from dicecup.core.record import FORMAT, MOST_BYTES

HISTORY = "history/"
ONLINE = "online/"
ASIDE = "aside/"
BESIDE = "beside/"
"""What this version would have stored under a key that a newer version holds."""
INCOMING = "incoming/"
"""Saves that were made apart from these. web/platform/storage/keys.js puts them here."""
WAITING = "waiting/"
"""Games in progress that found another game on their table."""

_STATED_FORMAT = re.compile(r'\{\s*"format":\s*(\d{1,9})\b')

Json = dict[str, Any]
T = TypeVar("T")


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]


def read_saved(text: str) -> Json:
    """What `Saves.save` stored. Raises a DicecupError unless this version can read it."""
    return check_format(read_json(text, MOST_BYTES), FORMAT)


class Saves:
    def __init__(self, page: Page, stored: Mapping[str, str]) -> None:
        """`stored` is every entry but the history, which is read only when it is needed."""
        self._page = page
        self._stored = dict(stored)
        self.working = True
        """False while the browser refuses to store anything."""
        self.unread = False
        """The browser's storage could not be read, so it may hold games that this visit has not seen."""
        self.newly_aside = False
        """Something has been set aside, and the player has yet to be told."""
        self.newer: dict[str, str] = {}
        """A newer version's entries. Nothing here reads them, writes over them or deletes them."""
        for key, text in stored.items():
            if (stated := _STATED_FORMAT.match(text)) and int(stated[1]) > FORMAT:
                self._leave_alone(key, text)

    def text(self, key: str) -> str | None:
        return self._stored.get(key)

    def keys(self, *prefixes: str) -> list[str]:
        return sorted(key for key in self._stored if key.startswith(prefixes))

    def write(self, key: str, text: str) -> None:
        self._page.store(self._place_of(key), text)
        if not key.startswith(HISTORY):
            self._stored[key] = text

    def delete(self, key: str) -> None:
        self._page.store(self._place_of(key), None)
        self._stored.pop(key, None)

    def delete_all(self, prefix: str) -> None:
        for key in self.keys(prefix):
            self.delete(key)

    def save(self, key: str, data: Json) -> None:
        self.write(key, to_json({"format": FORMAT, **data}))

    def load(self, key: str, parse: Callable[[Json], T]) -> T | None:
        """What `save` stored. `parse` raises a DicecupError if it is damaged."""
        return self.open(key, self.text(key), lambda text: parse(read_saved(text)))

    def open(self, key: str, text: str | None, parse: Callable[[str], T]) -> T | None:
        """Parse an entry's text. If `parse` refuses it, the entry is out of the way afterwards."""
        if text is None:
            return None
        try:
            return parse(text)
        except DicecupError as error:
            if error.code == "newer_version":
                self._leave_alone(key, text)
            else:
                self.set_aside({"key": key, "cause": str(error), "text": text})
                self.delete(key)
                self.newly_aside = True
            return None

    def set_aside(self, entry: Json) -> None:
        text = to_json(entry)
        self.write(ASIDE + digest(text), text)

    @property
    def aside(self) -> list[str]:
        return [self._stored[key] for key in self.keys(ASIDE)]

    @property
    def has_misplaced(self) -> bool:
        return bool(self.keys(ASIDE, BESIDE, INCOMING, WAITING))

    @property
    def has_account(self) -> bool:
        """Whether this device holds the key to a leaderboard's account."""
        return any("account" in key for key in self.keys(ONLINE))

    def _leave_alone(self, key: str, text: str) -> None:
        self.newer[key] = text
        self._stored.pop(key, None)
        if BESIDE + key in self._stored:
            self._stored[key] = self._stored.pop(BESIDE + key)

    def _place_of(self, key: str) -> str:
        return BESIDE + key if key in self.newer else key

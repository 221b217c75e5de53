"""The browser's stored entries. What cannot be read is set aside, never deleted."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import Any, TypeVar

from dicecup.app.kit.page import Page
from dicecup.core.errors import DicecupError
from dicecup.core.reading import check_format, read_json
from dicecup.core.record import MOST_BYTES

FORMAT = 1
HISTORY = "history/"
ASIDE = "aside/"

Json = dict[str, Any]
T = TypeVar("T")


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]


class Saves:
    def __init__(self, page: Page, stored: Mapping[str, str]) -> None:
        """`stored` is every entry but the history, which is read only when it is needed."""
        self._page = page
        self._stored = dict(stored)
        self.working = True
        """False while the browser refuses to store anything."""
        self.newly_aside = False
        """Something has been set aside, and the player has yet to be told."""

    def text(self, key: str) -> str | None:
        return self._stored.get(key)

    def keys(self, prefix: str) -> list[str]:
        return sorted(key for key in self._stored if key.startswith(prefix))

    def write(self, key: str, text: str) -> None:
        self._page.store(key, text)
        if not key.startswith(HISTORY):
            self._stored[key] = text

    def delete(self, key: str) -> None:
        self._page.store(key, None)
        self._stored.pop(key, None)

    def delete_all(self, prefix: str) -> None:
        for key in self.keys(prefix):
            self.delete(key)

    def save(self, key: str, data: Json) -> None:
        self.write(key, to_json({"format": FORMAT, **data}))

    def load(self, key: str, parse: Callable[[Json], T]) -> T | None:
        """What `save` stored. `parse` raises a DicecupError if it is damaged."""
        return self.open(key, self.text(key), lambda text: parse(check_format(read_json(text, MOST_BYTES), FORMAT)))

    def open(self, key: str, text: str | None, parse: Callable[[str], T]) -> T | None:
        """Parse an entry's text, or set the entry aside if `parse` refuses it."""
        if text is None:
            return None
        try:
            return parse(text)
        except DicecupError as error:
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

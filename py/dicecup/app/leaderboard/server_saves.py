"""What is stored for one server. Copies of the game on one origin share their storage, but not their servers."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from dicecup.app.store.saves import ONLINE, Json, Saves, digest
from dicecup.core.shapes import read

T = TypeVar("T")

LABEL = "server"


class _Label(NamedTuple):
    """Either may move to a new address, so one of the two is enough to know the saves by."""

    server: str
    site: str


class ServerSaves:
    """The first server that a browser meets has `online/`, and each later one a prefix under it."""

    def __init__(self, saves: Saves, server: str, site: str) -> None:
        self._saves = saves
        self._label = _Label(server, site)
        self._own_prefix = f"{ONLINE}at/{digest(server)}/"
        labels = {
            key.removesuffix(LABEL): label
            for key in saves.keys(ONLINE)
            if key.endswith(f"/{LABEL}") and (label := saves.load(key, lambda data: read(data, _Label)))
        }
        same_server = [prefix for prefix, label in labels.items() if label.server == server]
        same_site = [prefix for prefix, label in labels.items() if site and label.site == site]
        unclaimed = self._own_prefix if ONLINE in labels else ONLINE
        self._prefix = [*same_server, *same_site, unclaimed][0]
        self._stored_label = labels.get(self._prefix)
        self.is_ours = bool(same_server) or saves.text(self._prefix + "account") is None
        """False while the account may be another server's: the site has changed servers, or there is no label."""

    def confirm(self) -> None:
        """The server has accepted the account."""
        self.is_ours = True
        self._write_label()

    def move_out(self, taking: str) -> None:
        """Leave an account that may be another server's as it is, and start again with a copy of some entries."""
        copies = {name: self._saves.text(self._prefix + name) or "" for name in self.names(taking)}
        self._prefix = self._own_prefix
        self.confirm()
        for name, text in copies.items():
            self.write(name, text)

    def names(self, start: str) -> list[str]:
        return [key.removeprefix(self._prefix) for key in self._saves.keys(self._prefix + start)]

    def load(self, name: str, shape: type[T]) -> T | None:
        return self._saves.load(self._prefix + name, lambda data: read(data, shape))

    def open(self, name: str, parse: Callable[[str], T]) -> T | None:
        return self._saves.open(self._prefix + name, self._saves.text(self._prefix + name), parse)

    def save(self, name: str, data: Json) -> None:
        self._write_label()
        self._saves.save(self._prefix + name, data)

    def write(self, name: str, text: str) -> None:
        self._write_label()
        self._saves.write(self._prefix + name, text)

    def delete(self, name: str) -> None:
        if self._saves.text(self._prefix + name) is not None:
            self._saves.delete(self._prefix + name)

    def delete_all(self, start: str) -> None:
        self._saves.delete_all(self._prefix + start)

    def _write_label(self) -> None:
        if self.is_ours and self._stored_label != self._label:
            self._stored_label = self._label
            self._saves.save(self._prefix + LABEL, self._label._asdict())

"""Where one server's saves are kept. Copies of the game on one origin share their storage, but not their servers."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from dicecup.app.leaderboard.fields import take
from dicecup.app.store.saves import ONLINE, Json, Saves, digest

T = TypeVar("T")

_FIRST = ONLINE  # the only one that the first release had, and the one that its pages still read
_LABEL = "server"


class Folder:
    """Its label names the server and the site. Either may move to a new address, so one of the two is enough."""

    def __init__(self, saves: Saves, server: str, site: str) -> None:
        self._saves = saves
        self._label = {"server": server, "site": site}
        self._own_prefix = f"{_FIRST}at/{digest(server)}/"
        labels = {
            key.removesuffix(_LABEL): label
            for key in saves.keys(_FIRST)
            if key.endswith(f"/{_LABEL}") and (label := saves.load(key, _read_label))
        }
        same_server = [prefix for prefix, label in labels.items() if label["server"] == server]
        same_site = [prefix for prefix, label in labels.items() if site and label["site"] == site]
        unclaimed = self._own_prefix if _FIRST in labels else _FIRST
        self._prefix = [*same_server, *same_site, unclaimed][0]
        self._stored_label = labels.get(self._prefix)
        self.is_ours = bool(same_server) or saves.text(self._prefix + "account") is None
        """False while its account may be another server's: the site has changed servers, or the first release,
        which noted none, made it."""

    def confirm(self) -> None:
        """The server has accepted this folder's account."""
        self.is_ours = True
        self._write_label()

    def move_out(self, taking: str) -> None:
        """Leave an account that may be another server's as it is, and start a folder with a copy of some entries."""
        copies = {name: self._saves.text(self._prefix + name) or "" for name in self.names(taking)}
        self._prefix = self._own_prefix
        self.confirm()
        for name, text in copies.items():
            self.write(name, text)

    def names(self, start: str) -> list[str]:
        return [key.removeprefix(self._prefix) for key in self._saves.keys(self._prefix + start)]

    def load(self, name: str, parse: Callable[[Json], T]) -> T | None:
        return self._saves.load(self._prefix + name, parse)

    def open(self, name: str, parse: Callable[[str], T]) -> T | None:
        return self._saves.open(self._prefix + name, self._saves.text(self._prefix + name), parse)

    def save(self, name: str, data: Json | None) -> None:
        """None deletes."""
        if data is None:
            self._saves.delete(self._prefix + name)
        else:
            self._write_label()
            self._saves.save(self._prefix + name, data)

    def write(self, name: str, text: str) -> None:
        self._write_label()
        self._saves.write(self._prefix + name, text)

    def delete_all(self, start: str) -> None:
        self._saves.delete_all(self._prefix + start)

    def _write_label(self) -> None:
        if self.is_ours and self._stored_label != self._label:
            self._stored_label = self._label
            self._saves.save(self._prefix + _LABEL, self._label)


def _read_label(data: Json) -> dict[str, str]:
    return {"server": take(data, "server", str), "site": take(data, "site", str)}

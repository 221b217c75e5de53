"""Things that a player picks once and finds the same next time."""

from __future__ import annotations

from collections.abc import Callable, Container
from typing import Any, Generic, TypeVar

from dicecup.app.store.saves import Json, Saves
from dicecup.core.errors import BadRecord

T = TypeVar("T")

ON_OR_OFF = (False, True)


class Setting(Generic[T]):
    """One value among those allowed. `choose` stores it at once."""

    __slots__ = ("_allowed", "_default", "_save", "name", "value")

    def __init__(self, name: str, default: T, allowed: Container[T], save: Callable[[], None]) -> None:
        self.name = name
        self.value = self._default = default
        self._allowed = allowed
        self._save = save

    def choose(self, value: T) -> None:
        self.value = self.checked(value)
        self._save()

    def checked(self, value: Any) -> T:
        if type(value) is not type(self._default) or value not in self._allowed:
            cause = f'"{self.name}" has a value that this version does not know'
            raise BadRecord(cause, code="bad_key", key=self.name)
        allowed: T = value
        return allowed


class Remembered:
    """Settings that are stored together under one key. A subclass makes each with `_setting`, then calls `load`."""

    __slots__ = ("_key", "_saves", "_settings", "_stored")

    def __init__(self, saves: Saves, key: str) -> None:
        self._saves = saves
        self._key = key
        self._settings: list[Setting[Any]] = []
        self._stored: Json = {}

    def _setting(self, name: str, default: T, allowed: Container[T]) -> Setting[T]:
        setting = Setting(name, default, allowed, self.save)
        self._settings.append(setting)
        return setting

    @property
    def is_stored(self) -> bool:
        return self._saves.text(self._key) is not None

    def load(self) -> None:
        def keep(data: Json) -> None:
            self.take(data)
            self._stored = {name: value for name, value in data.items() if name != "format"}

        self._saves.load(self._key, keep)

    def check(self, data: Json) -> None:
        """Raises BadRecord unless `take` would accept all of it."""
        for setting in self._settings:
            setting.checked(data.get(setting.name, setting.value))

    def take(self, data: Json) -> None:
        """Take every value that `data` has, or none of them."""
        self.check(data)
        for setting in self._settings:
            setting.value = data.get(setting.name, setting.value)

    def to_dict(self) -> Json:
        return {setting.name: setting.value for setting in self._settings}

    def save(self) -> None:
        """Keys that this version does not know are a newer one's, and stay."""
        self._saves.save(self._key, self._stored | self.to_dict())

"""Saves that are out of their place: set aside, made apart from this browser's own, or waiting for a table.

Settings and the like are put back here, before anything reads them. Games must be replayed, which is the shell's job.
"""

from __future__ import annotations

import json
from typing import Literal, NamedTuple

from dicecup.app.store.saves import ASIDE, BESIDE, HISTORY, INCOMING, ONLINE, WAITING, Saves, read_saved
from dicecup.app.store.totals import CARRIED, TALLY
from dicecup.core.errors import DicecupError

_TABLE = "table/"


class MisplacedSave(NamedTuple):
    lies_at: str
    """The key that it is stored under now."""
    key: str
    """The key that it was made for."""
    text: str
    source: Literal["aside", "portal", "this device"]
    cause: str = ""
    """Why it was set aside."""

    @property
    def is_game(self) -> bool:
        return self.key.startswith((_TABLE, HISTORY))

    @property
    def arrival(self) -> str:
        """The same for all that came in together."""
        return self.lies_at.removesuffix(self.key)


def find(saves: Saves) -> list[MisplacedSave]:
    found = (_stray(key, saves.text(key) or "") for key in saves.keys(ASIDE, BESIDE, INCOMING, WAITING))
    return [save for save in found if save]


def _stray(lies_at: str, text: str) -> MisplacedSave | None:
    rest = lies_at.partition("/")[2]
    if lies_at.startswith(ASIDE):
        return _set_aside(lies_at, text)
    if lies_at.startswith(WAITING):
        return MisplacedSave(lies_at, _TABLE, text, "this device")
    if lies_at.startswith(BESIDE):
        return MisplacedSave(lies_at, rest, text, "this device")
    arrival, _, key = rest.partition("/")
    if key.startswith(WAITING):
        key = _TABLE
    return MisplacedSave(lies_at, key, text, "portal" if arrival.startswith("portal") else "this device")


def _set_aside(lies_at: str, text: str) -> MisplacedSave | None:
    try:
        entry = json.loads(text)
    except (ValueError, RecursionError):
        return None
    match entry:
        case {"key": str(key), "cause": str(cause), "text": str(original)}:
            return MisplacedSave(lies_at, key, original, "aside", cause)
    return None


def put_back_settings(saves: Saves) -> None:
    """A device where a game has been finished keeps its own, and takes what it lacks. Any other takes the portal's."""
    is_new_device, has_account = saves.text(TALLY) is None, saves.has_account
    for save in find(saves):
        if save.is_game or (save.key == TALLY and save.source == "portal"):
            continue
        if save.source == "aside":
            if _was_only_newer(save):  # what took its place began from nothing
                saves.write(save.key, save.text)
                saves.delete(save.lies_at)
            continue
        saves.delete(save.lies_at)
        if save.key.startswith((ASIDE, BESIDE)):
            saves.write(save.key, save.text)
        elif save.key not in (TALLY, CARRIED) and _is_sound(saves, save):
            is_wanted = saves.text(save.key) is None
            if save.source == "portal":
                is_another_accounts = has_account and save.key.startswith(ONLINE)
                is_wanted = is_new_device or (is_wanted and not is_another_accounts)
            if is_wanted:
                saves.write(save.key, save.text)


def _was_only_newer(save: MisplacedSave) -> bool:
    """The first release sets a newer save aside with these words, and always will."""
    if "from a newer version" not in save.cause:
        return False
    try:
        read_saved(save.text)
    except DicecupError:
        return False
    return True


def _is_sound(saves: Saves, save: MisplacedSave) -> bool:
    return saves.open(save.lies_at, save.text, read_saved) is not None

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


class Stray(NamedTuple):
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


def find(saves: Saves) -> list[Stray]:
    found = (_stray(key, saves.text(key) or "") for key in saves.keys(ASIDE, BESIDE, INCOMING, WAITING))
    return [stray for stray in found if stray]


def _stray(lies_at: str, text: str) -> Stray | None:
    rest = lies_at.partition("/")[2]
    if lies_at.startswith(ASIDE):
        return _set_aside(lies_at, text)
    if lies_at.startswith(WAITING):
        return Stray(lies_at, _TABLE, text, "this device")
    if lies_at.startswith(BESIDE):
        return Stray(lies_at, rest, text, "this device")
    arrival, _, key = rest.partition("/")
    if key.startswith(WAITING):
        key = _TABLE
    return Stray(lies_at, key, text, "portal" if arrival.startswith("portal") else "this device")


def _set_aside(lies_at: str, text: str) -> Stray | None:
    try:
        entry = json.loads(text)
    except (ValueError, RecursionError):
        return None
    match entry:
        case {"key": str(key), "cause": str(cause), "text": str(original)}:
            return Stray(lies_at, key, original, "aside", cause)
    return None


def put_back_settings(saves: Saves) -> None:
    """A device where a game has been finished keeps its own, and takes what it lacks. Any other takes the portal's."""
    is_new_device, has_account = saves.text(TALLY) is None, saves.has_account
    for stray in find(saves):
        if stray.is_game or (stray.key == TALLY and stray.source == "portal"):
            continue
        if stray.source == "aside":
            if _was_only_newer(stray):  # what took its place began from nothing
                saves.write(stray.key, stray.text)
                saves.delete(stray.lies_at)
            continue
        saves.delete(stray.lies_at)
        if stray.key.startswith((ASIDE, BESIDE)):
            saves.write(stray.key, stray.text)
        elif stray.key not in (TALLY, CARRIED) and _is_sound(saves, stray):
            is_wanted = saves.text(stray.key) is None
            if stray.source == "portal":
                is_another_accounts = has_account and stray.key.startswith(ONLINE)
                is_wanted = is_new_device or (is_wanted and not is_another_accounts)
            if is_wanted:
                saves.write(stray.key, stray.text)


def _was_only_newer(stray: Stray) -> bool:
    """The first release sets a newer save aside with these words, and always will."""
    if "from a newer version" not in stray.cause:
        return False
    try:
        read_saved(stray.text)
    except DicecupError:
        return False
    return True


def _is_sound(saves: Saves, stray: Stray) -> bool:
    return saves.open(stray.lies_at, stray.text, read_saved) is not None

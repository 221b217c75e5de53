"""What this device keeps of each room, to come back to its seat. The game itself stays on the server."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Annotated

from dicecup.app.store.saves import Json, Saves
from dicecup.core.chance import new_seed
from dicecup.core.shapes import read, take

_PREFIX = "room/"
_MOST_KEPT = 10
_NotEmpty = Annotated[str, len]


@dataclass(slots=True)
class SavedRoom:
    code: str
    secret: str = field(default_factory=new_seed)
    key: str = ""
    """The room's own, by which this phone is let in though its neighbours have mistyped too many codes."""
    game: str = ""
    names: list[str] = field(default_factory=list)
    host: int = 0
    """The host's phone, as last told."""
    playing: bool = False
    """This phone has a seat in a game that it has not seen end."""
    is_empty: bool = False
    """It is this phone's lobby, and no other phone is in it."""
    has_left: bool = False
    is_leaving: bool = False
    """The room has yet to hear that this phone has left."""
    used_at: int = 0
    resume_at: int = 0
    """The entry that opened the lobby or game on screen."""
    kept_through: int = 0
    """Games that ended up to this entry are in the history."""
    unsent: list[str] = field(default_factory=list)
    """The choices made since the last throw."""
    unsent_after: int = 0
    """How many moves the table had by then."""


class SavedRooms:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def find(self, code: str) -> SavedRoom | None:
        return self._saves.load(_PREFIX + code, _parse)

    def newest_first(self) -> list[SavedRoom]:
        found = (self._saves.load(key, _parse) for key in self._saves.keys(_PREFIX))
        return sorted((saved for saved in found if saved), key=lambda saved: saved.used_at, reverse=True)

    def save(self, saved: SavedRoom, now: int) -> None:
        """Writes only what has changed, since every write makes other tabs catch up."""
        before = self.find(saved.code)
        if saved == before:
            return
        saved.used_at = now
        self._saves.save(_PREFIX + saved.code, asdict(saved))
        if before is None:
            for old in self.newest_first()[_MOST_KEPT:]:
                if not (old.playing or old.is_leaving):
                    self.forget(old.code)

    def forget(self, code: str) -> None:
        if self._saves.text(_PREFIX + code) is not None:
            self._saves.delete(_PREFIX + code)


def _parse(data: Json) -> SavedRoom:
    for needed in ("code", "secret"):
        take(data, needed, _NotEmpty)
    return read(data, SavedRoom)

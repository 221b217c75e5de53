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
class Ticket:
    code: str
    secret: str = field(default_factory=new_seed)
    game: str = ""
    names: list[str] = field(default_factory=list)
    playing: bool = False
    """This phone has a seat in a game that it has not seen end."""
    used_at: int = 0
    resume_at: int = 0
    """The entry that opened the lobby or game on screen."""
    kept_through: int = 0
    """Games that ended up to this entry are in the history."""
    unsent: list[str] = field(default_factory=list)
    """Five Dice: the hold and box chosen since the last throw."""
    unsent_after: int = 0
    """How many moves the card had by then."""


class Tickets:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def find(self, code: str) -> Ticket | None:
        return self._saves.load(_PREFIX + code, _parse)

    def newest_first(self) -> list[Ticket]:
        found = (self._saves.load(key, _parse) for key in self._saves.keys(_PREFIX))
        return sorted((ticket for ticket in found if ticket), key=lambda ticket: ticket.used_at, reverse=True)

    def save(self, ticket: Ticket, now: int) -> None:
        """Writes only what has changed, since every write makes other tabs catch up."""
        before = self.find(ticket.code)
        if ticket == before:
            return
        ticket.used_at = now
        self._saves.save(_PREFIX + ticket.code, asdict(ticket))
        if before is None:
            for old in self.newest_first()[_MOST_KEPT:]:
                if not old.playing:
                    self.forget(old.code)

    def forget(self, code: str) -> None:
        if self._saves.text(_PREFIX + code) is not None:
            self._saves.delete(_PREFIX + code)


def _parse(data: Json) -> Ticket:
    for needed in ("code", "secret"):
        take(data, needed, _NotEmpty)
    return read(data, Ticket)

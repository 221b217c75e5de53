"""The name that a player signs their challenges with."""

from __future__ import annotations

from dicecup.app.kit.names import as_seen
from dicecup.app.store.remembered import Remembered
from dicecup.app.store.saves import Saves

_LONGEST = 24
_MOST_BYTES = 72  # keeps a link short in any script
_JOINERS = "\u200c\u200d"  # unprintable, but Persian and emoji need them


def tidied(name: str) -> str:
    """Without what cannot be seen or turns text round, and cut to length. Empty if nothing is left to see."""
    printable = "".join(each for each in " ".join(name.split()) if each.isprintable() or each in _JOINERS)
    short = printable.strip()[:_LONGEST].encode()[:_MOST_BYTES].decode(errors="ignore")
    return " ".join(short.split()) if as_seen(short) else ""


class _TidyNames:
    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and name == tidied(name)


class OwnName(Remembered):
    def __init__(self, saves: Saves) -> None:
        super().__init__(saves, "challenger")
        self.name = self._setting("name", "", _TidyNames())
        self.load()

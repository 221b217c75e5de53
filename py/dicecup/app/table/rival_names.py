"""A rival's name, which may come from a link and so be anything."""

from __future__ import annotations

from dicecup.app.kit.names import as_seen
from dicecup.app.kit.words import Text, say, verbatim
from dicecup.core.record import LONGEST_NAME
from dicecup.rivals import Rival

_MOST_BYTES = 72  # keeps a link short in any script
_JOINERS = "\u200c\u200d"  # unprintable, but Persian and emoji need them


def tidied(name: str) -> str:
    """Without what cannot be seen or turns text round, and cut to length. Empty if nothing is left to see."""
    printable = "".join(each for each in " ".join(name.split()) if each.isprintable() or each in _JOINERS)
    short = printable.strip()[:LONGEST_NAME].encode()[:_MOST_BYTES].decode(errors="ignore")
    return " ".join(short.split()) if as_seen(short) else ""


def name_of(rival: Rival) -> Text:
    # Translators: stands in for the name of a challenger who gave none.
    return verbatim(tidied(rival.game.name)) or say("Friend")

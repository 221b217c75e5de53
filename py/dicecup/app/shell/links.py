"""The part of an address after #, as chat apps hand it over."""

from __future__ import annotations

import re

_ESCAPE = re.compile("%([0-9A-Fa-f]{2})")
_LINK = re.compile("([A-Za-z-]*)(=[0-9A-Za-z_-]*)?")


def tidied(fragment: str) -> str:
    """Undoes %3D for =, and drops the full stop, bracket or tracker that was stuck on the end."""
    while (unescaped := _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), fragment)) != fragment:
        fragment = unescaped
    found = _LINK.match(fragment)
    assert found is not None, "the pattern matches the empty text"
    return found[1].lower() + (found[2] or "")

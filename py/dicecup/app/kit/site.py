"""What the site's owner has set."""

from typing import NamedTuple

OUR_NAME = "Dicecup"
"""As every message spells it, in every language."""


class Site(NamedTuple):
    name: str = OUR_NAME
    games: tuple[str, ...] = ()
    """Those on offer, in the menu's order. Empty for all of them."""
    operator: str = ""
    contact: str = ""
    has_own_felt: bool = False

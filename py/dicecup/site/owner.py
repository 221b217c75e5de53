"""A site owner's settings file. Every mistake in it is refused by name, before anything is written."""

import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from dicecup.core.typed import own_spelling
from dicecup.games import GAMES
from dicecup.site import SiteError
from dicecup.site.colours import Colours, checked_colours
from dicecup.site.settings import checked_address

_LONGEST = {"name": 40, "logo": 1000, "address": 1000, "operator": 200, "contact": 200}
_MOST_BYTES = 100_000


class Owner(NamedTuple):
    """None leaves a thing as it was built."""

    name: str | None = None
    logo: Path | None = None
    games: tuple[str, ...] | None = None
    address: str | None = None
    operator: str | None = None
    contact: str | None = None
    colours: Colours | None = None


def read_owner(file: Path) -> Owner:
    try:
        return _owner(_table(file), file.parent)
    except SiteError as error:
        raise SiteError(f"{file}: {error}") from None


def _table(file: Path) -> dict[str, Any]:
    try:
        if file.stat().st_size > _MOST_BYTES:
            raise SiteError("It is over 100 kB, which no settings file is.")
        return tomllib.loads(file.read_text("utf-8-sig"))
    except OSError as error:
        raise SiteError(f"It cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise SiteError("It is not UTF-8 text. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        advice = 'Put each text in straight quotation marks ("), and write a path with /.'
        raise SiteError(f"It is not valid TOML: {error}. {advice}") from None


def _owner(table: dict[str, Any], folder: Path) -> Owner:
    _refuse_unknown_keys(table, Owner._fields)
    name, logo, address, operator, contact = (_text(table, key) for key in _LONGEST)
    return Owner(
        name=name,
        logo=folder / logo if logo else None,
        games=_games(table["games"]) if "games" in table else None,
        address=checked_address(address) if address else None,
        operator=operator,
        contact=contact,
        colours=_colours(table["colours"]) if "colours" in table else None,
    )


def _refuse_unknown_keys(table: dict[str, Any], known: tuple[str, ...], under: str = "") -> None:
    for key in table:
        if key in known:
            continue
        if under and key in Owner._fields:
            raise SiteError(f"{key!r} stands under [{under}]. Move it above that line.")
        meant = get_close_matches(key.lower(), known, 1)
        advice = f"Did you mean {meant[0]!r}?" if meant else f"The keys are {', '.join(known)}."
        raise SiteError(f"There is no key {key!r}{f' under [{under}]' if under else ''}. {advice}")


def _text(table: dict[str, Any], key: str) -> str | None:
    if key not in table:
        return None
    text = table[key].strip() if isinstance(table[key], str) else ""
    if not 0 < len(text) <= _LONGEST[key] or len(text.splitlines()) > 1:
        raise SiteError(f"{key!r} must be one line of text, of 1 to {_LONGEST[key]} characters.")
    return text


def _games(listed: object) -> tuple[str, ...]:
    known = [kind.name for kind in GAMES]
    if not isinstance(listed, list) or not listed:
        raise SiteError(f"'games' must be a list of one or more, such as {known}.")
    games = [own_spelling(str(name), known) for name in listed]
    for name in games:
        if name not in known:
            raise SiteError(f"'games' names {name!r}. The games are {', '.join(known)}.")
    return tuple(dict.fromkeys(games))


def _colours(table: object) -> Colours:
    if not isinstance(table, dict):
        raise SiteError("'colours' must be a section, [colours], with the keys felt and accent.")
    _refuse_unknown_keys(table, Colours._fields, under="colours")
    return checked_colours(table)

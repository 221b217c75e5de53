"""Records that people type: keys in any letter case, and options written beside "options" instead of inside it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from dicecup.core.errors import BadRecord, quoted


def is_typed(fields: Mapping[str, Any]) -> bool:
    """Whether it lacks the app's details. A record that has them was played by its exact keys, and is read so."""
    return not {"id", "mode", "started_at"} <= fields.keys()


def own_spelling(typed: str, names: Collection[str]) -> str:
    """The name that was meant, such as "floor_step" for "Floor step". Anything else is left as it was typed."""
    letters = _letters(typed)
    return next((name for name in names if _letters(name) == letters), typed)


def respelt(fields: Mapping[str, Any], names: Collection[str]) -> dict[str, Any]:
    """The fields, with each key that means one of those names spelt as that name is."""
    found: dict[str, Any] = {}
    for key, value in fields.items():
        name = own_spelling(key, names)
        if found.setdefault(name, value) != value:
            raise BadRecord(f"it gives {quoted(name)} twice", code="repeated_key", key=quoted(name))
    return found


def with_options_inside(fields: Mapping[str, Any], names: Collection[str]) -> dict[str, Any]:
    """The fields, with the options of those names moved into "options"."""
    others = respelt(fields, names)
    options = respelt(others.pop("options", None) or {}, names)
    if not options:
        _refuse_misnamed_options(others, names)
    for name in names:
        value = others.pop(name, None)
        if value is not None and options.setdefault(name, value) != value:
            cause = f'"{name}" has one value inside "options" and another beside it: keep only the one inside'
            raise BadRecord(cause, code="option_twice", option=name)
    return others | {"options": options}


def _refuse_misnamed_options(fields: Mapping[str, Any], names: Collection[str]) -> None:
    for key, value in fields.items():
        if isinstance(value, dict) and value and all(own_spelling(name, names) in names for name in value):
            cause = f'{quoted(key)} holds the game\'s options: type "options" in its place'
            raise BadRecord(cause, code="misnamed_options", key=quoted(key))


def _letters(key: object) -> str:
    return "".join(filter(str.isalnum, str(key).lower()))

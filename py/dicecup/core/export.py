"""The outside of a file of games: an export from the app, or a single record."""

from __future__ import annotations

from typing import Any, NamedTuple

from dicecup.core import record
from dicecup.core.errors import BadRecord
from dicecup.core.reading import MEGABYTE, check_format, check_size, read_json

FORMAT = 1
KIND = "dicecup-export"
MOST_BYTES = 64 * MEGABYTE


class Contents(NamedTuple):
    games: list[object]
    """Each is still to be checked, by `Record.from_dict`."""
    export: dict[str, Any] | None
    """The whole export, with its settings, or None if the file is a single record."""


def read_games(data: bytes | str) -> Contents:
    fields = read_json(data, MOST_BYTES)
    if not _is_export(fields):
        check_size(data, record.MOST_BYTES)
        return Contents([fields], None)
    export = check_format(fields, FORMAT)
    if export.get("kind") != KIND or not isinstance(export.get("games"), list):
        raise BadRecord("it is not a whole Dicecup export", code="broken_export")
    return Contents(export["games"], export)


def _is_export(fields: object) -> bool:
    if not isinstance(fields, dict) or "moves" in fields:
        return False
    return "games" in fields or fields.get("kind") == KIND

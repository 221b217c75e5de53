"""The export file: everything a player has, as one JSON document."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from dicecup.app.store.saves import ASIDE, Json, to_json
from dicecup.core.errors import BadRecord
from dicecup.core.export import FORMAT, KIND, read_games
from dicecup.core.moves import parse_move
from dicecup.core.reading import MEGABYTE, check_size, read_json
from dicecup.core.record import MOST_BYTES as RECORD_BYTES
from dicecup.core.record import Record
from dicecup.play import replay

MOST_BYTES = 32 * MEGABYTE
"""About 30,000 games. Importing that much fits the 512 MB that a phone may give WebAssembly."""


class Archive(NamedTuple):
    games: list[object]
    """Each is still to be checked, by `checked_record`."""
    aside: list[Json]
    settings: dict[str, Json]
    """Each group of remembered settings, by its key. A single record has none."""


def write(settings: Mapping[str, Json], games: Iterable[str], aside: Iterable[str]) -> str:
    """`games` are stored records, finished or not. Each gets a line of its own."""
    whole = {
        "format": FORMAT,
        "kind": KIND,
        **settings,
        "aside": [_exported(entry) for entry in aside],
        "games": [json.loads(game) for game in games],
    }
    return "{\n" + ",\n".join(f"{to_json(key)}:{_by_line(value)}" for key, value in whole.items()) + "\n}\n"


def _by_line(value: object) -> str:
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(map(to_json, value)) + "\n]"
    return to_json(value)


def read(data: bytes, settings_keys: Iterable[str], now: int) -> Archive:
    """An export, or a single game record."""
    check_size(data, MOST_BYTES)
    games, export = read_games(data)
    if export is None:
        record = _with_details(Record.from_dict(games[0]), now)
        # It must still be readable when it lies inside an export, which nests it two levels deeper.
        read_json(to_json([[record.to_dict()]]), MOST_BYTES)
        return Archive([record.to_dict()], [], {})
    settings = {key: export.get(key, {}) for key in settings_keys}
    if not isinstance(export.get("aside"), list) or not all(isinstance(each, dict) for each in settings.values()):
        raise _not_whole()
    return Archive(games, [_aside_entry(entry) for entry in export["aside"]], settings)


def checked_record(data: object) -> Record:
    record = Record.from_dict(data)
    if len(record.to_json()) > RECORD_BYTES:  # it could be stored, but never read again
        raise BadRecord("it is larger than a record may be", code="game_too_large")
    return record


def _not_whole() -> BadRecord:
    return BadRecord("it is not a whole Dicecup export", code="broken_export")


def _aside_entry(data: object) -> Json:
    """Always in one order of keys, because an entry is stored under the digest of its text."""
    match data:
        case {"key": str(key), "cause": str(cause), "text": str(text)}:
            return {"key": key, "cause": cause, "text": text}
    raise _not_whole()


def _exported(aside: str) -> Json:
    """A set-aside entry, as an export holds it. One that has since been damaged goes in as plain text."""
    try:
        return _aside_entry(read_json(aside, MOST_BYTES))
    except BadRecord:
        return {"key": ASIDE, "cause": "it was damaged while set aside", "text": aside}


def _with_details(record: Record, now: int) -> Record:
    """A record that someone typed counts as real dice. Its id comes from its play, so it imports once."""
    if "mode" in record.extra:
        return record
    finished = now if replay(record).finished else None
    record = replace(record, moves=tuple(str(parse_move(move)) for move in record.moves))
    play = to_json([record.game, record.players, sorted(record.options.items()), record.moves])
    details = {"id": sha256(play.encode()).hexdigest()[:32], "mode": "real", "started_at": now, "finished_at": finished}
    return replace(record, extra=details)

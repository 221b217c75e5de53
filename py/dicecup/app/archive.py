"""The export file: everything a player has, as one JSON document."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from hashlib import sha256
from typing import Any, NamedTuple

from dicecup.app.page import Json
from dicecup.app.saves import to_json
from dicecup.app.session import Session, resume
from dicecup.app.settings import Settings
from dicecup.app.setup import Setup
from dicecup.core.errors import BadRecord, DicecupError
from dicecup.core.reading import MEGABYTE, check_format, read_json
from dicecup.core.record import Record
from dicecup.play import replay
from dicecup.progress.played import Played

FORMAT = 1
MOST_BYTES = 64 * MEGABYTE
_KIND = "dicecup-export"


class Archive(NamedTuple):
    settings: Settings | None
    setup: Setup | None
    aside: list[Json]
    records: list[object]


def write(settings: Settings, setup: Setup, games: Iterable[str], aside: Iterable[str]) -> str:
    """`games` are stored records, finished or not, and go in as they are: one to a line."""
    head = to_json({"format": FORMAT, "kind": _KIND, "settings": vars(settings), "setup": setup.to_dict()})
    line = ",\n"
    return f'{head[:-1]},\n"aside":[{line.join(aside)}],\n"games":[\n{line.join(games)}\n]}}\n'


def read(data: bytes, now: int) -> Archive:
    """An export, or a single game record. `games_in` checks the games."""
    fields = check_format(read_json(data, MOST_BYTES), FORMAT)
    if "moves" in fields:
        return Archive(None, None, [], [_with_details(Record.from_dict(fields), now).to_dict()])
    match fields:
        case {
            "kind": str(kind),
            "settings": dict(settings),
            "setup": dict(setup),
            "aside": list(aside),
            "games": list(games),
        }:
            if kind == _KIND and all(isinstance(entry, dict) for entry in aside):
                return Archive(Settings(settings), Setup(setup), aside, games)
    raise BadRecord("it is not a whole Dicecup export")


def games_in(archive: Archive) -> Iterator[Played | Session[Any]]:
    """Each finished game as Played, and each unfinished one as a Session."""
    for number, data in enumerate(archive.records, 1):
        try:
            record = Record.from_dict(data)
            yield resume(record) if record.extra.get("finished_at") is None else Played.from_record(record)
        except DicecupError as error:
            raise BadRecord(f"game {number}: {error}") from None


def _with_details(record: Record, now: int) -> Record:
    """A record that someone typed counts as real dice. Its id comes from its content, so it imports once."""
    if "mode" in record.extra:
        return record
    finished = now if replay(record).finished else None
    name = sha256(record.to_json().encode()).hexdigest()[:32]
    return replace(record, extra={"id": name, "mode": "real", "started_at": now, "finished_at": finished})

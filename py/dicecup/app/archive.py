"""The export file: everything a player has, as one JSON document."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from hashlib import sha256
from typing import Any, NamedTuple

from dicecup.app.page import Json
from dicecup.app.saves import ASIDE, to_json
from dicecup.app.session import Session, resume
from dicecup.app.settings import Settings
from dicecup.app.setup import Setup
from dicecup.core.errors import BadRecord, DicecupError
from dicecup.core.moves import parse_move
from dicecup.core.reading import MEGABYTE, check_format, read_json
from dicecup.core.record import MOST_BYTES as RECORD_BYTES
from dicecup.core.record import Record
from dicecup.play import replay
from dicecup.progress.played import Played

FORMAT = 1
MOST_BYTES = 64 * MEGABYTE
_KIND = "dicecup-export"
_NOT_WHOLE = "it is not a whole Dicecup export"


class Archive(NamedTuple):
    settings: Settings | None
    setup: Setup | None
    aside: list[Json]
    records: list[object]


def write(settings: Settings, setup: Setup, games: Iterable[str], aside: Iterable[str]) -> str:
    """`games` are stored records, finished or not, and go in as they are: one to a line."""
    head = to_json({"format": FORMAT, "kind": _KIND, "settings": vars(settings), "setup": setup.to_dict()})
    line = ",\n"
    return f'{head[:-1]},\n"aside":[{line.join(map(_exported, aside))}],\n"games":[\n{line.join(games)}\n]}}\n'


def read(data: bytes, now: int) -> Archive:
    """An export, or a single game record. `games_in` checks the games."""
    fields = check_format(read_json(data, MOST_BYTES), FORMAT)
    if "moves" in fields:
        record = _with_details(Record.from_dict(fields), now)
        # As deep as it will lie in an export, which must be readable in its turn.
        return Archive(None, None, [], read_json(f"[[{record.to_json()}]]", MOST_BYTES)[0])
    match fields:
        case {
            "kind": str(kind),
            "settings": dict(settings),
            "setup": dict(setup),
            "aside": list(aside),
            "games": list(games),
        }:
            if kind == _KIND:
                return Archive(Settings(settings), Setup(setup), list(map(_aside_entry, aside)), games)
    raise BadRecord(_NOT_WHOLE)


def games_in(archive: Archive) -> Iterator[Played | Session[Any]]:
    """Each finished game as Played, and each unfinished one as a Session."""
    for number, data in enumerate(archive.records, 1):
        try:
            record = Record.from_dict(data)
            if len(record.to_json()) > RECORD_BYTES:  # it could be stored, but never read again
                raise BadRecord(f"it is larger than the limit of {RECORD_BYTES // MEGABYTE} MB")
            yield resume(record) if record.extra.get("finished_at") is None else Played.from_record(record)
        except DicecupError as error:
            raise BadRecord(f"game {number}: {error}") from None


def _aside_entry(data: object) -> Json:
    """Always in one order of keys, because an entry is stored under the digest of its text."""
    match data:
        case {"key": str(key), "cause": str(cause), "text": str(text)}:
            return {"key": key, "cause": cause, "text": text}
    raise BadRecord(_NOT_WHOLE)


def _exported(aside: str) -> str:
    """An entry that was damaged after it was set aside must not spoil the whole file."""
    try:
        return to_json(_aside_entry(read_json(aside, MOST_BYTES)))
    except BadRecord:
        return to_json({"key": ASIDE, "cause": "it was damaged while set aside", "text": aside})


def _with_details(record: Record, now: int) -> Record:
    """A record that someone typed counts as real dice. Its id comes from its play, so it imports once."""
    if "mode" in record.extra:
        return record
    finished = now if replay(record).finished else None
    record = replace(record, moves=tuple(str(parse_move(move)) for move in record.moves))
    play = to_json([record.game, record.players, sorted(record.options.items()), record.moves])
    details = {"id": sha256(play.encode()).hexdigest()[:32], "mode": "real", "started_at": now, "finished_at": finished}
    return replace(record, extra=details)

"""Rooms in the database. Every method blocks, so the event loop calls them in a thread."""

from __future__ import annotations

import json
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from sqlalchemy import Connection, bindparam, delete, func, select, update

from dicecup.progress.weeks import DAY
from dicecup.rooms.codes import LENGTH, LETTERS
from dicecup.rooms.refusals import Why
from dicecup.rooms.room import Room
from dicecup.rooms.seating import Json
from dicecup.server.database import Database, insert
from dicecup.server.rooms.errors import RoomRefusal
from dicecup.server.rooms.state import Draft, Hidden, Stored
from dicecup.server.rooms.tables import room_entries, rooms

CHANNEL = "dicecup_rooms"
KEPT_FOR = 14 * DAY  # the privacy statement names this
"""After its last change, once a game has been played in it."""
UNUSED_LOBBY_KEPT_FOR = 2 * DAY
CODE_KEPT_FOR = 30 * DAY
_SWEPT_AT_ONCE = 50

# Built once: a move is the request that must be cheap.
_ROOM = select(rooms).where(rooms.c.code == bindparam("code"))
_ENTRIES = (
    select(room_entries.c.entry)
    .where(room_entries.c.room == bindparam("code"))
    .where(room_entries.c.number.between(bindparam("first"), bindparam("last")))
    .order_by(room_entries.c.number)
)
_APPEND = room_entries.insert()
_ADVANCE = update(rooms).where(rooms.c.code == bindparam("room"), rooms.c.version == bindparam("before"))
_ADVANCE_HERE = _ADVANCE.returning(rooms.c.version)
_ADVANCE_AND_NOTIFY = _ADVANCE.returning(func.pg_notify(CHANNEL, func.concat_ws(" ", rooms.c.code, rooms.c.version)))


@dataclass(frozen=True, eq=False)
class Write:
    code: str
    version: int
    """That the draft builds on."""
    draft: Draft


class Storage:
    def __init__(self, database: Database) -> None:
        self._database = database

    def code_opened_by(self, secret_hash: str) -> str | None:
        with self._database.statements() as connection:
            return _code_opened_by(connection, secret_hash)

    def create(self, secret_hash: str, draft: Draft, most_rooms: int) -> str:
        """The new room's code, or that of the room which this secret has opened meanwhile."""
        with self._database.transaction() as connection:
            if (
                connection.execute(select(func.count()).where(rooms.c.expires_at > draft.now)).scalar_one()
                >= most_rooms
            ):
                raise RoomRefusal(Why.TOO_MANY_ROOMS, "this server has as many rooms as it takes", 3600)
            while True:
                code = "".join(secrets.choice(LETTERS) for _ in range(LENGTH))
                row = {"code": code, "opener": secret_hash, **_columns(_stored(draft, 1))}
                if connection.scalar(insert(connection, rooms).on_conflict_do_nothing().returning(rooms.c.code), row):
                    connection.execute(_APPEND, _rows(code, draft))
                    return code
                if twin := _code_opened_by(connection, secret_hash):
                    return twin

    def load(self, code: str, known: Stored | None, now: int) -> tuple[Stored, list[Json]]:
        """The room as it is now, and the entries read to bring `known` up to date."""
        with self._database.statements() as connection:
            row = connection.execute(_ROOM, {"code": code}).first()
            if row is None:
                raise RoomRefusal(Why.WRONG_CODE)
            if row.hidden is None or row.expires_at <= now:
                raise RoomRefusal(Why.EXPIRED)
            if known and known.version == row.version:
                return known, []
            if known and row.opened_by <= known.room.number <= row.latest:
                entries = _entries(connection, code, known.room.number + 1, row.latest)
                room = reduce(Room.after, entries, known.room)
            else:
                entries = _entries(connection, code, row.opened_by, row.latest)
                room = reduce(Room.after, entries[1:], Room.opened(entries[0]))
        return Stored(room, Hidden.from_json(row.hidden), row.version, row.expires_at), entries

    def entries(self, code: str, first: int, last: int) -> list[Json]:
        with self._database.statements() as connection:
            return _entries(connection, code, first, last)

    def save(self, writes: Sequence[Write]) -> list[Stored | None]:
        """Each room as it now is, or None if another process has changed it first. Other processes hear of the
        changes once they are on disk."""
        advance = _ADVANCE_HERE if self._database.is_sqlite else _ADVANCE_AND_NOTIFY
        saved: dict[Write, Stored] = {}
        with self._database.transaction() as connection:
            for write in sorted(writes, key=lambda write: write.code):  # all processes lock rooms in one order
                after = _stored(write.draft, write.version + 1)
                if connection.execute(advance, {"room": write.code, "before": write.version, **_columns(after)}).all():
                    saved[write] = after
            if rows := [row for write in saved for row in _rows(write.code, write.draft)]:
                connection.execute(_APPEND, rows)
        return [saved.get(write) for write in writes]

    def sweep(self, now: int) -> None:
        """Deletes expired rooms' logs and names, a few at a time so that play goes on, and later their codes."""
        expired = select(rooms.c.code).where(rooms.c.expires_at <= now, rooms.c.hidden.is_not(None))
        while True:
            with self._database.transaction() as connection:
                codes = connection.scalars(expired.limit(_SWEPT_AT_ONCE).with_for_update(skip_locked=True)).all()
                if not codes:
                    forgotten = delete(rooms).where(rooms.c.expires_at <= now - CODE_KEPT_FOR, rooms.c.hidden.is_(None))
                    connection.execute(forgotten)
                    return
                emptied = {"hidden": None, "version": rooms.c.version + 1}
                connection.execute(update(rooms).where(rooms.c.code.in_(codes)).values(emptied))
                connection.execute(delete(room_entries).where(room_entries.c.room.in_(codes)))


def _code_opened_by(connection: Connection, secret_hash: str) -> str | None:
    code: str | None = connection.scalar(select(rooms.c.code).where(rooms.c.opener == secret_hash))
    return code


def _stored(draft: Draft, version: int) -> Stored:
    kept_for = KEPT_FOR if draft.hidden.seed else UNUSED_LOBBY_KEPT_FOR
    return Stored(draft.room, draft.hidden, version, draft.now + kept_for)


def _columns(stored: Stored) -> dict[str, object]:
    return {
        "version": stored.version,
        "opened_by": stored.room.opened_by,
        "latest": stored.room.number,
        "hidden": stored.hidden.to_json(),
        "expires_at": stored.expires_at,
    }


def _rows(code: str, draft: Draft) -> list[dict[str, object]]:
    return [
        {"room": code, "number": entry["number"], "entry": json.dumps(entry, separators=(",", ":"))}
        for entry in draft.entries
    ]


def _entries(connection: Connection, code: str, first: int, last: int) -> list[Json]:
    if first > last:
        return []
    texts = connection.scalars(_ENTRIES, {"code": code, "first": first, "last": last}).all()
    if len(texts) != last - first + 1:  # swept since its row was read
        raise RoomRefusal(Why.EXPIRED)
    return [json.loads(text) for text in texts]

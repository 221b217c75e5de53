"""The tables that hold rooms. A change here needs a new migration. Times are milliseconds since 1970."""

from __future__ import annotations

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, String, Table, Text

from dicecup.server.schema import metadata

# An expired room keeps its row for a while, with `hidden` null, so that its code can be told from a wrong one.
rooms = Table(
    "rooms",
    metadata,
    Column("code", String(8), primary_key=True),
    Column("opener", String(64), nullable=False, unique=True),
    Column("version", Integer, nullable=False),
    Column("opened_by", Integer, nullable=False),
    Column("latest", Integer, nullable=False),
    Column("hidden", Text),
    Column("expires_at", BigInteger, nullable=False),
    Index("rooms_by_expiry", "expires_at"),
)

room_entries = Table(
    "room_entries",
    metadata,
    Column("room", String(8), ForeignKey("rooms.code"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("entry", Text, nullable=False),
)

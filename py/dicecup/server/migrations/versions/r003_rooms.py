"""Rooms and their logs."""

from __future__ import annotations

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, String, Text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "rooms",
        Column("code", String(8), primary_key=True),
        Column("opener", String(64), nullable=False, unique=True),
        Column("version", Integer, nullable=False),
        Column("opened_by", Integer, nullable=False),
        Column("latest", Integer, nullable=False),
        Column("hidden", Text),
        Column("expires_at", BigInteger, nullable=False),
    )
    op.create_index("rooms_by_expiry", "rooms", ["expires_at"])
    op.create_table(
        "room_entries",
        Column("room", String(8), ForeignKey("rooms.code"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("entry", Text, nullable=False),
    )

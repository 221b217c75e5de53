"""The first tables."""

from __future__ import annotations

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, String, Text, text

revision = "1"
down_revision = None


def upgrade() -> None:
    serial = BigInteger().with_variant(Integer, "sqlite")
    op.create_table(
        "players",
        Column("id", serial, primary_key=True),
        Column("token_hash", String(64), nullable=False, unique=True),
        Column("name", Text, nullable=False),
        Column("name_key", Text, nullable=False, unique=True),
        Column("hidden", Boolean, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "deals",
        Column("game", String(64), primary_key=True),
        Column("player", BigInteger, ForeignKey("players.id"), nullable=False),
        Column("server_seed", String(32), nullable=False),
        Column("nonce", String(32)),
        Column("moves", Text, nullable=False),
        Column("closed", Boolean, nullable=False),
        Column("started_at", BigInteger, nullable=False),
        Column("thrown_at", BigInteger, nullable=False),
    )
    op.create_index("deals_by_player", "deals", ["player", "started_at"])
    op.create_index("deals_by_age", "deals", ["started_at"])
    op.create_table(
        "games",
        Column("received", serial, primary_key=True),
        Column("game", String(64), nullable=False, unique=True),
        Column("player", BigInteger, ForeignKey("players.id"), nullable=False),
        Column("total", Integer, nullable=False),
        Column("verified", Boolean, nullable=False),
        Column("week", String(10)),
        Column("record", Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("games_by_player", "games", ["player", "received"])
    op.create_table("spent_seeds", Column("seed_hash", String(64), primary_key=True))
    op.create_table(
        "bests",
        Column("player", BigInteger, ForeignKey("players.id"), primary_key=True),
        Column("week", String(10), primary_key=True),
        Column("board", String(8), primary_key=True),
        Column("score", Integer, nullable=False),
        Column("received", BigInteger, nullable=False),
        Column("verified", Boolean, nullable=False),
        Column("games", Integer, nullable=False),
    )
    op.create_index("bests_in_order", "bests", ["week", "board", text("score DESC"), "received"])
    op.create_table(
        "tallies",
        Column("week", String(10), primary_key=True),
        Column("board", String(8), primary_key=True),
        Column("score", Integer, primary_key=True),
        Column("players", Integer, nullable=False),
    )

"""Merged accounts, games kept for their XP, a count of every try, and how each name looks."""

from __future__ import annotations

import json
import time
from collections import Counter

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Connection, ForeignKey, Integer, String, Text, text

from dicecup.progress.weeks import week_of
from dicecup.server.lookalikes import look_of

revision = "2"
down_revision = "1"

_SERIAL = BigInteger().with_variant(Integer, "sqlite")
_BATCH = 1000


def upgrade() -> None:
    connection = op.get_bind()
    _players(connection)
    _games(connection)
    _tries(connection)
    op.create_table(
        "withdrawals",
        Column("player", BigInteger, ForeignKey("players.id"), primary_key=True),
        Column("game", String(64), primary_key=True),
    )
    op.bulk_insert(op.create_table("health", Column("checks", BigInteger, nullable=False)), [{"checks": 0}])


def _players(connection: Connection) -> None:
    op.add_column("players", Column("name_look", Text, nullable=False, server_default=""))
    op.add_column("players", Column("active_at", BigInteger, nullable=False, server_default="0"))
    now = time.time_ns() // 1_000_000
    names = connection.execute(text("SELECT id, name FROM players"))
    if rows := [{"id": player, "look": look_of(name), "now": now} for player, name in names]:
        connection.execute(text("UPDATE players SET name_look = :look, active_at = :now WHERE id = :id"), rows)
    op.create_index("players_by_look", "players", ["name_look"])
    op.create_table(
        "merged_tokens",
        Column("token_hash", String(64), primary_key=True),
        Column("player", BigInteger, ForeignKey("players.id"), nullable=False),
    )
    op.create_index("merged_tokens_by_player", "merged_tokens", ["player"])


def _games(connection: Connection) -> None:
    """A game's id is now unique only to its player, and SQLite cannot drop a constraint: so the table is copied."""
    copy = op.create_table(
        "player_games",
        Column("received", _SERIAL, primary_key=True),
        Column("game", String(64), nullable=False),
        Column("player", BigInteger, ForeignKey("players.id"), nullable=False),
        Column("total", Integer, nullable=False),
        Column("verified", Boolean, nullable=False),
        Column("week", String(10)),
        Column("record", Text, nullable=False),
        Column("checked", Boolean, nullable=False),
        Column("day", String(10)),
        Column("started_at", BigInteger, nullable=False),
        Column("finished_at", BigInteger, nullable=False),
        sqlite_autoincrement=True,
    )
    following, last = text(f"SELECT * FROM games WHERE received > :last ORDER BY received LIMIT {_BATCH}"), 0
    while games := connection.execute(following, {"last": last}).mappings().all():
        rows = []
        for game in games:
            record = json.loads(game["record"])
            times = {"started_at": record["started_at"], "finished_at": record["finished_at"]}
            rows.append({**game, **times, "checked": True})
        connection.execute(copy.insert(), rows)
        last = games[-1]["received"]
    op.drop_table("games")
    op.rename_table("player_games", "games")
    if connection.dialect.name == "postgresql" and last:
        connection.execute(text("SELECT setval(pg_get_serial_sequence('games', 'received'), :last)"), {"last": last})
    op.create_index("games_by_id", "games", ["game", "player"], unique=True)
    op.create_index("games_by_player", "games", ["player", "received"])


def _tries(connection: Connection) -> None:
    # When a game under way had its first throw was not recorded, so its latest throw stands in.
    op.add_column("deals", Column("first_thrown_at", BigInteger))
    op.execute("UPDATE deals SET first_thrown_at = thrown_at WHERE moves != ''")
    tries = op.create_table(
        "tries",
        Column("player", BigInteger, ForeignKey("players.id"), primary_key=True),
        Column("week", String(10), primary_key=True),
        Column("games", Integer, nullable=False),
    )
    counted = connection.execute(text("SELECT player, week FROM games WHERE verified AND week IS NOT NULL"))
    counts = Counter((player, week) for player, week in counted)
    others = """SELECT player, thrown_at FROM deals WHERE moves != ''
        AND NOT EXISTS (SELECT 1 FROM games WHERE games.game = deals.game AND verified)"""
    counts.update((player, week_of(moment)) for player, moment in connection.execute(text(others)))
    op.bulk_insert(tries, [{"player": player, "week": week, "games": n} for (player, week), n in counts.items()])

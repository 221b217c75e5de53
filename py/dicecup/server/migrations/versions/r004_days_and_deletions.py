"""The totals of each daily, who has opted out of them, and the tokens of deleted accounts."""

from __future__ import annotations

from alembic import op
from sqlalchemy import Boolean, Column, Integer, String, true

revision = "4"
down_revision = "3"

_COUNT_DAILIES = """
    INSERT INTO day_totals (day, total, players)
    SELECT day, total, count(*) FROM (
        SELECT day, total, row_number() OVER (PARTITION BY player, day ORDER BY started_at, total) AS place
        FROM games JOIN players ON players.id = games.player
        WHERE day IS NOT NULL AND NOT hidden
    ) AS attempts
    WHERE place = 1 GROUP BY day, total
"""


def upgrade() -> None:
    op.add_column("players", Column("sharing", Boolean, nullable=False, server_default=true()))
    op.create_table("deleted_tokens", Column("token_hash", String(64), primary_key=True))
    op.create_index("games_by_week_or_day", "games", ["player", "week", "day", "started_at", "total"])
    op.create_table(
        "day_totals",
        Column("day", String(10), primary_key=True),
        Column("total", Integer, primary_key=True),
        Column("players", Integer, nullable=False),
    )
    op.execute(_COUNT_DAILIES)

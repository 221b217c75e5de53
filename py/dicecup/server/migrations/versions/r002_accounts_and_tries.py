"""Merged accounts, games kept for their XP, and a count of every try."""

from __future__ import annotations

revision = "2"
down_revision = "1"


def upgrade() -> None:
    pass

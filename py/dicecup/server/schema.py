"""The database's shape. A change here needs a new file in migrations/versions. Times are milliseconds since 1970."""

from __future__ import annotations

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, MetaData, String, Table, Text, true

metadata = MetaData()
_Serial = BigInteger().with_variant(Integer, "sqlite")  # SQLite numbers only an INTEGER key by itself


def _owner(primary_key: bool = False) -> Column[int]:
    return Column("player", BigInteger, ForeignKey("players.id"), nullable=False, primary_key=primary_key)


players = Table(
    "players",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("token_hash", String(64), nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    Column("hidden", Boolean, nullable=False),
    Column("name_look", Text, nullable=False, server_default=""),  # not unique: the first release allowed lookalikes
    Column("active_at", BigInteger, nullable=False, server_default="0"),  # when it joined, or last asked for a deal
    Column("sharing", Boolean, nullable=False, server_default=true()),  # false once they have opted out
    Index("players_by_look", "name_look"),
    sqlite_autoincrement=True,  # a deleted player's id must never pass to another
)

# The token of an account that was merged into another now opens that one.
merged_tokens = Table(
    "merged_tokens",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    _owner(),
    Index("merged_tokens_by_player", "player"),
)

# All that is left of a deleted account. It tells a deleted token from one that a restored backup lacks.
deleted_tokens = Table("deleted_tokens", metadata, Column("token_hash", String(64), primary_key=True))

# Games that the server deals. `moves` is as in a record, joined by commas.
deals = Table(
    "deals",
    metadata,
    Column("game", String(64), primary_key=True),
    _owner(),
    Column("server_seed", String(32), nullable=False),
    Column("nonce", String(32)),
    Column("moves", Text, nullable=False),
    Column("closed", Boolean, nullable=False),
    Column("started_at", BigInteger, nullable=False),
    Column("thrown_at", BigInteger, nullable=False),
    Column("first_thrown_at", BigInteger),
    Index("deals_by_player", "player", "started_at"),
    Index("deals_by_age", "started_at"),
)

# How many games the server began to deal to a player in a week, finished or not.
tries = Table(
    "tries",
    metadata,
    _owner(primary_key=True),
    Column("week", String(10), primary_key=True),
    Column("games", Integer, nullable=False),
)

# Finished games. `week` is null for one that is on no board: late, withdrawn, or only kept for its XP.
games = Table(
    "games",
    metadata,
    Column("received", _Serial, primary_key=True),
    Column("game", String(64), nullable=False),
    _owner(),
    Column("total", Integer, nullable=False),
    Column("verified", Boolean, nullable=False),
    Column("week", String(10)),
    Column("record", Text, nullable=False),
    Column("checked", Boolean, nullable=False),  # it was offered to the boards, and its dice passed their check
    Column("day", String(10)),  # of a daily challenge
    Column("started_at", BigInteger, nullable=False),
    Column("finished_at", BigInteger, nullable=False),
    Index("games_by_id", "game", "player", unique=True),
    Index("games_by_player", "player", "received"),
    Index("games_by_week_or_day", "player", "week", "day", "started_at", "total"),
    sqlite_autoincrement=True,
)

# Games that were withdrawn before they arrived.
withdrawals = Table("withdrawals", metadata, _owner(primary_key=True), Column("game", String(64), primary_key=True))

# Names no player and outlives them all, so that deleting one does not let a seed count again.
spent_seeds = Table("spent_seeds", metadata, Column("seed_hash", String(64), primary_key=True))

# Each player's best game on each board. This and `tallies` can be derived from `games`.
bests = Table(
    "bests",
    metadata,
    _owner(primary_key=True),
    Column("week", String(10), primary_key=True),
    Column("board", String(8), primary_key=True),
    Column("score", Integer, nullable=False),
    Column("received", BigInteger, nullable=False),
    Column("verified", Boolean, nullable=False),
    Column("games", Integer, nullable=False),
)
Index("bests_in_order", bests.c.week, bests.c.board, bests.c.score.desc(), bests.c.received)

# How many players have each score as their best: a rank is a sum over at most 376 rows.
tallies = Table(
    "tallies",
    metadata,
    Column("week", String(10), primary_key=True),
    Column("board", String(8), primary_key=True),
    Column("score", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)

# How many players, neither hidden nor opted out, have each total at a daily. It can be derived from `games`.
day_totals = Table(
    "day_totals",
    metadata,
    Column("day", String(10), primary_key=True),
    Column("total", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)

# One row, which /healthz rewrites.
health = Table("health", metadata, Column("checks", BigInteger, nullable=False))

"""The games that follow a player from device to device: every one that earns XP, on a board or not."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, func, select

from dicecup.core.chance import daily_seed
from dicecup.core.errors import BadRecord, DicecupError
from dicecup.core.moves import parse_move
from dicecup.core.record import Record
from dicecup.progress.fair_play import check_dice, read_throws
from dicecup.progress.played import Played
from dicecup.server import days, players, schema
from dicecup.server.database import insert
from dicecup.server.messages import Changes, Problem
from dicecup.server.schema import games, merged_tokens

_PAGE = 100


def read_games(records: Sequence[object]) -> tuple[list[dict[str, Any]], list[Problem | None]]:
    """The rows to keep, and for each record why it is refused, if it is."""
    rows = []
    problems: list[Problem | None] = []
    for record in records:
        try:
            rows.append(_row(Played.from_record(Record.from_dict(record))))
            problems.append(None)
        except DicecupError as error:
            problems.append(Problem(error=error.cause, move=error.move))
    return rows, problems


def keep(connection: Connection, player: int, rows: list[dict[str, Any]]) -> None:
    """Store games that go on no board. The caller holds the player's lock."""
    with days.recounting(connection, player, days={row["day"] for row in rows if row["day"]}):
        for row in rows:
            connection.execute(insert(connection, games).on_conflict_do_nothing(), row | {"player": player})


def changes(connection: Connection, player: int, since: str) -> Changes:
    """The games since a bookmark, or from the start if those before it are no longer the same."""
    number = re.match("[0-9]{1,18}(?=-)", since)
    holds = number and _bookmark(connection, player, int(number[0])) == since
    after = int(number[0]) if number and holds else 0
    newer = select(games.c.received, games.c.record).where(games.c.player == player, games.c.received > after)
    rows = connection.execute(newer.order_by(games.c.received).limit(_PAGE)).all()
    return Changes(
        **dict(players.identity(connection, player)),
        games=[json.loads(row.record) for row in rows],
        from_start=not holds,
        more=len(rows) == _PAGE,
        bookmark=since if holds and not rows else _bookmark(connection, player, rows[-1].received if rows else 0),
    )


def _bookmark(connection: Connection, player: int, received: int) -> str:
    """A number alone would not do: a merge brings in older games, and a restored database gives numbers out again."""
    own = games.c.player == player
    facts = (
        select(schema.players.c.token_hash).filter_by(id=player),
        select(func.count()).where(merged_tokens.c.player == player),
        select(func.count()).where(own, games.c.received <= received),
        select(games.c.game).where(own, games.c.received == received),
    )
    found = connection.execute(select(*(fact.scalar_subquery() for fact in facts))).one()
    return f"{received}-{sha256(json.dumps(list(found)).encode()).hexdigest()[:24]}"


def _row(played: Played) -> dict[str, Any]:
    details = played.details
    if not played.counts.xp:
        raise BadRecord("only games that earn XP are kept")
    if played.counts.streak and details.day:  # of these games, only a daily's total is published
        check_dice(read_throws(played.record.moves)[0], replace(details, seed=daily_seed(details.day), commit=None))
    moves = tuple(str(parse_move(move)) for move in played.record.moves)
    return {
        "game": details.id,
        "total": played.score,
        "verified": False,
        "checked": False,
        "day": details.day if details.mode == "daily" else None,
        "started_at": details.started_at,
        "finished_at": played.finished_at,
        "record": Record(played.kind.name, moves, extra=details.to_dict()).to_json(),
    }

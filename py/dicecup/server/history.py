"""The games that follow a player from device to device: every one that earns XP, on a board or not."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, func, select

from dicecup.core.errors import BadRecord, DicecupError
from dicecup.core.moves import parse_move
from dicecup.core.record import Record
from dicecup.progress.played import Played
from dicecup.server import players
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
    """Store games that go on no board, so their dice are not checked. The caller holds the player's lock."""
    for row in rows:
        connection.execute(insert(connection, games).on_conflict_do_nothing(), row | {"player": player})


def changes(connection: Connection, player: int, since: str) -> Changes:
    """The games since a bookmark. A bookmark from before a merge starts again, as merged games are older."""
    account, name = players.identity(connection, player)
    merges = connection.scalar(select(func.count()).where(merged_tokens.c.player == player))
    edition = f"{account}-{merges}"
    bookmark = re.fullmatch(edition + "-([0-9]{1,18})", since)
    after = int(bookmark[1]) if bookmark else 0
    newer = select(games.c.received, games.c.record).where(games.c.player == player, games.c.received > after)
    rows = connection.execute(newer.order_by(games.c.received).limit(_PAGE)).all()
    return Changes(
        account=account,
        name=name,
        games=[json.loads(row.record) for row in rows],
        from_start=bookmark is None,
        more=len(rows) == _PAGE,
        bookmark=f"{edition}-{rows[-1].received if rows else after}",
    )


def _row(played: Played) -> dict[str, Any]:
    details = played.details
    if not played.counts.xp:
        raise BadRecord("only games that earn XP are kept")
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

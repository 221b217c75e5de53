"""The weekly boards: keeping each player's best, and reading ranks without counting players."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, delete, func, select

from dicecup.server.database import insert
from dicecup.server.messages import Entry, Scores
from dicecup.server.schema import bests, games, players, tallies, tries

_NEIGHBOURS = 2
_BEST_FIRST = (bests.c.score.desc(), bests.c.received)
_WORST_FIRST = (bests.c.score, bests.c.received.desc())


class Result(NamedTuple):
    week: str
    total: int
    verified: bool
    received: int


def enter(connection: Connection, player: int, results: Iterable[Result]) -> None:
    """Count games, in the order received. The caller holds the player's lock."""
    if connection.scalar(select(players.c.hidden).where(players.c.id == player)):
        return
    changes: Counter[tuple[str, str, int]] = Counter()
    for week, total, verified, received in results:
        for board in ("verified", "all") if verified else ("all",):
            key = {"player": player, "week": week, "board": board}
            old = connection.execute(select(bests.c.score, bests.c.games).filter_by(**key)).first()
            new = {"games": old.games + 1 if old else 1}
            if old is None or total > old.score:
                new |= {"score": total, "verified": verified, "received": received}
                changes[week, board, total] += 1
                if old:
                    changes[week, board, old.score] -= 1
            if old:
                connection.execute(bests.update().filter_by(**key), new)
            else:
                connection.execute(bests.insert(), key | new)
    _tally(connection, changes)


def take_off(connection: Connection, *leaving: int) -> None:
    gone = delete(bests).where(bests.c.player.in_(leaving)).returning(bests.c.week, bests.c.board, bests.c.score)
    counts = Counter((row.week, row.board, row.score) for row in connection.execute(gone))
    _tally(connection, {score: -count for score, count in counts.items()})


def recount(connection: Connection, player: int) -> None:
    """Works out the player's bests again from their games. The caller holds the player's lock."""
    take_off(connection, player)
    counted = select(games.c.week, games.c.total, games.c.verified, games.c.received)
    counted = counted.where(games.c.player == player, games.c.week.is_not(None)).order_by(games.c.received)
    enter(connection, player, [Result(*row) for row in connection.execute(counted)])


def count_tries(connection: Connection, player: int, week: str, count: int) -> None:
    row = insert(connection, tries).values(player=player, week=week, games=count)
    added = {"games": tries.c.games + count}
    connection.execute(row.on_conflict_do_update(index_elements=tries.primary_key, set_=added))


def _tally(connection: Connection, changes: dict[tuple[str, str, int], int]) -> None:
    for (week, board, score), change in sorted(changes.items()):  # one order for all, so no deadlock
        row = insert(connection, tallies).values(week=week, board=board, score=score, players=change)
        added = {"players": tallies.c.players + change}
        connection.execute(row.on_conflict_do_update(index_elements=tallies.primary_key, set_=added))


class Standings:
    """One board of one week. Every query walks a few steps of an index, however many play."""

    def __init__(self, connection: Connection, week: str, board: Scores) -> None:
        self._connection = connection
        tried = select(tries.c.games).where(tries.c.player == bests.c.player, tries.c.week == week).scalar_subquery()
        self._tries = func.coalesce(tried, bests.c.games) if board == "verified" else bests.c.games
        self._on_board = (bests.c.week == week, bests.c.board == board)
        counts = select(tallies.c.score, tallies.c.players).filter_by(week=week, board=board)
        self._counts = [(score, count) for score, count in connection.execute(counts).all()]
        self.players: int = sum(count for _, count in self._counts)

    def top(self, limit: int) -> list[Entry]:
        return self._entries(self._rows(limit, _BEST_FIRST))

    def around(self, player: int) -> tuple[Entry | None, list[Entry]]:
        """The player's entry, and the same between their neighbours."""
        mine = self._rows(1, (), bests.c.player == player)
        if not mine:
            return None, []
        score, received = mine[0].score, mine[0].received
        # Equal scores and other scores are asked for apart: an OR would keep either database off its index.
        above = self._rows(_NEIGHBOURS, _WORST_FIRST, bests.c.score == score, bests.c.received < received)
        above += self._rows(_NEIGHBOURS - len(above), _WORST_FIRST, bests.c.score > score)
        below = self._rows(_NEIGHBOURS, _BEST_FIRST, bests.c.score == score, bests.c.received > received)
        below += self._rows(_NEIGHBOURS - len(below), _BEST_FIRST, bests.c.score < score)
        entries = self._entries([*reversed(above), *mine, *below])
        return entries[len(above)], entries

    def _rows(self, limit: int, order: tuple[ColumnElement[Any], ...], *where: ColumnElement[bool]) -> list[Row[Any]]:
        if not limit:
            return []
        shown = (players.c.name, bests.c.score, bests.c.received, bests.c.verified, self._tries.label("games"))
        query = select(*shown).join_from(bests, players).where(*self._on_board, *where)
        return list(self._connection.execute(query.order_by(*order).limit(limit)))

    def _entries(self, rows: list[Row[Any]]) -> list[Entry]:
        scores = {row.score for row in rows}
        ranks = {mine: 1 + sum(count for score, count in self._counts if score > mine) for mine in scores}
        return [
            Entry(rank=ranks[row.score], name=row.name, score=row.score, verified=row.verified, games=row.games)
            for row in rows
        ]

"""The weekly boards: keeping each player's best, and reading ranks without counting players."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, delete, func, select, true

from dicecup.server.database import add_to_counts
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


class _Best(NamedTuple):
    """The best of some games on one board: a row of `bests`."""

    week: str
    board: str
    score: int
    received: int
    verified: bool
    games: int


def enter(connection: Connection, player: int, results: list[Result]) -> None:
    """Counts games. Here and below, the caller holds the locks of the players named."""
    if not _is_hidden(connection, player):
        old = _remove(connection, bests.c.player == player, bests.c.week.in_({each.week for each in results}))
        _replace(connection, player, old, [*old, *_as_bests(results)])


def take_off(connection: Connection, *leaving: int) -> None:
    _tally(connection, _remove(connection, bests.c.player.in_(leaving)), [])


def combine(connection: Connection, player: int, other: int) -> None:
    """`player` gets the places of `other`. Only the weeks in which `other` played are touched, and no game is read."""
    old = _remove(connection, bests.c.player == other)
    old += _remove(connection, bests.c.player == player, bests.c.week.in_({best.week for best in old}))
    _replace(connection, player, old, old)


def recount(connection: Connection, player: int, week: str | None = None) -> None:
    """Works out the player's bests again from their games, for one week or for all."""
    old = _remove(connection, bests.c.player == player, bests.c.week == week if week else true())
    counted = select(games.c.week, games.c.total, games.c.verified, games.c.received)
    counted = counted.where(games.c.player == player, games.c.week == week if week else games.c.week.is_not(None))
    results = [] if _is_hidden(connection, player) else [Result(*row) for row in connection.execute(counted)]
    _replace(connection, player, old, _as_bests(results))


def count_try(connection: Connection, player: int, week: str) -> None:
    add_to_counts(connection, tries.c.games, {(player, week): 1})


def _is_hidden(connection: Connection, player: int) -> bool:
    return bool(connection.scalar(select(players.c.hidden).where(players.c.id == player)))


def _as_bests(results: Iterable[Result]) -> list[_Best]:
    return [
        _Best(week, board, total, received, verified, games=1)
        for week, total, verified, received in results
        for board in (("verified", "all") if verified else ("all",))
    ]


def _remove(connection: Connection, *where: ColumnElement[bool]) -> list[_Best]:
    removal = delete(bests).where(*where).returning(*(bests.c[name] for name in _Best._fields))
    return [_Best(*row) for row in connection.execute(removal)]


def _replace(connection: Connection, player: int, removed: list[_Best], candidates: list[_Best]) -> None:
    """Stores the best of the candidates for each board, with all their games counted."""
    by_board: defaultdict[tuple[str, str], list[_Best]] = defaultdict(list)
    for each in sorted(candidates, key=lambda best: (-best.score, best.received)):
        by_board[each.week, each.board].append(each)
    new = [rivals[0]._replace(games=sum(each.games for each in rivals)) for rivals in by_board.values()]
    if new:
        connection.execute(bests.insert(), [best._asdict() | {"player": player} for best in new])
    _tally(connection, removed, new)


def _tally(connection: Connection, removed: list[_Best], added: list[_Best]) -> None:
    changes = Counter((best.week, best.board, best.score) for best in added)
    changes.subtract((best.week, best.board, best.score) for best in removed)
    add_to_counts(connection, tallies.c.players, changes)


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

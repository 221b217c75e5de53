"""How each daily challenge went: a count of players for each total, kept up to date so that reading walks no games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import Connection, select

from dicecup.server.database import add_to_counts
from dicecup.server.messages import Day
from dicecup.server.schema import day_totals, games, players


class Attempt(NamedTuple):
    """A first attempt at a daily. Two devices can each have one for a date, and the one that sorts first counts."""

    day: str
    started_at: int
    total: int
    game: str = ""


def totals_of(connection: Connection, day: str) -> Day:
    counts = select(day_totals.c.total, day_totals.c.players).where(day_totals.c.day == day, day_totals.c.players > 0)
    totals = {str(total): count for total, count in connection.execute(counts.order_by(day_totals.c.total))}
    return Day(day=day, players=sum(totals.values()), totals=totals)


def counted(attempts: Iterable[Attempt]) -> dict[str, Attempt]:
    """By date, the one that counts."""
    return {attempt.day: attempt for attempt in sorted(attempts, reverse=True)}


def attempts_of(connection: Connection, player: int, days: Collection[str] | None = None) -> list[Attempt]:
    query = select(games.c.day, games.c.started_at, games.c.total, games.c.game)
    query = query.where(games.c.player == player, games.c.week.is_(None))  # which lets the index find the days
    query = query.where(games.c.day.is_not(None) if days is None else games.c.day.in_(days))
    return [Attempt(*row) for row in connection.execute(query)]


@contextmanager
def recounting(connection: Connection, *changing: int, days: Collection[str] | None = None) -> Iterator[None]:
    """Goes round anything that changes these players' dailies, or whether they are shown. The caller has their locks.

    It counts once the block is done, so a transaction always locks the boards' counts before the days'.
    """
    before = _published(connection, changing, days)
    yield
    changes = _published(connection, changing, days)
    changes.subtract(before)
    add_to_counts(connection, day_totals.c.players, changes)


def _published(
    connection: Connection, owners: Collection[int], days: Collection[str] | None
) -> Counter[tuple[str, int]]:
    if days is not None and not days:
        return Counter()
    shown = select(players.c.id).where(players.c.id.in_(owners), players.c.sharing, ~players.c.hidden)
    return Counter(
        (attempt.day, attempt.total)
        for player in connection.scalars(shown).all()
        for attempt in counted(attempts_of(connection, player, days)).values()
    )

"""How much the game is played, by UTC day, from the finished games that the server holds."""

from __future__ import annotations

from collections import Counter, defaultdict

from sqlalchemy import Connection, func, literal_column, select

from dicecup.progress.weeks import DAY, day_of
from dicecup.server.schema import games

_HEADINGS = ("Day (UTC)", "Players", "New", "Games", "Back next day", "New, back next day")


def table(connection: Connection, now: int, days: int) -> str:
    today = now // DAY
    first_day = max(0, today - days + 1)
    day_finished = games.c.finished_at // literal_column(str(DAY), games.c.finished_at.type)
    players: defaultdict[int, set[int]] = defaultdict(set)
    newcomers: defaultdict[int, set[int]] = defaultdict(set)
    played: Counter[int] = Counter()
    by_day = select(day_finished, games.c.player, func.count()).group_by(day_finished, games.c.player)
    for day, player, count in connection.execute(by_day.where(day_finished >= first_day)):
        players[day].add(player)
        played[day] += count
    for player, day in connection.execute(select(games.c.player, func.min(day_finished)).group_by(games.c.player)):
        newcomers[day].add(player)

    rows: list[tuple[object, ...]] = [_HEADINGS]
    for day in range(first_day, today + 1):
        back = [_share(group[day], players[day + 1]) if day < today else "-" for group in (players, newcomers)]
        rows.append((day_of(day * DAY), len(players[day]), len(newcomers[day]), played[day], *back))
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(str(cell).rjust(width) for cell, width in zip(row, widths, strict=True)) for row in rows)


def _share(group: set[int], next_day: set[int]) -> str:
    return f"{100 * len(group & next_day) / len(group):.0f} %" if group else "-"

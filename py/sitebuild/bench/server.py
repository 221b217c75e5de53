"""The leaderboard on both databases: the cost of a throw, boards and dailies of a million players, and being killed."""

from __future__ import annotations

import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from sqlalchemy import text

from dicecup.core.chance import new_seed
from dicecup.progress.weeks import WEEK, week_of
from dicecup.server.calls import wall_clock
from dicecup.server.database import LONG_PATIENCE, Database
from dicecup.server.players import hash_of
from sitebuild.bench.server_players import Caller, Json, SimulatedGame, crash_drill, play_verified
from sitebuild.bench.server_rig import Server, postgres, postgres_folder

_FEW, _SMALL, _LARGE = 1000, 100_000, 1_000_000
_DRILL_GAMES = 200
_NUMBERS = "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < :count)"
_FILL = (
    f"INSERT INTO players {_NUMBERS} SELECT n, 't' || (n + 1000000), 'Player ' || n, 'p' || (n + 1000000), false,"
    " 'p' || (n + 1000000), :now, true FROM numbers",
    "INSERT INTO tries SELECT id, :week, 1 FROM players ORDER BY id",
    # Three remainders added up make a bell of totals around 230, with thousands of players on each.
    "INSERT INTO bests SELECT id, :week, 'verified', 90 + id * 31 % 97 + id * 17 % 89 + id * 7 % 101, id, true, 1"
    " FROM players ORDER BY id",
    "INSERT INTO tallies SELECT week, board, score, count(*) FROM bests GROUP BY week, board, score",
    "INSERT INTO games (game, player, total, verified, record, checked, day, started_at, finished_at)"
    " SELECT 'g' || (player + 1000000), player, score, false, '', false, :week, :now, :now FROM bests",
    "INSERT INTO day_totals SELECT day, total, count(*) FROM games GROUP BY day, total",
    "UPDATE players SET token_hash = :token WHERE id = :count / 2",
    "ANALYZE",
)


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder, "site")
        site.mkdir()
        _measure("SQLite", lambda: f"sqlite:///{folder}/{new_seed()}.db", site)
        if postgres_folder() is None:
            print("PostgreSQL is not installed, so it is left out.")
            return
        with postgres() as new_database:
            _measure("PostgreSQL", new_database, site)


def _measure(title: str, new_database: Callable[[], str], site: Path) -> None:
    print(f"Leaderboard on {title}, one process, loopback")
    with Server(new_database(), site) as server:
        _throw_cost(server)
        events = crash_drill(server, _DRILL_GAMES)
    faults = ", ".join(f"{events[kind]} {kind}" for kind in ("lost", "counted twice", "answered differently"))
    print(f"  killed twice in {_DRILL_GAMES} games at once, {events['repeated']} requests repeated:")
    print(f"    {events['counted once']} counted once, {faults} (target: {_DRILL_GAMES}, 0, 0, 0)")
    _board_growth(new_database, site)


def _timed_games(server: Server, games: int, between: Callable[[Caller], None]) -> list[float]:
    """Each throw's milliseconds."""
    times: list[float] = []
    with closing(Caller(server.port)) as caller:

        def post(path: str, body: Json) -> Json:
            start = time.perf_counter()
            answer = caller.insist("POST", path, body)
            if path == "/v1/throws":
                times.append(1000 * (time.perf_counter() - start))
                between(caller)
            return answer

        caller.join()
        for _ in range(games):
            play_verified(post, SimulatedGame(throws_a_turn=3))
    return times


def _milliseconds(caller: Caller, path: str) -> float:
    start = time.perf_counter()
    caller.insist("GET", path)
    return 1000 * (time.perf_counter() - start)


def _throw_cost(server: Server) -> None:
    checks: list[float] = []
    throws = _timed_games(server, 12, lambda caller: checks.append(_milliseconds(caller, "/healthz")))
    throw, check = statistics.median(throws), statistics.median(checks)
    print(f"  a throw {throw:.2f} ms, /healthz {check:.2f} ms: {throw / check:.1f} times (target: at most 5)")


def _board_growth(new_database: Callable[[], str], site: Path) -> None:
    token, week = new_seed(), week_of(wall_clock() - WEEK)
    with (
        Server(_filled(new_database(), _FEW, week, token), site) as tiny,
        Server(_filled(new_database(), _SMALL, week, token), site) as small,
        Server(_filled(new_database(), _LARGE, week, token), site) as large,
    ):
        for title, limit, bearer in (("top 100", 100, None), ("around me", 1, token)):
            path = f"/v1/boards/weekly?week={week}&limit={limit}"
            callers = [Caller(small.port, bearer), Caller(large.port, bearer)]
            boards = [caller.insist("GET", path) for caller in callers]
            if [(board["players"], len(board["around"])) for board in boards] != [
                (count, 5 if bearer else 0) for count in (_SMALL, _LARGE)
            ]:
                raise RuntimeError("the boards were not filled as planned")
            _compare(title, path, dict(zip((_SMALL, _LARGE), callers, strict=True)))
        path, by_size = f"/v1/days/{week}", {_FEW: Caller(tiny.port), _LARGE: Caller(large.port)}
        if any(caller.insist("GET", path)["players"] != count for count, caller in by_size.items()):
            raise RuntimeError("the days were not filled as planned")
        _compare("a daily's totals", path, by_size)


def _compare(title: str, path: str, by_size: dict[int, Caller]) -> None:
    rounds = [[_milliseconds(caller, path) for caller in by_size.values()] for _ in range(150)]
    few, many = (statistics.median(column) for column in zip(*rounds, strict=True))
    print(
        f"  {title}: {few:.1f} ms with {min(by_size):,} players, {many:.1f} ms with {max(by_size):,}:"
        f" {many / few:.2f} times (target: at most 1.5)"
    )


def _filled(url: str, count: int, week: str, token: str) -> str:
    with closing(Database(url, patience=LONG_PATIENCE)) as database, database.transaction() as connection:
        values = {"count": count, "week": week, "token": hash_of(token), "now": wall_clock()}
        for statement in _FILL:
            connection.execute(text(statement), values)
    return url


if __name__ == "__main__":
    run()

"""Real processes: starting, failing to start, being killed, and sharing a database."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from dicecup.server import run, serving
from sitebuild.bench import server_crowd
from sitebuild.bench.server_players import Caller, SimulatedGame, crash_drill
from sitebuild.bench.server_rig import Server


@pytest.fixture(autouse=True)
def leave_logging_alone(monkeypatch):
    monkeypatch.setattr(serving, "start_logging", lambda settings: None)


@pytest.fixture
def closed_port():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield unused.getsockname()[1]


@pytest.mark.parametrize(
    ("database", "variables", "cause"),
    [
        ("nonsense", {}, "a database URL is"),
        ("mysql://127.0.0.1:{port}/x", {}, "a database URL is"),
        ("sqlite://", {}, "a database URL is"),
        ("sqlite:///{folder}/notes.txt", {}, "not a database"),
        ("sqlite:///{folder}/notes.txt/x.db", {}, "cannot be opened"),
        ("postgresql://ann:secret@127.0.0.1:{port}/x", {}, r"ann:\*\*\*@.* cannot be opened"),
        (None, {"DICECUP_DATABASE": "nonsense"}, "a database URL is"),
        (None, {"DICECUP_PLAYER_LIMIT": "lots"}, "DICECUP_PLAYER_LIMIT cannot be 'lots': a rate is"),
        (None, {"DICECUP_DAILY_STARTS": "-1"}, "DICECUP_DAILY_STARTS"),
        (None, {"DICECUP_FIRST_VIEW": "both"}, "'verified' or 'all'"),
        (None, {"DICECUP_TRUSTED_PROXIES": "*"}, "DICECUP_TRUSTED_PROXIES"),
        (None, {"DICECUP_BLOCKED_NAMES": "{folder}/none.txt"}, "blocked names.* cannot be read"),
        (None, {"DICECUP_REDIS": "nonsense"}, "DICECUP_REDIS is a URL"),
        (None, {"DICECUP_DATABSE": "sqlite://"}, "no setting called DICECUP_DATABSE; did you mean DICECUP_DATABASE"),
        (None, {"DICECUP_PORT": "80"}, "no setting called DICECUP_PORT; the settings are DICECUP_DATABASE, "),
    ],
)
def test_a_bad_setting_is_a_plain_message(tmp_path, monkeypatch, closed_port, database, variables, cause):
    (tmp_path / "notes.txt").write_text("Not a database. " * 20)
    for name, value in variables.items():
        monkeypatch.setenv(name, value.format(folder=tmp_path, port=closed_port))
    with pytest.raises(SystemExit, match=f"^dicecup: .*{cause}"):
        run(tmp_path, "127.0.0.1", 0, database and database.format(folder=tmp_path, port=closed_port))


def test_a_busy_port_is_a_plain_message(tmp_path, sqlite_url):
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(SystemExit, match="in use; try another"):
        run(tmp_path, "127.0.0.1", busy.getsockname()[1], sqlite_url)


def test_killing_the_server_loses_nothing_and_counts_nothing_twice(database_url, tmp_path):
    with Server(database_url, tmp_path) as server:
        events = crash_drill(server, games=12)
    assert (events["counted once"], events["answered differently"]) == (12, 0)
    assert events["repeated"] > 12


def test_the_benchmarks_crowd_plays_whole_verified_games(database_url, monkeypatch):
    monkeypatch.setattr(server_crowd, "PATIENCE_MS", 60_000)  # however busy this machine is
    monkeypatch.setattr(server_crowd, "_THROWS_A_GAME", 200)  # so that most begin at the end of a game
    outcome = server_crowd.play(database_url, under_way=4, newcomers=2, seconds=2, pause=0.05)
    assert (outcome.games, len(outcome.waits) > 0) == ({"kept the mark": 6}, True)


def test_a_second_process_on_one_sqlite_file_is_refused_by_any_of_its_names(sqlite_url, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "link.db").symlink_to(tmp_path / "leaderboard.db")
    with Server(sqlite_url, tmp_path / "site") as server, closing(Caller(server.port)) as caller:
        for url in (sqlite_url, f"sqlite:///{tmp_path}/link.db"):
            with pytest.raises(SystemExit, match=r"another process is serving .* only PostgreSQL"):
                run(tmp_path / "site", "127.0.0.1", 0, url)
        assert caller.insist("GET", "/healthz") == {"status": "ok"}


@pytest.mark.postgres
def test_two_processes_never_deal_a_throw_differently(new_postgres_database, tmp_path):
    database_url = new_postgres_database()
    with ExitStack() as stack, ThreadPoolExecutor(4) as pool:
        servers = list(pool.map(stack.enter_context, [Server(database_url, tmp_path) for _ in range(2)]))
        callers = [stack.enter_context(closing(Caller(server.port))) for server in servers * 2]
        callers[0].join()
        for caller in callers:
            caller.token = callers[0].token

        def race(path, bodies):
            return list(pool.map(lambda caller, body: caller.ask("POST", path, body), callers, bodies))

        for _ in range(12):
            table = SimulatedGame()
            assert len({answer["commit"] for _, answer in race("/v1/deals", [{"game": table.details["id"]}] * 4)}) == 1
            first = race("/v1/throws", [table.request] * 4)
            assert first == [(200, first[0][1])] * 4
            rivals = race("/v1/throws", [table.request | {"number": 2, "hold": [die]} for die in (1, 2, 3, 4)])
            assert sorted(status for status, _ in rivals) == [200, 409, 409, 409]

        table = SimulatedGame()
        table.finish_offline()
        assert [status for status, _ in race("/v1/games", [table.record(10**12 * 9)] * 4)] == [200] * 4
        assert [entry["games"] for entry in callers[1].insist("GET", "/v1/boards/weekly?scores=all")["entries"]] == [1]

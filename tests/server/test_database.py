"""Opening a database, and what happens when it is full, read-only, restarted or frozen."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import httpx
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event

from dicecup.server import database, drivers
from dicecup.server.errors import DatabaseAway, SetupError
from dicecup.server.schema import metadata
from sitebuild.bench.server_players import Caller
from sitebuild.bench.server_rig import Server
from tests.server.harness import Leaderboard, offline_game


@pytest.mark.filterwarnings("ignore:.*(expression-based|approximate signature).*")
def test_the_migrations_make_the_tables_that_the_code_uses(server):
    with server.database.statements() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_version_is_left_alone(server):
    with server.database.transaction() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(SetupError, match="newer version"):
        database.Database(server.url)


def test_without_a_url_the_database_is_in_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(drivers, "user_data_path", lambda name, appauthor: tmp_path / name)
    database.Database(None).close()
    assert (tmp_path / "dicecup" / "leaderboard.db").exists()


@pytest.mark.parametrize("url", ["sqlite:///~/board.db", "sqlite:////~/board.db"])
def test_a_tilde_is_the_home_folder_and_the_file_is_private(tmp_path, monkeypatch, url):
    monkeypatch.setenv("HOME", str(tmp_path))
    for _ in range(2):
        with Leaderboard(url) as server:
            server.join()
            assert {file.stat().st_mode & 0o007 for file in tmp_path.iterdir()} == {0}
        (tmp_path / "board.db").chmod(0o644)  # as the first release left it


def test_an_old_or_utf16_sqlite_is_refused_by_name(tmp_path, sqlite_url, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "leaderboard.db")) as other:
        other.executescript("PRAGMA encoding = 'UTF-16le'; CREATE TABLE notes (text)")
    with pytest.raises(SetupError, match="its encoding is UTF-16le"):
        database.Database(sqlite_url)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(SetupError, match=r"needs SQLite 3\.35"):
        database.Database(sqlite_url)


@pytest.mark.postgres
@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_postgresql_that_is_not_utf8_is_refused_by_name(new_postgres_database, encoding):
    with pytest.raises(SetupError, match=f"its encoding is {encoding}, and Dicecup needs UTF8"):
        database.Database(new_postgres_database(encoding))


def on_every_connection(server, statement):
    def run(connection, *_):
        connection.execute(statement)
        connection.commit()

    event.listen(server.database._engine, "checkout", run)


def test_a_read_only_database_is_not_healthy(server):
    assert [server.http.request(method, "/healthz").status_code for method in ("GET", "HEAD")] == [200, 200]
    sqlite = server.database.is_sqlite
    on_every_connection(server, "PRAGMA query_only = ON" if sqlite else "SET default_transaction_read_only = on")
    for answer in (server.http.get("/healthz"), server.http.post("/v1/players")):
        assert (answer.status_code, "database" in answer.json()["error"]) == (503, True)
    assert server.http.get("/v1/boards/weekly").status_code == 200


def test_a_full_database_is_not_healthy(sqlite_url, monkeypatch):
    with Leaderboard(sqlite_url) as server:
        with monkeypatch.context() as patch:
            patch.setattr(database.shutil, "disk_usage", lambda _: SimpleNamespace(free=4096))
            assert server.http.get("/healthz").status_code == 503
        assert server.http.get("/healthz").status_code == 200
        ann = server.join()
        on_every_connection(server, "PRAGMA max_page_count = 1")  # which stops it at the size that it has
        assert 503 in (ann.upload(offline_game()).status_code for _ in range(30))
        assert server.http.get("/healthz").status_code == 503


def test_a_write_does_not_wait_for_ever_behind_another(sqlite_url):
    opened = database.Database(sqlite_url, patience=0.05)
    with closing(opened), opened.transaction(), pytest.raises(DatabaseAway, match="another write"):
        opened.check_health()


@pytest.mark.postgres
def test_a_restart_of_postgresql_costs_no_throw(new_postgres_database):
    with Leaderboard(new_postgres_database()) as server:
        ann = server.join()
        table = ann.start(2)
        new_postgres_database.stop()
        new_postgres_database.start()
        assert ann.upload(ann.play(table)).json()["verified"]


@pytest.mark.postgres
def test_a_frozen_postgresql_hangs_nothing(new_postgres_database, tmp_path):
    (tmp_path / "index.html").write_text("page")
    with Server(new_postgres_database(), tmp_path) as server, ThreadPoolExecutor(100) as pool:
        with closing(Caller(server.port)) as caller:
            caller.insist("GET", "/healthz")
        with new_postgres_database.frozen(), httpx.Client(base_url=server.url, timeout=30, trust_env=False) as http:
            checks = [pool.submit(http.get, "/healthz") for _ in range(90)]
            assert (http.get("/").text, all(check.done() for check in checks)) == ("page", False)
            assert {check.result().status_code for check in checks} == {503}
            server.stop()

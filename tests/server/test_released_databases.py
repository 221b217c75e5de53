"""Databases that released versions wrote."""

import json
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import MetaData, create_engine

from dicecup import __version__
from dicecup.cli import main
from dicecup.server.drivers import address_of
from dicecup.server.errors import SetupError
from dicecup.server.upgrading import upgrade
from tests.server.harness import Leaderboard, Player, offline_game
from tests.server.make_fixture import FIXTURES

RELEASES = {__version__} | {path.stem.removeprefix("leaderboard-") for path in FIXTURES.glob("leaderboard-*.sql")}


def restore(release, url, *statements):
    """Puts a release's rows into that release's tables, in either kind of database."""
    engine = create_engine(address_of(url))
    with closing(sqlite3.connect(":memory:")) as dump, engine.begin() as connection:
        dump.executescript((FIXTURES / f"leaderboard-{release}.sql").read_text(encoding="utf-8") + ";".join(statements))
        dump.row_factory = sqlite3.Row
        upgrade(connection, dump.execute("SELECT version_num FROM alembic_version").fetchone()[0])
        tables = MetaData()
        tables.reflect(connection)
        for table in tables.sorted_tables:
            if table.name != "alembic_version":
                connection.execute(table.delete())
                for row in dump.execute(f"SELECT * FROM {table.name}"):
                    connection.execute(table.insert(), dict(row))
        if engine.dialect.name == "postgresql":
            connection.exec_driver_sql("SELECT setval(oid, 100) FROM pg_class WHERE relkind = 'S'")
    engine.dispose()


@pytest.mark.parametrize("release", sorted(RELEASES))
def test_a_released_database_opens_and_plays_on(release, database_url):
    expected = json.loads((FIXTURES / f"leaderboard-{release}.json").read_text())
    restore(release, database_url)
    with Leaderboard(database_url) as server:
        player = Player(server, expected["token"], "")
        assert {scores: server.board(scores=scores)["entries"] for scores in expected["entries"]} == expected["entries"]
        assert player.games() == expected["history"]
        for day in expected.get("days", []):
            assert server.day(day["day"]) == day
        for token in expected.get("deleted", []):
            assert Player(server, token, "").get("/v1/me")["code"] == "deleted"
        assert player.ask("POST", "/v1/throws", expected["throw"]).json()["faces"] == expected["faces"]
        assert [player.upload(offline_game(seed)).status_code for seed in (1, 3)] == [409, 200]
        player.upload(player.dealt_game())
        assert player.get("/v1/boards/weekly")["you"]["games"] == 2  # with the one that was under way
        assert server.join().ask("PATCH", "/v1/me", {"name": "Аnn"}).status_code == 409


def test_names_that_are_now_refused_stay_and_can_be_moderated(sqlite_url):
    restore("1.0.0", sqlite_url, "UPDATE players SET name = 'Ann\u2800', name_key = 'ann\u2800' WHERE id = 2")
    with Leaderboard(sqlite_url) as server:
        assert server.rows("name", scores="all") == [("Ann",), ("Ann\u2800",)]
        assert main(["admin", "hide", "Ann\u2800", "--database", sqlite_url]) == 0
        assert server.rows("name", scores="all") == [("Ann",)]


def test_the_dailies_that_were_stored_join_their_days(database_url):
    attempts = [(1, 200, 5), (1, 250, 7), (2, 200, 9), (3, 300, 1)]
    restore(
        "1.1.0",
        database_url,
        "INSERT INTO players VALUES (3, 'token', 'Cy', 'cy', true, 'cy', 0)",  # who is hidden
        *(
            f"INSERT INTO games VALUES (NULL, 'g{at}', {player}, {total}, 0, NULL, '', 0, '2027-03-10', {at}, 9)"
            for player, total, at in attempts
        ),
    )
    with Leaderboard(database_url) as server:
        assert server.day()["totals"] == {"200": 2}
        for action, name in (("show", "Cy"), ("delete", "Ann")):
            main(["admin", action, name, "--database", database_url])
        assert server.day()["totals"] == {"200": 1, "300": 1}


def dump_of(file):
    with closing(sqlite3.connect(file)) as database:
        return list(database.iterdump())


def test_no_admin_command_migrates(database_url):
    restore("1.1.0", database_url)
    for command in (["stats"], ["hide", "Ann"], ["stats"]):
        with pytest.raises(SystemExit, match="earlier version of Dicecup, and only `dicecup serve` migrates it"):
            main(["admin", *command, "--database", database_url])


@pytest.mark.parametrize(("release", "revision"), [("1.0.0", "r001"), ("1.1.0", "r003")])
def test_a_sqlite_file_is_copied_before_it_is_migrated_and_the_copy_restores(sqlite_url, tmp_path, release, revision):
    restore(release, sqlite_url)
    file, copy = tmp_path / "leaderboard.db", tmp_path / f"leaderboard.db.{revision}"
    before = dump_of(file)
    main(["admin", "backup", f"{tmp_path}/backup", "--database", sqlite_url])
    with closing(sqlite3.connect(file)) as older_server:
        older_server.executescript("PRAGMA journal_mode = WAL; SELECT * FROM players")
        with pytest.raises(SetupError, match="another program has"):
            Leaderboard(sqlite_url)
    assert dump_of(file) == dump_of(tmp_path / "backup") == before
    for _ in range(2):
        with Leaderboard(sqlite_url) as server:
            server.join()
    assert (dump_of(copy), [*tmp_path.glob("*.r0*")], copy.stat().st_mode & 0o077) == (before, [copy], 0)
    main(["admin", "restore", str(copy), "--database", sqlite_url])
    assert dump_of(file) == before

"""Databases that released versions wrote."""

import json
import sqlite3
from contextlib import closing

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine

from dicecup import __version__
from dicecup.cli import main
from dicecup.server.drivers import address_of
from tests.server.harness import Leaderboard, Player, offline_game
from tests.server.make_fixture import FIXTURES

RELEASES = {__version__} | {path.stem.removeprefix("leaderboard-") for path in FIXTURES.glob("leaderboard-*.sql")}


def restore(release, url, *statements):
    """Puts a release's rows into that release's tables, in either kind of database."""
    engine = create_engine(address_of(url))
    with closing(sqlite3.connect(":memory:")) as dump, engine.begin() as connection:
        dump.executescript((FIXTURES / f"leaderboard-{release}.sql").read_text(encoding="utf-8") + ";".join(statements))
        dump.row_factory = sqlite3.Row
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "dicecup.server:migrations")
        command.upgrade(config, dump.execute("SELECT version_num FROM alembic_version").fetchone()[0])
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

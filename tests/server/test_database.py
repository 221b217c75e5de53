"""Migrations, and the databases that released versions wrote."""

import json
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from dicecup import __version__
from dicecup.server import database
from dicecup.server.errors import SetupError
from dicecup.server.tables import metadata
from tests.server.harness import Leaderboard, Player, offline_game
from tests.server.make_fixture import FIXTURES

RELEASES = {__version__} | {path.stem.removeprefix("leaderboard-") for path in FIXTURES.glob("leaderboard-*.sql")}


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
    monkeypatch.setattr(database, "user_data_path", lambda name, appauthor: tmp_path / name)
    database.Database(None).close()
    assert (tmp_path / "dicecup" / "leaderboard.db").exists()


@pytest.mark.parametrize("release", sorted(RELEASES))
def test_a_released_database_opens_and_plays_on(release, tmp_path):
    expected = json.loads((FIXTURES / f"leaderboard-{release}.json").read_text())
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((FIXTURES / f"leaderboard-{release}.sql").read_text(encoding="utf-8"))
    with Leaderboard(f"sqlite:///{tmp_path}/old.db") as server:
        player = Player(server, expected["token"], "")
        assert {scores: server.board(scores=scores)["entries"] for scores in expected["entries"]} == expected["entries"]
        assert player.get("/v1/me/games")["games"] == expected["history"]
        assert player.ask("POST", "/v1/throws", expected["throw"]).json()["faces"] == expected["faces"]
        assert [player.upload(offline_game(seed)).status_code for seed in (1, 3)] == [409, 200]

"""Databases that released versions wrote, and the pages that they left on phones."""

import json
import sqlite3
from contextlib import closing

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine

from dicecup import __version__
from dicecup.cli import main
from dicecup.server.engines import address_of
from tests.server.harness import Leaderboard, Player, offline_game
from tests.server.make_fixture import FIXTURES
from tests.server.record_first_page import RECORDING, pin_chance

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
        assert player.get("/v1/me/games")["games"] == expected["history"]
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


def as_known_then(answer, recorded):
    """Without the fields that have been added since, which that page passes over."""
    if isinstance(recorded, dict):
        return {key: as_known_then(answer[key], value) for key, value in recorded.items()}
    if isinstance(recorded, list):
        return [as_known_then(*pair) for pair in zip(answer, recorded, strict=True)]
    return answer


def test_a_page_of_the_first_release_gets_the_answers_that_it_got_then(server, monkeypatch):
    pin_chance(monkeypatch.setattr)
    tokens, routes = {}, set()
    for line in RECORDING.read_text("utf-8").splitlines():
        for then, now in tokens.items():
            line = line.replace(then, now)
        asked = json.loads(line)
        server.now, recorded = asked["now"], asked["answer"]
        answer = server.http.request(asked["method"], asked["path"], content=asked["body"], headers=asked["headers"])
        routes.add((asked["method"], asked["path"].partition("?")[0]))
        assert answer.status_code == asked["status"], asked
        if asked["path"] == "/v1/players":
            tokens[recorded.pop("token")] = answer.json()["token"]
        if "scores=verified" in asked["path"] and answer.is_success:  # it counted only finished games then
            for entry in filter(None, (recorded["you"], *recorded["entries"], *recorded["around"])):
                assert answer.json()["entries"][0]["games"] >= entry.pop("games")
        if recorded:
            assert as_known_then(answer.json(), recorded) == recorded, asked
    assert len(routes) == 9  # all that it had under /v1

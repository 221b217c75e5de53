"""Writes a release's database, for tests/released/make_fixtures.py. test_released_databases.py opens them all."""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from tests.server.harness import Leaderboard, daily_game, offline_game

FIXTURES = Path(__file__).parents[1] / "fixtures"


def write_database(out, version):
    with tempfile.TemporaryDirectory() as folder, Leaderboard(f"sqlite:///{folder}/made.db") as server:
        ann, bo = server.join("Ann"), server.join("Bö")
        ann.upload(ann.dealt_game())
        ann.upload(offline_game(1))
        bo.upload(offline_game(2))
        ann.keep(daily_game())
        gone = server.join()
        gone.ask("DELETE", "/v1/me")
        unfinished = bo.start(3)
        expected = {
            "token": bo.token,
            "entries": {scores: server.board(scores=scores)["entries"] for scores in ("verified", "all")},
            "days": [server.day()],
            "deleted": [gone.token],
            "history": bo.games(),
            "throw": unfinished.request,
        }
        with closing(sqlite3.connect(f"{folder}/made.db")) as database:
            dump = "\n".join(database.iterdump())
        expected["faces"] = bo.throw(unfinished).json()["faces"]
    (out / f"leaderboard-{version}.sql").write_text(dump + "\n", encoding="utf-8")
    (out / f"leaderboard-{version}.json").write_text(json.dumps(expected) + "\n")

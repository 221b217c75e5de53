"""Writes this release's database into tests/fixtures: `python -m tests.server.make_fixture`.

Run it once for each release, and keep the older files: test_database.py opens them all.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from dicecup import __version__
from tests.server.harness import Leaderboard, offline_game

FIXTURES = Path(__file__).parents[1] / "fixtures"


def main():
    with tempfile.TemporaryDirectory() as folder, Leaderboard(f"sqlite:///{folder}/made.db") as server:
        ann, bo = server.join("Ann"), server.join("Bö")
        ann.upload(ann.dealt_game())
        ann.upload(offline_game(1))
        bo.upload(offline_game(2))
        unfinished = bo.start(3)
        expected = {
            "token": bo.token,
            "entries": {scores: server.board(scores=scores)["entries"] for scores in ("verified", "all")},
            "history": bo.get("/v1/me/games")["games"],
            "throw": unfinished.request,
        }
        with closing(sqlite3.connect(f"{folder}/made.db")) as database:
            dump = "\n".join(database.iterdump())
        expected["faces"] = bo.throw(unfinished).json()["faces"]
    (FIXTURES / f"leaderboard-{__version__}.sql").write_text(dump + "\n", encoding="utf-8")
    (FIXTURES / f"leaderboard-{__version__}.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    main()

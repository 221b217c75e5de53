"""What the first release stored in a real browser and on its own server opens whole. record.py wrote the files."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.app.driver import Page
from tests.app.leaderboard.tab import OnlineTab
from tests.app.play import export, go, import_file
from tests.server.harness import Leaderboard

FOLDER = Path(__file__).with_name("865971a")
SEEN = json.loads((FOLDER / "seen.json").read_bytes())
STORED = json.loads((FOLDER / "storage.json").read_bytes())
del STORED["stamp"]  # the relay's own mark, which Python never reads
EXPORT = (FOLDER / "export.json").read_bytes()
TOTALS = SEEN["totals"]
FINISHED = [TOTALS[game] for game in ("waiting", "daily", "refused", "verified")]  # newest first
SOON_AFTER = SEEN["now"] + 60_000


@pytest.fixture
def server(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        database.executescript((FOLDER / "database.sql").read_text("utf-8"))
    server = Leaderboard(f"sqlite:///{tmp_path}/old.db")
    server.now = SOON_AFTER  # before it starts, which is when it forgets old deals
    with server:
        yield server


@pytest.fixture(params=["storage", "storage, counted again", "export"])
def page(request):
    if request.param == "export":
        return import_file(Page(now=SOON_AFTER), EXPORT)
    stored = dict(STORED)
    if request.param != "storage":
        del stored["tally"]
    return Page(stored, now=SOON_AFTER)


def games_in(exported):
    return {game["id"]: game for game in json.loads(exported)["games"]}


def test_the_table_is_as_it_was_left(page):
    assert (page.table["title"], page.table["total"]) == ("Turn 3/13", TOTALS["in progress"])
    assert [die["pressed"] for die in page.table["dice"]] == [False, True, False, True, False]
    assert page.frame["theme"] == "dark"
    assert go(page, "drop-dead").record.moves[0] == json.loads(STORED["table/drop-dead"])["moves"][0]


def test_history_and_progress_are_whole(page):
    rows = go(page, "history").blocks("menu")[0]["controls"]
    assert [int(row["value"]) for row in rows] == FINISHED
    assert go(page).controls["daily"]["value"] == "1 day"
    assert go(page, "progress").wait(200).blocks("meter")[0]["value"] == sum(FINISHED)
    assert page.stored("aside/") == {}


def test_an_export_today_holds_every_game_as_that_release_exported_it(page):
    today, then = games_in(export(page)), games_in(EXPORT)
    assert len(then) == 6
    assert {name: {key: today[name][key] for key in game} for name, game in then.items()} == then


def test_the_database_gives_the_board_that_it_gave(server):
    fields = ("rank", "name", "score", "verified")
    assert server.rows(*fields) == [tuple(entry[field] for field in fields) for entry in SEEN["board"]]


def test_the_account_the_waiting_game_and_the_problem_are_there_without_a_network(server):
    words = go(OnlineTab(server, dict(STORED), network="down"), "week").words
    assert SEEN["name"] in words
    assert "1 game waiting to be sent" in words
    assert f"did not accept your game of {TOTALS['refused']}." in words


def test_the_waiting_game_is_sent_and_counts_as_verified(server):
    tab = OnlineTab(server, dict(STORED)).wait(1000)
    assert tab.stored("online/outbox/") == {}
    assert server.rows("name", "score") == [(SEEN["name"], max(TOTALS["verified"], TOTALS["waiting"]))]


def test_the_verified_game_goes_on_with_the_servers_dice_and_ends_verified(server):
    tab = OnlineTab(server, dict(STORED)).wait(1000).press("roll")
    assert [tab.faces[position] for position in (0, 2, 4)] == SEEN["next_throw"]
    total = tab.finish()
    assert tab.record.extra["verified"] is True
    assert server.rows("name", "score") == [(SEEN["name"], max(TOTALS["verified"], TOTALS["waiting"], total))]

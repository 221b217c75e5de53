"""Whatever a player was in the middle of when they left a release, they carry on with. midway.py set the scenes."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.app.driver import Page
from tests.app.play import export, finish_five_dice, go
from tests.released.make_fixtures import FIXTURES
from tests.released.midway import plays_on, reopened, table_as_seen
from tests.server.harness import Leaderboard

RELEASES = sorted(file.stem.removeprefix("midway-") for file in FIXTURES.glob("midway-*.json"))
IN_ROOMS = ["Five Dice room", "Drop Dead room"]


def midway(release):
    return json.loads((FIXTURES / f"midway-{release}.json").read_bytes())


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
def kept(release):
    return midway(release)


@pytest.fixture
def server(release, kept, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        database.executescript((FIXTURES / f"midway-{release}.sql").read_text("utf-8"))
    server = Leaderboard(f"sqlite:///{tmp_path}/old.db")
    server.now = kept["devices"][IN_ROOMS[0]]["now"]  # before it starts, which is when it forgets old rooms
    with server:
        yield server


def page_of(kept, name, server=None):
    return reopened(kept["devices"][name]["storage"], kept["devices"][name]["now"], server)


def moves_in(storage, *prefixes):
    return sorted(json.loads(text)["moves"] for key, text in storage.items() if key.startswith(prefixes))


@pytest.mark.parametrize(("release", "name"), [(one, name) for one in RELEASES for name in midway(one)["devices"]])
def test_the_table_is_as_it_was_left_and_play_goes_on(kept, name, request):
    then = kept["devices"][name]
    page = page_of(kept, name, request.getfixturevalue("server") if name.endswith("room") else None)
    exported = sorted(game["moves"] for game in json.loads(export(page))["games"] if game["moves"])
    assert exported == moves_in(then["storage"], "history/", "table/")
    assert table_as_seen(page) == then["table"]
    assert plays_on(page) == then["next"]
    assert page.stored("aside/") == {}
    assert moves_in(page.storage, "history/") == moves_in(then["storage"], "history/")


def test_coached_games_stay_coached_and_count_for_no_best(kept):
    page = page_of(kept, "coached")
    assert "Coached" in page.table["subtitle"]
    assert "Accuracy" in finish_five_dice(page).words
    assert go(page, "five-dice").table["best"] == "Best –"
    assert len(page.stored("history/")) == 2


def test_real_dice_keep_the_faces_that_were_typed(kept):
    page = page_of(kept, "real Drop Dead")
    plays_on(page)
    assert page.record.moves == ("roll 13466", "roll 22255", "roll 66643", "roll 61666")


def test_a_challenge_under_way_ends_against_its_sender(kept):
    assert "Ann" in json.dumps(finish_five_dice(page_of(kept, "challenged")).table["result"])


def test_a_challenge_link_deals_its_senders_dice(kept):
    page = Page(link=kept["links"]["challenge"])
    assert "Ann scored 333" in page.words
    assert page.press("roll").record.moves == ("roll 11123",)


def test_a_reply_link_meets_the_game_that_it_answers(kept):
    page = Page(kept["challenger"], now=kept["devices"]["challenged"]["now"], link=kept["links"]["reply"])
    assert "Bo" in page.words
    assert "333" in page.words
    assert len(page.stored("history/")) == 2


@pytest.mark.parametrize("name", IN_ROOMS)
def test_a_rooms_finished_game_is_listed_with_its_players_and_no_network(kept, name):
    storage = {key: text for key, text in kept["devices"][name]["storage"].items() if key.startswith("history/")}
    page = Page(storage, now=kept["devices"][name]["now"])
    assert "Bo" in go(page, "history").words or "Ann" in page.words

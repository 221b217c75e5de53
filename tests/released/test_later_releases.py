"""What each release after the first stored and exported opens whole, and so would this tree's if it were released."""

import json

import pytest

from dicecup import __version__
from tests.app.driver import Page
from tests.app.leaderboard.tab import OnlineTab
from tests.app.play import export, go, import_file
from tests.released.make_fixtures import FIXTURES, main, next_throws, totals_in
from tests.server.harness import Leaderboard

RELEASES = sorted(file.stem.removeprefix("seen-") for file in FIXTURES.glob("seen-*.json"))


@pytest.fixture(scope="module", params=[*RELEASES, pytest.param("next", marks=pytest.mark.slow)])
def kept(request, tmp_path_factory):
    """Gives the text of one of a release's files."""
    folder = FIXTURES
    if request.param == "next":
        folder = tmp_path_factory.mktemp("fixtures")
        main(folder, "next")
    return lambda name: (folder / f"{name}-{request.param}.json").read_text("utf-8")


def holds(today, then):
    """Whether nothing of an export has been lost or changed. Later versions may add keys."""
    if isinstance(then, dict):
        return all(key in today and holds(today[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(today) == len(then) and all(map(holds, today, then))
    return today == then


@pytest.mark.parametrize("way", ["storage", "storage, counted again", "export"])
def test_every_game_setting_and_total_is_there_and_play_goes_on(kept, way):
    seen, storage = json.loads(kept("seen")), json.loads(kept("storage"))
    if way == "storage, counted again":
        del storage["tally"]
    page = import_file(Page(now=seen["now"]), kept("export")) if way == "export" else Page(storage, now=seen["now"])

    today, then = json.loads(export(page)), json.loads(kept("export"))
    del then["settings"]["slot"]  # an import leaves the player at the table where they are
    assert holds(today, then)
    totals = totals_in(page.storage)
    assert set(totals.pop("achievements")) >= set(seen["totals"].pop("achievements"))
    assert totals.pop("best") >= seen["totals"].pop("best")  # daily challenges have joined it
    assert totals == seen["totals"]
    assert next_throws(page) == seen["next_throws"]


def test_the_account_and_its_waiting_game_are_there(kept, tmp_path):
    storage = json.loads(kept("storage"))
    name = json.loads(storage["online/account"])["name"]
    with Leaderboard(f"sqlite:///{tmp_path}/empty.db") as server:
        server.now = json.loads(kept("seen"))["now"]
        words = go(OnlineTab(server, storage, network="down"), "week").words
    assert name in words
    assert "1 game waiting to be sent" in words


def test_this_version_has_its_fixtures_and_nothing_writes_over_them():
    assert (FIXTURES / f"export-{__version__}.json").exists(), "Run python -m tests.released.make_fixtures"
    with pytest.raises(SystemExit, match=f"export-{__version__}.json.*Raise __version__ first"):
        main()

"""What release 1.0.0 stored and exported must open for ever."""

import json
from pathlib import Path

import pytest

from tests.app.driver import Page, at
from tests.app.play import go, import_file

FIXTURES = Path(__file__).parents[2] / "fixtures"
NEXT_DAY = at("2027-01-07 13:00")


@pytest.fixture(params=["storage", "storage, counted again", "export"])
def page(request):
    if request.param == "export":
        return import_file(Page(now=NEXT_DAY), (FIXTURES / "export-1.0.0.json").read_bytes())
    storage = json.loads((FIXTURES / "storage-1.0.0.json").read_bytes())
    if request.param != "storage":
        del storage["tally"]
    return Page(storage, now=NEXT_DAY)


def test_every_game_in_progress_goes_on_with_the_same_dice(page):
    for way, title, total, next_throw in [
        ("five-dice", "Turn 2/13", 18, "roll 222"),
        ("continue-daily", "Turn 1/13", 0, "roll 55262"),
        ("continue-shared", "Turn 2/13", 12, "roll 23115"),
        ("continue-retry", "Turn 10/13", 32, "roll 51255"),
        ("drop-dead", "Round 1", 10, "roll 5324"),
    ]:
        table = go(page, way).table
        assert (table["title"], table["total"] if "total" in table else table["turn"]["points"]) == (title, total)
        assert page.press("roll").record.moves[-1] == next_throw


def test_every_finished_game_is_listed_and_nothing_new_is_set_aside(page):
    rows = go(page, "history").blocks("menu")[0]["controls"]
    assert [(row["label"], row.get("value") or row["detail"].partition(" · ")[2]) for row in rows] == [
        ("Friend’s dice", "50"),
        ("Drop Dead", "Player 1 and Player 3 win"),
        ("Drop Dead", "Zoë 🎲 and Player 3 win"),
        ("Drop Dead", "Zoë 🎲 wins"),
        ("Real dice", "333"),
        ("Practice, 6 Jan", "69"),
        ("Daily, 6 Jan", "69"),
        ("Practice", "46"),
        ("Friend’s dice", "50"),
        ("Practice", "51"),
        ("Five Dice", "50"),
    ]
    assert [json.loads(entry)["text"] for entry in page.stored("aside/").values()] == ['{"format":2}']


def test_progress_is_as_it_was(page):
    assert go(page).controls["daily"]["value"] == "1 day"
    assert go(page, "progress").wait(200).blocks("meter")[0]["value"] == 50 + 69
    earned = [badge["title"] for badge in page.blocks("badges")[0]["items"] if badge["earned"]]
    assert earned == ["First card", "Dice of the day", "Outlived", "Last one standing"]
    lost, faces = (chart["values"] for chart in page.blocks("chart"))
    assert lost == pytest.approx([184.03, 184.03, 180.67, 184.03], abs=0.1)  # not the two with real dice
    assert faces == [33, 37, 32, 33, 34, 35]


def test_settings_and_setup_are_as_they_were(page):
    assert (page.frame["theme"], page.frame["sound"]["pressed"]) == ("dark", False)
    assert go(page, "drop-dead").controls["speed"]["label"] == "Speed: Fast"
    record = go(page, "new", "yes", "start").record
    assert record.players == ("Zoë 🎲", "Computer", "Player 3", "Player 4")
    assert record.options == {"knockout": "floor", "floor_step": 30, "banking": "stake", "poison": 3, "teams": True}
    assert record.extra["bots"] == [None, "bold", None, None]

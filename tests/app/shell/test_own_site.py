"""The page on a site that has its owner's name, and only some of the games."""

import json
import random

import pytest

from dicecup.app.kit.site import OUR_NAME
from dicecup.app.kit.words import call_the_site
from tests.app.driver import Page, parts
from tests.app.play import export, finish_drop_dead, finish_five_dice, go, import_file

TITLES = {"five-dice": "Five Dice", "drop-dead": "Drop Dead", "yatzy": "Yatzy"}


@pytest.fixture(autouse=True)
def _our_name_afterwards():
    yield
    call_the_site(OUR_NAME)


def on_a_site_of(game, storage=None, **more):
    return Page(storage, site={"name": "Corner {Shop}", "games": [game], "operator": "The Shop"}, **more)


@pytest.mark.parametrize("game", TITLES)
def test_no_screen_names_the_product_or_another_game(game):
    page, chance, pressed, seen = on_a_site_of(game), random.Random(1), {}, ""
    assert page.frame["game"] == game
    for step in range(500):
        if step % 12 == 0:
            page.reload().press("menu")
        offered = [part for part in parts(page.panel or page.view) if part.get("enabled") and "most_bytes" not in part]
        control = chance.choices(offered, [1 / (1 + pressed.get(each["id"], 0)) ** 2 for each in offered])[0]
        pressed[control["id"]] = pressed.get(control["id"], 0) + 1
        page.tap(control["id"], chance.choice(control.get("options", [["3"]]))[0]).wait(400)
        seen += json.dumps(page.view)
    assert "Corner {Shop}" in seen
    assert {"help", "settings", "progress"} <= pressed.keys()
    assert [name for name in (OUR_NAME, *TITLES.values()) if name in seen + "".join(page.said)] == [TITLES[game]]


@pytest.mark.parametrize("link", ["five-dice", "daily", "daily=2027-01-05", "dice=AAAA", "drop-dead", "table=AAAA"])
def test_a_link_to_another_game_says_so(link):
    page = on_a_site_of("yatzy", link=link)
    assert (page.frame["game"], page.notice) == ("yatzy", "That link is for a game that this site does not offer.")


def test_other_games_saves_are_kept_out_of_sight_and_exports_pass_between_sites():
    before = finish_drop_dead(go(finish_five_dice(Page()).press("again", "roll"), "drop-dead", "start"))
    games = json.loads(export(before))["games"]
    page = on_a_site_of("yatzy", before.storage)
    assert "Finish a game, and it is kept here." in go(page, "history").words
    backup = export(page)
    assert page.told("download")[-1]["name"] == "corner-shop-2027-01-06.json"
    assert json.loads(export(import_file(Page(), backup)))["games"] == games
    assert go(Page(page.storage), "five-dice").table["title"] == "Turn 1/13"

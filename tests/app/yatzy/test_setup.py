import pytest

from tests.app.driver import Page
from tests.app.play import export, go, import_file


@pytest.fixture
def page():
    return Page(link="yatzy")


def test_it_opens_ready_for_one_person_and_one_computer_on_the_classic_card(page):
    record = page.press("start").record
    assert (record.players, record.extra["bots"]) == (("Player 1", "Computer"), [None, "steady"])
    assert record.options == {"card": "classic"}


def test_one_to_eight_play(page):
    assert not page.press("remove-1").can("remove-0")
    assert "first" not in page.controls
    assert not page.wait(1000).press(*["add-player"] * 7).can("add-player")
    assert len(page.press("start").table["seats"]) == 8


def test_the_card_and_the_computers_are_remembered_apart_from_drop_deads(page):
    page.press("card-nordic").press("seat-1", value="novice").press("name-0", value="Ann").reload()
    assert "Novice grabs" in page.words
    assert go(page, "drop-dead").controls["name-0"]["typed"] == ""
    record = go(import_file(Page(), export(page)), "yatzy").press("start").record
    assert (record.players[0], record.extra["bots"], record.options) == ("Ann", [None, "novice"], {"card": "nordic"})


def test_players_must_be_told_apart(page):
    page.press("name-0", value="Sam").press("name-1", value="sam")
    assert (page.table["problem"], page.can("start")) == ("Two players are named Sam. Add an initial to one.", False)

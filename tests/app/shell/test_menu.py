"""The menu stays short, and one place starts a game of any sort."""

import pytest

from tests.app.driver import Page
from tests.app.play import go, set_up
from tests.app.yatzy.pads import enter, scorepad


def ids(page, block=-1):
    return [each["id"] for each in page.blocks("menu")[block]["controls"]]


def test_the_menu_has_seven_entries_however_much_is_waiting():
    page = Page(leaderboard="https://scores.example", iosApp=True)
    go(go(page, "coached", "roll"), "daily", "daily-play", "roll")
    go(enter(scorepad(page, "Ann", "Bo"), ones=3), "five-dice")
    go(page.event("app", install="prompt", update=True))
    assert ids(page, 0) == ["five-dice", "drop-dead", "yatzy"]
    assert ids(page) == ["ways", "daily", "week", "together", "progress", "help", "settings"]
    assert page.controls["ways"]["detail"].startswith("Or continue: Daily")
    assert page.controls["settings"]["value"] == "Update · Install · Bring my games"
    assert ids(go(page, "ways")) == ["continue-daily", "continue-retry", "continue-yatzy-real"]
    assert ids(go(page, "settings"), 0) == ["update", "install", "bring"]


def test_history_and_drills_are_under_progress(page):
    assert ids(go(page, "progress"), 0) == ["history", "drills", "your-table"]


@pytest.mark.parametrize(
    ("game", "ways"),
    [
        ("five-dice", ["new", "coached", "real", "friends"]),
        ("drop-dead", ["new", "real", "friends"]),
        ("yatzy", ["new", "real", "friends"]),
    ],
)
def test_every_game_starts_the_same_way_from_any_table(game, ways):
    page = Page(leaderboard="https://scores.example")
    assert ids(go(page, f"ways-{game}")) == ways
    assert page.press("new").frame["game"] == game
    assert go(page, "ways").controls[f"ways-{game}"]["pressed"]
    assert ids(go(Page(), f"ways-{game}")) == ways[:-1]


def test_real_dice_are_switched_on_and_off_by_the_sort_of_game_that_is_picked(page):
    assert go(page, "ways-drop-dead", "real", "start").frame["real_dice"]
    assert not go(page, "new", "start").frame["real_dice"]


def test_keeping_a_game_keeps_its_setup(page):
    set_up(page).press("start", "roll")
    go(page, "real", "no", "close")
    assert page.record.moves
    assert "true" not in page.storage["setup"].partition('"real_dice"')[2][:6]

"""Yatzy at one table."""

from tests.app.driver import Page


def test_the_setup_opens_ready_and_a_game_against_a_computer_ends_on_the_podium():
    page = Page(link="yatzy").press("start")
    for _ in range(13):
        page.press("roll")
        page.press(next(box["id"] for box in page.table["boxes"] if box["enabled"])).wait(6000)
    assert page.table["result"]["winner"]
    assert len(page.stored("history/")) == 1

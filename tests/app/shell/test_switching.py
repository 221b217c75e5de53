from tests.app.driver import Page
from tests.app.play import finish_five_dice, go, set_up


def test_switching_keeps_both_games_also_over_a_reload(page):
    five_dice = page.press("roll", "die-2").table
    drop_dead = set_up(page).press("start").rig("13466").press("roll").wait(100).table
    assert page.reload().wait(100).table == drop_dead
    assert go(page, "five-dice").table == five_dice
    assert page.event("link", link="drop-dead").wait(100).table == drop_dead
    assert page.reload("five-dice").table == five_dice


def test_abandoning_asks_first(page):
    before = page.press("roll").record
    assert go(page, "new").panel["title"].startswith("Abandon")
    assert page.press("no").record == before
    assert go(page, "new", "yes").record.moves == ()
    assert page.stored("history/") == {}


def test_a_game_not_yet_begun_is_replaced_without_a_question(page):
    assert go(page, "new").panel is None


def test_a_new_game_over_the_daily_loses_neither_it_nor_the_hidden_game(page):
    ranked = page.press("roll", "box-chance").record
    daily = go(page, "daily", "daily-play", "roll").record
    assert (go(page, "new").record, page.panel) == (ranked, None)
    assert page.notice.startswith("This game was waiting.")
    assert go(page, "continue-daily").record == daily
    assert "Five Dice, Turn 2/13" in go(go(page, "new"), "new").words


def test_play_again_after_a_challenge_returns_to_the_game_in_progress(page):
    before = page.press("roll").record
    assert finish_five_dice(go(page, "daily", "daily-play")).press("again").record == before


def test_installing_is_offered_once_after_a_second_game():
    page = Page().event("app", install="prompt", update=False)
    assert not finish_five_dice(page).can("notice-install")
    assert finish_five_dice(page.press("again")).press("notice-install").told("install")
    assert not finish_five_dice(page.press("again")).can("notice-install")


def test_an_update_waits_for_the_end_of_the_game(page):
    assert page.press("roll").event("app", install=None, update=True).notice is None
    assert finish_five_dice(page).press("notice-update").told("update")

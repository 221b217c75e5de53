from dicecup.progress.weeks import DAY
from tests.app.driver import ADDRESS, Page, at
from tests.app.play import finish_five_dice, go, shared_link


def figures(page):
    return {caption: value for block in go(page, "daily").blocks("figures") for value, caption in block["items"]}


def play_today(page):
    return finish_five_dice(go(page, "daily", "daily-play"))


def first_throw(now):
    return Page(now=at(now), link="daily").press("roll").record.moves[0]


def test_everyone_gets_the_same_dice_on_a_utc_date():
    assert first_throw("2027-01-06 00:00") == first_throw("2027-01-06 23:59:59") == "roll 15654"
    assert first_throw("2027-01-07 00:00") == "roll 24435"


def test_the_first_attempt_counts_and_later_ones_are_practice(page):
    assert "Perfect play" not in figures(page)
    total = play_today(page).table["total"]
    assert (page.table["result"]["earned"], page.table["result"]["standing"]) == (f"+{total} XP", "Level 1")
    assert page.table["result"]["lines"][-1] == "Perfect play scored 278 with these dice"
    assert page.table["best"] == "Best –"
    go(page, "daily", "daily-play").rig("66666")
    assert finish_five_dice(page).table["result"]["standing"] == "Practice: not ranked"
    assert figures(page) == {"Your score": str(total), "Perfect play": "278", "Streak": "1 day", "Longest": "1 day"}
    assert "No ranked game yet" in go(page, "week").words


def test_an_attempt_that_has_seen_a_die_cannot_be_started_afresh(page):
    begun = go(page, "daily", "daily-play", "roll").record
    assert go(go(page, "five-dice").reload(), "daily", "daily-play").record == begun
    assert page.reload("daily").record == begun


def test_a_hint_uses_up_the_first_attempt_and_says_so(page):
    assert "streak" in go(page, "daily", "daily-play", "roll", "hint").words
    finish_five_dice(page.press("yes"))
    assert play_today(page).table["result"]["standing"] == "Practice: not ranked"
    assert figures(page)["Streak"] == "0 days"


def test_a_game_that_runs_past_midnight_counts_for_the_day_it_began():
    page = Page(now=at("2026-12-31 23:59:59"), link="daily").press("roll").wait(5000)
    assert finish_five_dice(page.reload()).record.extra["day"] == "2026-12-31"
    assert figures(page) == {"Streak": "1 day", "Longest": "1 day"}
    assert figures(play_today(page))["Streak"] == "2 days"


def test_a_challenge_left_unthrown_gives_way_to_todays(page):
    go(page, "daily", "daily-play").wait(2 * DAY).reload()
    assert page.press("roll").record.extra["day"] == "2027-01-08"


def test_a_streak_lasts_through_the_next_day_and_a_week_is_an_achievement(page):
    for _ in range(7):
        play_today(page.wait(DAY))
    assert "Seven days running" in page.table["result"]["unlocked"]
    assert figures(page.wait(DAY)) == {"Streak": "7 days", "Longest": "7 days"}
    assert figures(page.wait(DAY)) == {"Streak": "0 days", "Longest": "7 days"}


def test_the_result_to_share_gives_no_dice_away(page):
    total = play_today(page).table["total"]
    assert shared_link(page) == "daily"
    assert go(page, "daily", "send").notice == "Copied."
    assert (
        page.told("share")[0]["text"] == f"Dicecup daily, 2027-01-06\n{total} points · streak of 1 day\n{ADDRESS}#daily"
    )

import json

import pytest

from dicecup.progress.weeks import DAY
from tests.app.driver import ADDRESS, Page, at
from tests.app.play import GREAT_GAME, export, finish_five_dice, go, import_file, shared_link

HOUR = DAY // 24


def figures(page):
    blocks = go(page, "daily").blocks("figures")
    page.press("close")
    return {caption: value for block in blocks for value, caption in block["items"]}


def play_today(page):
    return finish_five_dice(go(page, "daily", "daily-play"))


def first_throw(now, hours=0, link="daily"):
    return Page(now=at(now), link=link, zone={"offset": hours * HOUR}).press("roll").record.moves[0]


def in_los_angeles(local, storage=None, link=""):
    return Page(storage, now=at(local) + 8 * HOUR, link=link, zone={"offset": -8 * HOUR})


def as_stored_by_an_earlier_release(storage):
    """The finished games, without their dates."""
    games = {key: json.loads(text) for key, text in storage.items() if key.startswith("history/")}
    return {key: json.dumps(game | {"finished_on": None}) for key, game in games.items()}


def in_spring(winter_hours, change):
    return {"offset": winter_hours * HOUR, "changes": [{"at": at(change), "offset": (winter_hours + 1) * HOUR}]}


def history_rows(page):
    return [(row["label"], row["detail"]) for row in go(page, "history").blocks("menu")[0]["controls"]]


def delete_latest(page):
    go(page, "history", "deleting")
    return page.press(next(name for name in page.controls if name.startswith("delete-")), "yes", "close")


def offers(page):
    return [(offer["text"], offer["detail"], offer["state"]) for offer in page.table["offers"]]


def test_everyone_gets_the_same_dice_on_their_own_date():
    assert first_throw("2027-01-06 00:00") == first_throw("2027-01-06 23:59:59") == "roll 15654"
    assert first_throw("2027-01-07 00:00") == "roll 24435"
    assert first_throw("2027-01-07 07:59", hours=-8) == first_throw("2027-01-05 11:00", hours=13) == "roll 15654"


def test_the_first_attempt_counts_and_later_ones_are_practice(page):
    assert "Perfect play" not in figures(page)
    total = play_today(page).table["total"]
    assert page.table["result"]["level"]["label"] == f"+{total} XP · Level 1"
    assert page.table["result"]["standing"] == "1-day streak"
    assert page.table["result"]["lines"][-1].endswith("Perfect play scored 278")
    assert page.table["best"] == "Best 69"
    go(page, "daily", "daily-play").rig("66666")
    assert finish_five_dice(page).table["result"]["standing"] == "Practice, 6 Jan: not ranked"
    assert figures(page) == {"Your score": str(total), "Perfect play": "278", "Streak": "1 day", "Longest": "1 day"}
    assert [row[-1] for row in go(page, "week").blocks("grid")[0]["rows"]] == ["69"]


def test_an_attempt_that_has_seen_a_die_cannot_be_started_afresh(page):
    begun = go(page, "daily", "daily-play", "roll").record
    assert go(go(page, "five-dice").reload(), "daily", "daily-play").record == begun
    assert page.reload("daily").record == begun


def test_a_hint_uses_up_the_first_attempt_and_says_so(page):
    assert "not count for 6 Jan or your streak" in go(page, "daily", "daily-play", "roll", "hint").words
    words = go(finish_five_dice(page.press("yes")), "daily").words
    assert "today does not count" in words
    assert "first attempt counts" not in words
    assert play_today(page).table["result"]["standing"] == "Practice, 6 Jan: not ranked"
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


def test_the_share_names_its_date_and_grades_each_turn_without_its_dice(page):
    go(page, "daily", "daily-play")
    finish_five_dice(page, GREAT_GAME)
    assert shared_link(page) == "daily=2027-01-06"
    assert go(page, "daily", "daily-share", "send").notice == "Copied."
    title, score, *grid, link = page.told("share")[0]["text"].split("\n")
    assert (title, score) == ("Dicecup daily, 6 Jan 2027", "333 points · streak of 1 day")
    assert link == f"{ADDRESS}#daily=2027-01-06"
    # Scoring three ones at once wastes two throws; a long run and the last five sixes cannot be bettered.
    assert [len(row) for row in grid] == [7, 6]
    assert (grid[0][0] != "🟩", grid[1][3], grid[1][5]) == (True, "🟩", "🟩")


def test_practice_shares_the_counted_attempt_and_never_the_dice(page):
    message = play_today(page).press("share").blocks("copyable")
    assert finish_five_dice(go(page, "daily", "daily-play"), GREAT_GAME).press("share").blocks("copyable") == message


def test_yesterdays_game_names_its_day_everywhere_and_offers_todays():
    page = Page(now=at("2027-01-06 23:50"), link="daily").press("roll")
    assert "offers" not in page.table
    assert (page.wait(HOUR).table["subtitle"], offers(page)[0][0]) == ("Daily, 6 Jan", "Today’s dice")
    assert "Daily, 6 Jan" in page.press("offer-daily").words
    result = finish_five_dice(page.press("no")).table["result"]
    assert (page.table["subtitle"], result["next"]["label"]) == ("Daily, 6 Jan", "Today’s dice")
    assert page.press("offer-daily").table["subtitle"] == "Daily, 7 Jan"


def test_opened_before_midnight_and_first_rolled_after_it_deals_the_new_day():
    awake, asleep = (Page(now=at("2027-01-06 23:59"), link="daily") for _ in range(2))
    assert awake.wait(11 * 60_000).table["subtitle"] == "Daily, 7 Jan"
    asleep.now += 11 * 60_000  # no timer runs
    assert awake.press("roll").record.moves == asleep.press("roll").record.moves == ("roll 24435",)


def test_an_open_sheet_turns_over_at_midnight():
    page = go(play_today(Page(now=at("2027-01-06 23:57"))), "daily")
    assert page.controls["daily-play"]["label"] == "Practise these dice"
    assert page.wait(3 * 60_000).blocks("card")[0]["title"] == "7 Jan 2027"
    assert page.controls["daily-play"]["label"] == "Play today’s dice"


def test_monday_morning_and_tuesday_evening_in_los_angeles_make_a_streak_and_dates_agree():
    monday = play_today(in_los_angeles("2027-01-04 08:00"))
    tuesday = play_today(in_los_angeles("2027-01-05 20:00", monday.storage))
    assert (tuesday.table["subtitle"], figures(tuesday)["Streak"]) == ("Daily, 5 Jan", "2 days")
    finish_five_dice(tuesday.press("again"))
    rows = go(tuesday, "history").blocks("menu")[0]["controls"]
    assert [row["detail"] for row in rows] == ["5 Jan 2027", "5 Jan 2027", "4 Jan 2027"]
    assert go(tuesday, "week").blocks("grid")[0]["rows"][0][1] == "5 Jan 2027"


def test_a_streak_that_was_stored_by_utc_dates_goes_on():
    storage = {}
    for morning in ("2027-01-03", "2027-01-04"):  # 07:00 in Auckland, on the day after
        play_today(Page(storage, now=at(f"{morning} 18:00")))
    auckland = Page(as_stored_by_an_earlier_release(storage), now=at("2027-01-05 18:00"), zone={"offset": 13 * HOUR})
    assert figures(auckland)["Streak"] == "2 days"
    assert (figures(play_today(auckland))["Streak"], figures(auckland)["Longest"]) == ("3 days", "3 days")


def test_a_link_with_a_date_deals_that_day_unless_it_has_yet_to_come():
    assert first_throw("2027-01-09 12:00", link="daily=2027-01-06") == "roll 15654"
    assert Page(link="daily=2027-01-05").table["subtitle"] == "Practice, 5 Jan"
    assert Page(link="daily=2027-01-06").table["subtitle"] == "Daily, 6 Jan"
    for link, words in [("daily=2027-01-07", "It is not 7 Jan here yet."), ("daily=2027-02-30", "is damaged")]:
        page = Page(link=link)
        assert page.table["subtitle"] == "Daily, 6 Jan"
        assert words in page.notice


def test_the_calendar_shows_past_days_and_any_is_practice(page):
    total = play_today(page).table["total"]
    days = go(page.wait(DAY), "daily").blocks("calendar")[0]["days"]
    assert [(day["value"], day["enabled"]) for day in days[4:8]] == [
        ("", True),
        (str(total), True),
        ("", True),
        ("", False),
    ]
    assert not page.can("month-later")
    result = finish_five_dice(page.press("month-earlier", "day-2026-12-25")).table["result"]
    assert (result["standing"], "level" in result) == ("Practice, 25 Dec: not ranked", False)
    assert page.record.moves[0] == first_throw("2026-12-25 12:00")
    assert figures(page) == {"Streak": "1 day", "Longest": "1 day"}


def test_a_returning_player_meets_todays_dice_and_their_streak(page):
    play_today(page)
    assert page.table["stale_at"] == at("2027-01-07 00:00")
    after_the_daily = Page(dict(page.storage), now=page.now + DAY)
    assert (after_the_daily.table["subtitle"], after_the_daily.table["total"]) == ("Daily, 7 Jan", 0)
    assert "streak of 1 day" in after_the_daily.table["status"]["detail"]

    finish_five_dice(page.press("again"))
    assert "result" in page.wait(HOUR).reload().table
    after_a_game = Page(page.storage, now=page.now + DAY)
    assert (after_a_game.table["title"], len(page.stored("history/"))) == ("Turn 1/13", 2)
    assert offers(after_a_game)[0] == ("Today’s dice", "1-day streak", "due")


def test_a_result_outlasts_the_midnight_just_after_it_and_a_game_in_progress_any_number():
    page = finish_five_dice(Page(now=at("2027-01-06 23:58")))
    assert "result" in page.wait(HOUR // 2).reload().table
    begun = page.press("again", "roll").record
    assert page.wait(9 * DAY).reload().record == begun


def test_an_app_left_open_on_a_journey_follows_the_new_date():
    page = Page(now=at("2027-01-06 20:00"), link="daily")
    assert page.event("visible", visible=True, zone={"offset": 9 * HOUR}).table["subtitle"] == "Daily, 7 Jan"


@pytest.mark.parametrize("stored_by", ["this release", "an earlier one"])
def test_neither_the_clocks_changing_nor_a_journey_revives_a_streak_or_moves_a_date(stored_by):
    los_angeles, storage = in_spring(-8, "2027-03-14 10:00"), {}
    for evening in ("2027-03-12 07:30", "2027-03-13 07:30"):  # 23:30 on 11 and 12 March
        play_today(Page(storage, now=at(evening), zone=los_angeles))
    if stored_by == "an earlier one":
        storage = as_stored_by_an_earlier_release(storage)
    for zone in (los_angeles, {"offset": 1 * HOUR}):
        page = Page(storage, now=at("2027-03-14 19:00"), zone=zone)
        assert figures(page) == {"Streak": "0 days", "Longest": "2 days"}
        assert history_rows(page) == [("Daily, 12 Mar", "12 Mar 2027"), ("Daily, 11 Mar", "11 Mar 2027")]


def test_the_day_on_which_the_clocks_go_forward_has_23_hours():
    page = Page(now=at("2027-03-14 05:30"), zone=in_spring(-5, "2027-03-14 07:00"), link="daily")
    assert "New dice in 22 h 30 min" in go(page, "daily").words
    assert page.press("close").wait(22 * HOUR + HOUR // 2 - 1).table["subtitle"] == "Daily, 14 Mar"
    assert page.wait(1).table["subtitle"] == "Daily, 15 Mar"


@pytest.mark.parametrize("played", ["here", "elsewhere", "by an earlier release"])
def test_a_deleted_dailys_dice_stay_seen(played):
    page = play_today(Page())
    if played == "elsewhere":
        page = import_file(Page(), export(page))
    elif played == "by an earlier release":
        page = Page(as_stored_by_an_earlier_release(page.storage))
    words = go(delete_latest(page).reload(), "daily").words
    assert "You have seen today’s dice already" in words
    assert "hint" not in words
    result = finish_five_dice(page.press("daily-play")).table["result"]
    assert (result["headline"], "level" in result, page.table["best"]) == ("Final score", False, "Best –")


def test_of_two_first_attempts_only_the_earlier_is_shown_as_counted():
    earlier, later = play_today(Page()), Page(now=at("2027-01-06 13:00"))
    finish_five_dice(go(later, "daily", "daily-play"), GREAT_GAME)
    import_file(later, export(earlier))
    assert (later.table["best"], "level" in later.table["result"]) == (f"Best {earlier.table['total']}", False)
    assert [title for title, _ in history_rows(later)] == ["Practice, 6 Jan", "Daily, 6 Jan"]


def test_an_earlier_attempt_that_is_finished_later_says_what_it_replaces_and_claims_no_gain():
    earlier, later = Page(link="daily").press("roll", "box-chance"), Page(now=at("2027-01-06 13:00"))
    finish_five_dice(go(later, "daily", "daily-play"), GREAT_GAME)
    result = finish_five_dice(import_file(later, export(earlier)).event("link", link="daily")).table["result"]
    assert (result["headline"], result["level"]["label"]) == ("Your score for 6 Jan", "Level 1")
    assert result["level"]["value"] == later.table["total"]
    assert "This attempt began first, so it replaces your other one." in result["lines"]


def test_games_dated_2099_do_not_crowd_out_this_week():
    page = Page(now=at("2099-01-06 12:00"))
    for _ in range(9):
        finish_five_dice(page).press("again").wait(7 * DAY)
    today = finish_five_dice(Page(page.storage))
    assert go(today, "week").blocks("grid")[0]["rows"] == [["1", "6 Jan 2027", str(today.table["total"])]]

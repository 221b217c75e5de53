"""The History and Progress screens, and the tally behind them."""

import pytest

from dicecup.progress.weeks import WEEK
from tests.app.driver import NOON, Page
from tests.app.play import GREAT_GAME, export, finish_five_dice, games_in_history, go, import_file, progress
from tests.progress.games import careless, five_dice, history


def rows(page):
    return [name.replace("game-", "history/", 1) for name in page.controls if name.startswith("game-")]


def games(count):
    return history(careless(number, NOON - 1000 + number) for number in range(count))


@pytest.mark.parametrize(("count", "pages"), [(0, [0]), (20, [20]), (21, [20, 21]), (45, [20, 40, 45])])
def test_history_comes_twenty_at_a_time_newest_first(count, pages):
    page = go(Page(games(count)), "history")
    seen = [len(rows(page))]
    while page.can("older"):
        seen.append(len(rows(page.press("older"))))
    assert seen == pages
    assert rows(page) == list(page.stored("history/"))[::-1]


def test_a_double_tap_on_older_lists_no_game_twice():
    page = go(Page(games(45)), "history")
    page.delays["read"] = 50
    assert len(rows(page.press("older").tap("older").wait(100))) == 40


def test_a_launch_reads_no_history():
    page = Page(games(3))
    page.effects.clear()
    assert page.reload().wait(60_000).told("read") == []
    assert games_in_history(page) == "3"


def test_progress_shows_level_figures_and_points_lost(page):
    finish_five_dice(page, GREAT_GAME).press("again")
    finish_five_dice(page, ("11223", *GREAT_GAME[1:]))
    assert page.table["result"]["unlocked"] == ["Level 2"]
    lost = -float(page.press("review").blocks("figures")[0]["items"][2][0].replace("−", "-"))
    go(page, "progress").wait(200)
    assert page.blocks("meter")[0]["caption"] == "630 XP · 870 to go"
    assert [value for value, _ in page.blocks("figures")[0]["items"]] == ["2", "333", "315.0", "50%"]
    points_lost, faces = page.blocks("chart")
    assert points_lost["values"][1] == pytest.approx(lost, abs=0.06)
    assert sum(faces["values"]) == 2 * 13 * 5


def test_without_a_server_the_week_lists_ones_own_best():
    page = Page(history([five_dice(GREAT_GAME, NOON - WEEK), careless(1), careless(2, NOON + 1, hinted=True)]))
    this_week, last_week = go(page, "week").blocks("grid")
    assert this_week["rows"] == [["1", "6 Jan 2027", str(careless(1).state.total)]]
    assert last_week["rows"] == [["1", "30 Dec 2026", "333"]]


@pytest.mark.parametrize("damage", [lambda text: "", lambda text: text.replace('"best":', '"best":9')])
def test_a_damaged_tally_is_counted_again(page, damage):
    before = progress(finish_five_dice(finish_five_dice(page).press("again")))
    page.storage["tally"] = damage(page.storage["tally"])
    assert progress(page.reload()) == before


def test_a_game_that_finishes_during_a_recount_counts_once():
    page = Page(games(3))
    del page.storage["tally"]
    page.delays["read"] = 60_000
    assert finish_five_dice(page.reload()).table["result"]["unlocked"] == []
    page.delays.clear()
    assert progress(page.wait(60_000)) == progress(Page(page.stored("history/")))


def test_a_history_that_cannot_be_read_is_not_taken_for_an_empty_one():
    page = Page(games(3))
    backup, read = export(page), page.answers["read"]
    del page.storage["tally"]
    page.answers["read"] = lambda effect: None
    finish_five_dice(page.reload())
    assert "could not be read" in go(page, "history").words + str(page.notice)
    assert "could not be read" in go(page.wait(20_000), "settings", "export").words
    assert "could not be read" in import_file(page.wait(20_000), backup).notice
    assert len(page.told("download")) == 1
    page.answers["read"] = read
    assert games_in_history(page.wait(5000)) == "4"


def test_a_damaged_game_brought_back_from_a_backup_counts_once():
    page = Page(games(3))
    backup, before = export(page), progress(page)
    page.storage[min(page.stored("history/"))] = "{"
    assert len(rows(go(page, "history"))) == 2
    assert import_file(page, backup).notice == "Imported 1 game."
    assert progress(page) == before


def test_history_dates_are_the_players_own():
    page = Page(games(1), zone={"offset": -13 * 60 * 60 * 1000})
    assert go(page, "history").blocks("menu")[0]["controls"][0]["detail"] == "5 Jan 2027"


def test_an_import_that_does_not_fit_is_refused_and_saving_goes_on():
    page, backup = Page(games(1)), export(Page(games(300)))
    quota = sum(map(len, page.storage.values())) + 100_000
    page.answers["has-stored"] = lambda effect: sum(map(len, page.storage.values())) <= quota
    before = progress(page), page.stored("history/")
    assert import_file(page, backup).notice == (
        "backup.json was not imported. This browser’s storage has no room for these games. Nothing has changed."
    )
    assert (progress(page), page.stored("history/"), page.stored("spare")) == (*before, {})
    assert import_file(page, export(Page(games(3)))).notice == "Imported 2 games."

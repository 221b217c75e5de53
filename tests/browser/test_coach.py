"""The coach in the page: hints, the review, drills, habits, and what levels unlock."""

import re

from playwright.sync_api import expect

from sitebuild.browser_saves import write_saves
from sitebuild.chromium import wait_for_mark
from tests.browser import saves
from tests.browser.hosts import roll
from tests.browser.player import barrier, control, expect_dice, expect_said, panel, press, way_to
from tests.browser.saves import SLOPPY, SLOPPY_TOTAL


def test_the_first_hint_warns_then_points_at_the_dice_and_makes_the_game_practice(rig):
    page = rig(saves.five_dice(["roll 33516", "hold 5"]))
    press(page, "Hint")
    expect(panel(page, "Ask the coach?")).to_contain_text("practice")
    press(page, "Play on unaided")
    barrier(page)
    assert "hinted" not in saves.record(page).extra
    press(page, "Hint", "Hint anyway")
    expect(page.get_by_role("region", name="Dice")).to_contain_text(re.compile("Hold 3 3 .*% against"))
    dice = page.get_by_role("button", name=re.compile("^Die"))
    expect(dice).to_have_text(["keep", "keep", "", "", "let go"])
    expect_said(page, "Hold 3 3")
    press(page, "Hint, apply it")
    expect(dice).to_have_text(["HELD", "HELD", "", "", ""])
    expect(page.get_by_text("Practice", exact=True)).to_be_visible()
    assert saves.record(page).extra["hinted"]


def test_the_review_adds_up_and_try_it_again_costs_no_game(rig):
    page = rig(saves.five_dice(SLOPPY[:-1]))
    press(page, "Chance", "Review")
    review = panel(page, "Review")
    figures = review.locator(".figures dd")
    expect(figures).to_have_count(4)
    par, luck, lost, score = (float(text.replace("−", "-")) for text in figures.all_inner_texts())
    assert (par, round(par + luck + lost, 1), score) == (245.9, SLOPPY_TOTAL, SLOPPY_TOTAL)
    expect(review.get_by_role("img", name="Expected total after each turn")).to_be_visible()
    expect(review.get_by_role("button", name="Try it again")).to_have_count(3)
    press(page, "Close", "Play again")
    mine = roll(page)
    press(page, *way_to("History"), "Five Dice", "Try it again")
    again = panel(page, "Try it again")
    expect(again.get_by_role("button", name="Die 5 showing 6")).to_be_visible()
    expect(again).not_to_contain_text("Better")
    press(page, "Die 5", "Throw 4 dice")
    expect(again).to_contain_text(re.compile("Your move.*Better.*against"))
    press(page, "Play on from here")
    expect_dice(page, "12346")
    expect(page.get_by_text("Practice", exact=True)).to_be_visible()
    press(page, "Menu", "Five Dice")
    expect_dice(page, mine)


def test_an_unlocked_felt_and_dice_change_the_table(rig):
    best_games = [saves.finished(saves.turns(saves.TOP_SCORE), minute) for minute in range(4)]
    page = rig({key: text for game in best_games for key, text in game.items()} | saves.five_dice(["roll 33516"]))
    colours = "die => ['--felt', '--pip'].map((name) => getComputedStyle(die).getPropertyValue(name))"
    felt, pips = control(page, "die-1").evaluate(colours)
    press(page, "Menu", "Progress", "Your table", "Midnight felt", "Ice dice")
    expect(control(page, "cup-ebony")).to_be_disabled()
    press(page, "Close")
    new_felt, new_pips = control(page, "die-1").evaluate(colours)
    assert new_felt != felt
    assert new_pips != pips


def test_habits_drills_and_a_coached_game_work_offline_though_never_used_before(page, host):
    page.goto(host.url + "licences.txt")
    write_saves(page, saves.finished(SLOPPY))
    page.goto(host.url)
    wait_for_mark(page, "offline-ready")
    host.spoil("", "drop")
    page.context.set_offline(True)
    page.reload()
    wait_for_mark(page)
    press(page, "Menu", "Progress", "Drill this")
    expect(page.get_by_text("From one of your games.")).to_be_visible()
    press(page, "Chance")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Your move.*Better"))
    press(page, "Close", *way_to("Coached game"))
    expect(page.get_by_text("The coach will comment")).to_be_visible()
    roll(page)
    press(page, "Chance")
    expect(page.locator(".status")).to_contain_text(re.compile("was better|Best move"))

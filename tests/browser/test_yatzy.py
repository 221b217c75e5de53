"""Yatzy, as a table of players meets it."""

import pytest
from playwright.sync_api import expect

from tests.app.yatzy.games import stored, turns
from tests.browser import saves, yatzy_scenes
from tests.browser.hosts import button
from tests.browser.layout import layout_faults
from tests.browser.player import centre, control, expect_said, keys, panel, pass_time, press, stop_time, total


def seat_totals(page):
    return page.get_by_test_id("seat-total")


def test_a_game_starts_with_one_tap_and_the_computer_answers_a_box(open_game):
    page = open_game("#yatzy")
    press(page, "Start", "Roll")
    press(page, "Chance")
    expect(button(page, "Roll")).to_be_disabled()
    expect_said(page, "Player 1’s turn")
    expect(button(page, "Roll")).to_be_enabled()
    state = saves.position(page, "yatzy")
    assert state.turns_played == 2
    expect(seat_totals(page)).to_have_text([str(each) for each in state.totals])
    expect(total(page)).to_have_text(str(state.totals[0]))


def test_a_tap_on_roll_hurries_a_computer(rig):
    page = rig(stored([*turns("chance 66655", "chance 66655"), "roll 11234"], bots=[None, "novice"]), "yatzy")
    stop_time(page)
    page.emulate_media(reduced_motion="reduce")
    press(page, "Ones")
    pass_time(page, 1300)
    expect(control(page, "hurry")).to_be_visible()
    box = button(page, "Roll").bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    pass_time(page, 200, step=20)
    assert saves.position(page, "yatzy").turns_played == 4


def test_a_phone_shows_all_cards_at_a_tap_and_a_tablet_throughout_where_a_whole_row_scores(rig):
    page = rig(stored([*turns("chance 66655"), "roll 33355"]), "yatzy")
    expect(page.get_by_role("table")).to_have_count(0)
    press(page, "All cards")
    expect(panel(page, "All cards").get_by_role("row", name="Chance")).to_contain_text("28")
    expect(seat_totals(page)).to_have_text(["28", "0"])
    press(page, "Close")
    page.set_viewport_size({"width": 820, "height": 1180})
    expect(page.get_by_role("columnheader")).to_have_text(["Ann", "Bo"])
    page.wait_for_selector(".shield", state="hidden")
    page.touchscreen.tap(*centre(page.get_by_role("rowheader", name="Full house")))
    expect(seat_totals(page)).to_have_text(["28", "25"])


def test_fifteen_boxes_and_eight_totals_fit_a_small_phone_either_way_up(rig):
    page = rig(yatzy_scenes.after(85, "roll 33355", players=saves.LONG_NAMES, card="nordic"), "yatzy")
    expect(page.locator(".box")).to_have_count(15)
    expect(seat_totals(page)).to_have_count(8)
    assert layout_faults(page, [(360, 640), (640, 360)]) == []


def test_without_its_file_the_best_computer_gives_way_to_a_weaker_one(launch, page_errors):
    page = launch(stored(turns("chance 66655"), bots=[None, "sharp"]), "#five-dice")
    page.route("**/coach-classic-*", lambda route: route.abort())
    press(page, "Menu")
    panel(page, "Dicecup").get_by_role("button", name="Yatzy").click()
    expect(page.get_by_text("could not be fetched")).to_be_visible()
    assert layout_faults(page, [(320, 568), (640, 360)]) == []
    press(page, "Weaker computer")
    expect(button(page, "Roll")).to_be_enabled()
    assert all("coach-classic" in error or "ERR_FAILED" in error for error in page_errors)
    page_errors.clear()


@pytest.mark.parametrize("game", ["five-dice", "yatzy"])
def test_under_large_text_the_card_scrolls_and_the_dice_and_roll_stay_in_view(rig, game):
    page = rig(saves.five_dice(["roll 33516"]) | stored(["roll 33516"], card="nordic"), game)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    try:
        expect(control(page, "box-chance")).not_to_be_in_viewport()
        for box in ("box-ones", "box-chance"):
            control(page, box).scroll_into_view_if_needed()
            for name in (box, "die-1", "die-5", "roll"):
                expect(control(page, name)).to_be_in_viewport(ratio=0.95)
    finally:
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})


@pytest.mark.parametrize("game", ["five-dice", "yatzy"])
def test_the_card_and_the_dice_have_headings_and_keys_repeat_the_table(rig, game):
    page = rig(saves.five_dice(["roll 33355"]) | stored(["roll 33355"]), game)
    expect(page.get_by_role("heading", level=2)).to_have_text(["Score card", "Dice"])
    keys(page, "4", "d", "t", "o")
    for words in ("Die 4 showing 5, held.", "Kept: 5. Makes", "0 of the 63 points needed", "Open: 0 in Ones"):
        expect_said(page, words)

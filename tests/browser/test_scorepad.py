"""Yatzy's scorepad, as a family with real dice meets it."""

from playwright.sync_api import expect

from tests.browser import saves
from tests.browser.player import barrier, centre, control, double_tap, panel, press, reload, stop_time, way_to


def test_two_taps_a_score_from_a_first_visit_through_a_reload_and_a_correction(launch):
    page = launch()
    press(page, *way_to("Real dice"))
    page.get_by_role("textbox").first.fill("Ann")
    page.keyboard.press("Enter")
    barrier(page)
    expect(panel(page, "Scorepad")).to_be_visible()
    press(page, "Start")
    page.mouse.click(*centre(page.get_by_role("rowheader", name="Full house")))  # anywhere in its row
    press(page, "25 points", "Fours, open", "12 points")
    expect(page.get_by_test_id("seat-total")).to_have_text(["25", "12"])
    reload(page)
    expect(page.get_by_test_id("seat-total")).to_have_text(["25", "12"])
    press(page, "Fours 12 points", "16 points")
    expect(page.get_by_test_id("seat-total")).to_have_text(["25", "16"])
    assert saves.moves(page, "yatzy-real") == ["enter full_house 25", "enter fours 16"]


def test_a_double_tap_on_a_box_picks_no_value_and_one_on_a_value_opens_no_box(rig):
    page = rig()
    press(page, *way_to("Real dice"), "Start")
    stop_time(page)
    double_tap(page, centre(control(page, "box-chance")))
    expect(page.get_by_role("dialog")).to_contain_text("Chance")
    page.clock.run_for(1000)
    double_tap(page, centre(control(page, "points-5")))
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert saves.moves(page, "yatzy-real") == ["enter chance 5"]

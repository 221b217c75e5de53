"""Other layouts, input methods, and phones' keyboards."""

from playwright.sync_api import expect

from tests.browser import saves
from tests.browser.player import barrier, press, total

KEY_DOWN = (
    "(details) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, ...details }))"
)


def test_letter_shortcuts_work_on_a_russian_layout(rig):
    page = rig(saves.five_dice(["roll 33516", "score threes"]))
    expect(total(page)).to_have_text("6")
    page.evaluate(KEY_DOWN, {"key": "г", "code": "KeyU"})
    expect(total(page)).to_have_text("0")


def test_the_enter_that_confirms_a_word_in_safari_does_not_leave_the_field(rig):
    page = rig(game="drop-dead")
    name = page.get_by_role("textbox").first
    name.focus()
    page.evaluate(KEY_DOWN, {"key": "Enter", "code": "Enter", "keyCode": 229})
    barrier(page)
    expect(name).to_be_focused()
    page.evaluate(KEY_DOWN, {"key": "Enter", "code": "Enter", "keyCode": 13})
    expect(name).not_to_be_focused()


def test_no_field_or_list_is_small_enough_to_make_ios_zoom(rig):
    page = rig(game="drop-dead")
    page.set_viewport_size({"width": 320, "height": 568})
    sizes = page.locator("input, select").evaluate_all(
        "all => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    )
    assert min(sizes) >= 16


def test_a_share_leaves_out_the_tracker_that_the_visitor_came_with(launch, site):
    page = launch(saves.five_dice(saves.LAST_BOX_TO_GO), "?fbclid=IwAR1")
    press(page, "Chance", "Share")
    message = page.get_by_role("textbox").last.input_value()
    assert (f"{site}#dice=" in message, "fbclid" in message) == (True, False)


def test_enter_in_a_field_presses_its_sheets_main_button_but_removes_no_player(rig):
    page = rig(saves.drop_dead(["turn 7", "turn 8"], mode="real"), "drop-dead")
    press(page, "Scorepad", "7: correct")
    page.get_by_label("The right total").fill("17")
    page.evaluate(KEY_DOWN, {"key": "Enter", "code": "Enter", "keyCode": 229})
    barrier(page)
    assert saves.moves(page, "drop-dead")[0] == "turn 7"
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("seat-total")).to_have_text(["17", "8"])

    page = rig(saves.setup(names=["A", "B", "C"], seats=["person"] * 3), "drop-dead")
    page.get_by_role("textbox").first.press("Enter")
    barrier(page)
    expect(page.locator(".player")).to_have_count(3)

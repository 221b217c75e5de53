"""Which taps count: those made before the engine is up, and the second half of a double tap."""

import pytest
from playwright.sync_api import expect

from sitebuild.browser_saves import read_saves, write_saves
from sitebuild.chromium import wait_for_mark
from tests.browser import saves
from tests.browser.player import (
    PHONE,
    at_rest,
    barrier,
    centre,
    control,
    double_tap,
    keys,
    panel,
    press,
    stop_time,
)

_THROWN = saves.five_dice(["roll 33516"])
_TAPS = ("die-1", "die-2", "die-3", "roll")


@pytest.fixture
def waking(new_context, host):
    """A page that has shown these saves once. It is now reloaded, with its engine held back until `wake`."""

    def waking_(stored, fragment=""):
        page = new_context(service_workers="block", reduced_motion="reduce", **PHONE).new_page()
        page.goto(host.url + "licences.txt")
        write_saves(page, stored)
        page.goto(host.url)
        wait_for_mark(page)
        barrier(page)  # which stores the view
        page.goto(host.url + "licences.txt")
        host.spoil("wasm", "hold")
        page.goto(host.url + fragment)
        return page

    return waking_


def tap(page, *names):
    for name in names:
        page.touchscreen.tap(*centre(control(page, name)))


def wake(page, host):
    host.released.set()
    wait_for_mark(page)
    barrier(page)


def all_moves(page):
    slots = [key.removeprefix("table/") for key in read_saves(page) if key.startswith("table/")]
    return [move for slot in slots for move in saves.moves(page, slot)]


def test_early_holds_and_a_roll_count_in_order(waking, host):
    page = waking(_THROWN)
    tap(page, "die-5", *_TAPS[:3], "die-5", "roll")
    expect(control(page, "die-3")).to_have_attribute("aria-pressed", "true")
    keys(page, "4")  # too late: it was meant for dice that nobody has seen
    wake(page, host)
    first, hold, second = saves.moves(page)
    assert (first, hold, len(second)) == ("roll 33516", "hold 123", len("roll 12"))


def test_early_taps_do_not_follow_a_link_into_another_game(waking, host):
    page = waking(_THROWN, "#daily")
    tap(page, *_TAPS)
    wake(page, host)
    assert all_moves(page) == ["roll 33516"]


def test_early_taps_do_not_land_in_a_game_that_another_tab_turned_to(waking, host):
    page = waking(_THROWN)
    tap(page, *_TAPS)
    write_saves(page, _THROWN | saves.drop_dead([]))
    wake(page, host)
    assert all_moves(page) == ["roll 33516"]


def test_a_double_tap_on_hint_does_not_accept_the_hint(rig):
    page = rig(_THROWN)
    page.emulate_media(reduced_motion="reduce")
    stop_time(page)
    press(page, "Hint")
    x, y = centre(control(page, "yes"))
    press(page, "Play on unaided")
    page.clock.run_for(1000)
    # Wherever the layout may come to put the two, the second tap lands on "Hint anyway".
    control(page, "hint").evaluate(
        "(hint, [x, y]) => hint.style.cssText = `position: fixed; z-index: 3; left: ${x - 20}px; top: ${y - 20}px`",
        [x, y],
    )
    double_tap(page, (x, y))
    control(page, "hint").evaluate("hint => hint.style.cssText = ''")
    expect(panel(page, "Ask the coach?")).to_be_visible()
    page.clock.run_for(500)
    page.touchscreen.tap(x, y)
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_double_tap_on_play_again_does_not_throw_in_the_next_game(rig):
    page = rig(saves.five_dice(saves.LAST_BOX_TO_GO))
    press(page, "Chance")
    at_rest(page)
    point = centre(control(page, "again"))
    stop_time(page)
    double_tap(page, point)
    assert saves.moves(page) == []
    page.clock.run_for(500)
    page.touchscreen.tap(*point)
    barrier(page)
    assert len(saves.moves(page)) == 1


def test_a_double_tap_on_start_does_not_throw(rig):
    page = rig(game="drop-dead")
    stop_time(page)
    double_tap(page, centre(control(page, "start")))
    expect(control(page, "roll")).to_be_visible()
    assert saves.moves(page, "drop-dead") == []


def test_a_double_tap_on_enter_does_not_open_another_throw_of_real_dice(rig):
    page = rig(saves.five_dice([], mode="real", seed=None))
    keys(page, *"33516")
    barrier(page)
    stop_time(page)
    double_tap(page, centre(control(page, "roll")))
    assert saves.moves(page) == ["roll 33516"]
    expect(control(page, "face-1")).to_have_count(0)


def test_space_rolls_after_escape_has_closed_the_menu(rig):
    page = rig(_THROWN)
    tap(page, "menu")
    expect(page.get_by_role("dialog")).to_be_visible()
    keys(page, "Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    keys(page, "Space")
    barrier(page)
    assert len(saves.moves(page)) == 2
    expect(page.get_by_role("dialog")).to_be_hidden()

"""What a player does and sees, for the tests that play the page."""

import json
import re
from time import time

import pytest
from playwright.sync_api import expect

from sitebuild.browser_saves import write_saves
from sitebuild.chromium import wait_for_mark
from tests.browser.hosts import button

PHONE = {"has_touch": True, "is_mobile": True, "viewport": {"width": 390, "height": 844}}
_BEHIND = {
    "New game": ("Standard game", "Coached game", "Real dice", "With friends", "Continue"),
    "Progress": ("History", "Drills"),
    "Settings": ("Install", "Update"),
}
# Any key hurries a throw, and Shift does nothing else.
LAND_THE_DICE = 'dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" }))'
# Lands any dice, and ends the wait for the second half of a double tap.
_TAKE_A_BREATH = f"""() => {{
  {LAND_THE_DICE};
  document.getElementById("app").click();
}}"""
_TOGGLE_SOUND_TWICE = """async () => {
  for (const _ of [1, 2]) await new Promise((toggled) => {
    const watch = new MutationObserver(() => toggled(watch.disconnect()));
    watch.observe(document.querySelector("[data-control=sound]"), { attributeFilter: ["aria-pressed"] });
    dispatchEvent(new KeyboardEvent("keydown", { key: "m", code: "KeyM", ctrlKey: true }));
  });
  return true;
}"""

# Intervals are the engine's watchdog, which a hurried clock would set off. Playwright's `performance` keeps no marks.
SPARE_FROM_THE_CLOCK = """for (const name of ["setInterval", "clearInterval", "performance"]) {
  const real = window[name];
  Object.defineProperty(window, name, { get: () => real, set() {} });
}"""


def visit(page, address):
    page.goto(address)
    wait_for_mark(page)
    return page


def visit_with_a_clock(context, address):
    """Playwright takes over the page's timers, so that `stop_time` stops them all."""
    context.set_default_timeout(15_000)
    context.add_init_script(SPARE_FROM_THE_CLOCK)
    page = visit(context.new_page(), address)
    page.clock.set_system_time(time())  # or it would start in 1970
    page.clock.resume()
    return page


def reload(page):
    page.reload()
    wait_for_mark(page)


def swap(page, stored, game="five-dice"):
    """Much quicker than a launch: the page takes these saves for another tab's work, and catches up."""
    write_saves(page, stored)
    page.evaluate("dispatchEvent(new Event('focus'))")
    barrier(page)
    page.wait_for_function("() => !history.state?.panel", polling=20)
    page.evaluate("document.querySelector('[data-control=resume]')?.click()")
    page.evaluate("game => location.replace(`#${game}`)", game)
    barrier(page)


def barrier(page):
    """Returns once every earlier tap and key has had its effect, by muting and unmuting in the queue behind them."""
    page.wait_for_function(_TOGGLE_SOUND_TWICE)  # unlike `evaluate`, this gives up in the end


def control(page, name):
    return page.locator(f'[data-control="{name}"]')


def total(page):
    return page.get_by_test_id("total")


def notice(page):
    return page.locator(".notice")


def panel(page, title):
    return page.get_by_role("dialog", name=title)


def press(page, *names):
    """Clicks each button in turn, in the open panel if there is one."""
    for name in names:
        # A disabled one may be a namesake under a panel that has yet to open.
        target = button(page.locator("dialog[open], body:not(:has(dialog[open]))"), name).and_(page.locator(":enabled"))
        target.evaluate(_TAKE_A_BREATH)
        target.click()
        if name == "Menu":  # the scorepad's Yatzy box is a namesake that is not disabled
            expect(page.locator("dialog[open]")).to_be_visible()


def way_to(name, *then):
    """The buttons that lead from a table to this one in the menu, or behind one of its entries."""
    entry = [each for each, behind in _BEHIND.items() if name in behind]
    return ["Menu", *entry, name, *then]


def keys(page, *names):
    for name in names:
        if name in ("Space", "Enter"):
            page.keyboard.press("Shift")  # or it might only land the dice
        page.keyboard.press(name)


def expect_dice(page, faces):
    for position, face in enumerate(faces, 1):
        expect(control(page, f"die-{position}")).to_have_accessible_name(re.compile(f"^Die {position} showing {face}"))


def expect_held(page, *positions):
    barrier(page)
    held = [p for p in range(1, 6) if button(page, f"Die {p}").get_attribute("aria-pressed") == "true"]
    assert held == list(positions)


def expect_said(page, words):
    expect(page.locator("[aria-live] p").filter(has_text=words).last).to_be_attached()


def at_rest(page):
    page.wait_for_function(
        """() => !document.querySelector("[data-counting]") && document.getAnimations().every(
          (each) => each.playState !== "running" || each.effect.getComputedTiming().endTime === Infinity)"""
    )


def centre(locator):
    expect(locator).to_be_enabled()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stop_time(page):
    """From here the page's timers run only by `pass_time`, so a busy machine cannot stretch a double tap."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    barrier(page)


def pass_time(page, milliseconds, step=100):
    for _ in range(milliseconds // step):
        page.clock.run_for(step)
        barrier(page)


def double_tap(page, point, gap=150):
    """Two real touches, with the first one's reply on screen before the second lands. Time must be stopped."""
    page.touchscreen.tap(*point)
    barrier(page)
    page.clock.run_for(gap)
    page.touchscreen.tap(*point)
    barrier(page)


def tab_to(page, locator):
    expect(locator).to_be_enabled()
    for _ in range(40):
        if locator.evaluate("element => element === document.activeElement"):
            return
        keys(page, "Tab")
    pytest.fail(f"Tab never reaches {locator}")


def export(page, *way):
    """The file that Export downloads. It is reached through Settings, unless another `way` is given."""
    with page.expect_download() as download:
        press(page, *(way or ("Menu", "Settings", "Export")))
    return json.loads(download.value.path().read_bytes())

"""A tumble, stepped through by hand: what it shows, and what it costs the browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import saves
from tests.browser.hosts import button
from tests.browser.player import at_rest, keys

_TABLES = {"five-dice": saves.five_dice([]), "drop-dead": saves.drop_dead([])}
_CATCH_TUMBLES = """window.tumbles = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
  const animation = animate.apply(this, how);
  if (this.closest(".cube")) tumbles.push(animation), animation.pause();
  return animation;
}"""
_SEEK = """async (part) => {
  for (const tumble of tumbles) tumble.currentTime = part * tumble.effect.getComputedTiming().endTime;
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
}"""
_FACES_DRAWN = """[...document.querySelectorAll(".die .pips")].map(
  (pips) => Math.round(-7 * new DOMMatrix(getComputedStyle(pips).transform).e / pips.offsetWidth)).join("")"""


@pytest.fixture(params=_TABLES)
def in_the_air(request, launch):
    game = request.param
    page = launch(_TABLES[game] | saves.settings(), f"#{game}", before=_CATCH_TUMBLES)
    expect(button(page, "Roll")).to_be_enabled()
    keys(page, "Space")
    page.wait_for_function("() => tumbles.length > 0")
    at_rest(page)
    return page, saves.moves(page, game)[-1].removeprefix("roll ")


def test_dice_show_the_faces_thrown_before_they_land_and_stop_together_within_half_a_second(in_the_air):
    page, thrown = in_the_air
    for part in (0.65, 0.99):
        page.evaluate(_SEEK, part)
        assert page.evaluate(_FACES_DRAWN) == thrown
    [end] = set(page.evaluate("tumbles.map((tumble) => tumble.effect.getComputedTiming().endTime)"))
    assert end < 500


def test_nothing_is_painted_again_as_dice_move(in_the_air, browser):
    page, _ = in_the_air

    def tiles_painted(*steps):
        browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
        for step in steps:
            page.evaluate(*step)
        return sum(event["name"] == "RasterTask" for event in json.loads(browser.stop_tracing())["traceEvents"])

    # A face is painted when it first shows, so this starts after the last change of face.
    assert tiles_painted(["document.querySelector('h1').style.color = 'red'"], [_SEEK, 0.63]) > 0
    assert tiles_painted([_SEEK, 0.66], [_SEEK, 0.72], [_SEEK, 0.78]) == 0

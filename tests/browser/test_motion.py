"""A throw, stepped through by hand: what it shows, when, and what it costs the browser."""

import json

from playwright.sync_api import expect

from tests.browser import saves
from tests.browser.hosts import button
from tests.browser.player import keys

_TABLES = {"five-dice": saves.five_dice([]), "drop-dead": saves.drop_dead([])}
_CATCH_THROWS = """window.caught = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
  const animation = animate.apply(this, how);
  if (this.closest(".throw, .cube")) caught.push(animation), animation.pause();
  if (this.matches("canvas")) window.clock = animation;
  return animation;
}"""
_SEEK = """async (part) => {
  const time = part * clock.effect.getComputedTiming().endTime;
  for (const animation of caught) if (animation.playState === "paused") animation.currentTime = time;
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
}"""
# Counts the dark cells of a three-by-three grid on the canvas, at each place in the row.
_FACES_PAINTED = """() => {
  const canvas = document.querySelector(".throw canvas");
  const frame = canvas.getBoundingClientRect();
  const scale = canvas.width / frame.width;
  return [...document.querySelectorAll(".tray .die")].map((die) => {
    const cube = die.querySelector(".cube"), place = die.getBoundingClientRect(), size = cube.offsetWidth;
    const x = place.x + place.width / 2 - frame.x, y = place.y + cube.offsetTop + size / 2 - frame.y;
    const cells = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => canvas.getContext("2d").getImageData(
      (x + 0.23 * size * column) * scale, (y + 0.23 * size * row) * scale, 1, 1).data));
    return cells.filter(([red, , , alpha]) => alpha === 255 && red < 80).length;
  }).join("");
}"""


def in_the_air(launch, game):
    page = launch(_TABLES[game] | saves.settings(), f"#{game}", before=_CATCH_THROWS)
    expect(page.locator(".throw")).to_be_attached()
    expect(button(page, "Roll")).to_be_enabled()
    keys(page, "Space")
    page.wait_for_function("() => window.clock")
    return page, saves.moves(page, game)[-1].removeprefix("roll ")


def test_the_cubes_settle_on_the_dealt_faces_and_nothing_under_them_is_painted_again(launch, browser):
    page, thrown = in_the_air(launch, "five-dice")

    def tiles_painted(*steps):
        browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
        for step in steps:
            page.evaluate(*step)
        return sum(event["name"] == "RasterTask" for event in json.loads(browser.stop_tracing())["traceEvents"])

    assert tiles_painted(["document.querySelector('h1').style.color = 'red'"], [_SEEK, 0.6]) > 0
    assert page.evaluate(_FACES_PAINTED) != thrown
    assert tiles_painted([_SEEK, 0.7], [_SEEK, 0.8], [_SEEK, 0.999]) == 0
    assert page.evaluate(_FACES_PAINTED) == thrown
    assert 600 < page.evaluate("clock.effect.getComputedTiming().endTime") < 820

"""A throw, stepped through frame by frame: what it shows, when, and what it costs the browser."""

import json
from contextlib import ExitStack
from itertools import count

import pytest
from playwright.sync_api import expect

from dicecup.core.record import Record
from dicecup.play import Game
from sitebuild.stop_motion import step, stopped
from tests.browser import saves
from tests.browser.hosts import COUNT_SOUNDS, sounds_so_far
from tests.browser.player import PHONE, at_rest, barrier, centre, control, expect_dice, expect_held, keys, swap, visit

# Counts the dark cells of a three-by-three grid on the canvas, at each place in the row.
_FACES_PAINTED = """() => {
  const canvas = document.querySelector(".throw canvas");
  const frame = canvas.getBoundingClientRect();
  const scale = canvas.width / frame.width;
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  copy.drawImage(canvas, 0, 0);
  return [...document.querySelectorAll(".tray .die")].map((die) => {
    const cube = die.querySelector(".cube"), place = die.getBoundingClientRect(), size = cube.offsetWidth;
    const x = place.x + place.width / 2 - frame.x, y = place.y + cube.offsetTop + size / 2 - frame.y;
    const cells = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => copy.getImageData(
      (x + 0.23 * size * column) * scale, (y + 0.23 * size * row) * scale, 1, 1).data));
    return cells.filter(([red, , , alpha]) => alpha === 255 && red < 80).length;
  }).join("");
}"""
_WORKER_PAINTS = """() => {
  try { return !document.querySelector(".throw canvas").getContext("2d"); } catch { return true; }
}"""
_MARK_NEXT_FRAME = """() => addEventListener("pointerup", () => requestAnimationFrame(() => {
  document.body.offsetTop; // whatever layout the frame needs
  performance.mark("shown");
}), { once: true })"""
_LENGTH = "document.querySelector('.throw canvas').getAnimations()[0].effect.getComputedTiming().endTime"
_ALL_WORDS = """() => [...document.querySelectorAll("#app *, .spoken")].map(
  (each) => each.ariaLabel ?? (each.childElementCount ? "" : each.textContent)).join(" ")"""
# While `gate` is a promise, nothing reaches the engine.
_SPIES = """window.buzzes = 0;
navigator.vibrate = () => window.buzzes++;
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = async function (...message) { await window.gate; post.apply(this, message); };"""


@pytest.fixture(scope="module")
def spied_phone(browser, site):
    with browser.new_context(service_workers="block", **PHONE) as context:
        context.add_init_script(COUNT_SOUNDS + _SPIES)
        page = visit(context.new_page(), site)
        expect(page.locator(".throw")).to_be_attached()
        yield page


@pytest.fixture
def table(spied_phone):
    """Puts these saves on the table, and stops its animations."""
    page = spied_phone
    with ExitStack() as stack:

        def table_(stored, game="five-dice"):
            swap(page, stored, game)
            at_rest(page)
            page.evaluate("for (const log of document.querySelectorAll('.spoken')) log.replaceChildren()")
            stack.enter_context(stopped(page))
            return page

        yield table_
    page.emulate_media(reduced_motion="null")


def one_throw_from_five_alike():
    def throws_a_six(stored):
        record = Record.from_json(stored["table/five-dice"])
        game = Game.resume(record, seed=record.extra["seed"])
        game.roll()
        return game.state.previews["five_alike"]

    tables = (saves.five_dice(["roll 66661", "hold 1234"], seed=f"{number:032x}") for number in count())
    return next(filter(throws_a_six, tables))


def tap(page, name):
    page.evaluate("document.getElementById('app').click()")  # or it would pass for half of a double tap
    page.touchscreen.tap(*centre(control(page, name)))


def in_the_air(page):
    return page.locator("[data-passing]")


def throw(page):
    """Gives how long it will take."""
    tap(page, "roll")
    expect(in_the_air(page)).to_be_attached()
    return page.evaluate(_LENGTH)


def expect_painted(page, faces):
    page.wait_for_function(f"faces => ({_FACES_PAINTED})() === faces", arg=faces, polling=50)


def test_the_cubes_settle_on_the_dealt_faces_and_nothing_under_them_is_painted_again(table, browser):
    page = table(saves.five_dice([]))
    length = throw(page)
    thrown = saves.moves(page)[-1].removeprefix("roll ")
    assert 600 < length < 820

    def tiles_painted(*parts, title=""):
        browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
        page.evaluate("colour => document.querySelector('h1').style.color ||= colour", title)
        for part in parts:
            step(page, part * length)
        return sum(event["name"] == "RasterTask" for event in json.loads(browser.stop_tracing())["traceEvents"])

    assert tiles_painted(0.3, 0.3, 0, title="red") > 0
    assert page.evaluate(_FACES_PAINTED) != thrown
    assert tiles_painted(0.1, 0.1, 0.199) == 0
    expect_painted(page, thrown)
    assert page.evaluate(_WORKER_PAINTS)
    step(page, 10)
    expect_dice(page, thrown)


def test_where_workers_are_refused_the_page_paints_the_dice(launch):
    page = launch(before="delete window.Worker", **PHONE)
    expect(page.locator(".throw")).to_be_attached()
    with stopped(page):
        step(page, 0.999 * throw(page))
        expect_painted(page, saves.moves(page)[-1].removeprefix("roll "))
    assert not page.evaluate(_WORKER_PAINTS)


def test_a_hold_that_lands_the_dice_lays_out_only_the_tray_before_it_shows(table, browser):
    page = table(saves.five_dice([]))
    step(page, throw(page) / 2)
    die = centre(control(page, "die-2"))
    page.evaluate(_MARK_NEXT_FRAME)
    browser.start_tracing(page=page, categories=["devtools.timeline", "blink.user_timing"])
    page.touchscreen.tap(*die)
    expect_held(page, 2)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    shown = next(event["ts"] for event in events if event["name"] == "shown")
    whole_page = [e["ts"] for e in events if e["name"] == "Layout" and not e["args"]["beginData"]["partialLayout"]]
    assert whole_page, "the card's previews come later, and do need it"
    assert min(whole_page) > shown


def test_nothing_tells_of_five_alike_until_it_has_landed(table):
    page = table(one_throw_from_five_alike())
    length = throw(page)
    as_they_leave = page.evaluate(_ALL_WORDS)
    assert "Die 5 showing 1" in as_they_leave
    assert "50 points" not in as_they_leave
    step(page, length - 5)
    assert page.evaluate(_ALL_WORDS) == as_they_leave
    expect(page.locator(".banner")).to_have_count(0)
    step(page, 10)
    expect(page.locator(".banner")).to_have_text("Five alike!")
    assert "50 points" in page.evaluate(_ALL_WORDS)


def test_the_last_die_takes_its_time_and_nothing_tells_of_its_death_before(table):
    doomed = saves.drop_dead(["roll 13466", "roll 22551"], then=lambda state: state.turns_played == 1)
    page = table(doomed | saves.settings(slot="drop-dead", speed="normal"), "drop-dead")
    page.wait_for_timeout(500)  # for the chances
    before = page.evaluate(_ALL_WORDS)
    length = throw(page)
    assert length > 1200
    step(page, length - 5)
    assert page.evaluate(_ALL_WORDS) == before
    step(page, 10)
    expect(page.locator(".ghost")).to_have_count(1)
    expect(page.get_by_test_id("seat-total").first).to_have_text("20")


def test_a_games_last_throw_is_shown_before_its_result(table):
    played = ["roll 13466", "roll 22555", "roll 22551"]
    page = table(saves.drop_dead(played, rounds=1, then=lambda state: state.finished), "drop-dead")
    step(page, throw(page) + 5)
    expect(page.locator(".die[data-dead]")).to_have_count(5)
    step(page, 900)
    expect(page.get_by_test_id("winner")).to_have_count(0)
    step(page, 300)
    expect(page.get_by_test_id("winner")).to_contain_text("Ann")
    expect(page.locator(".confetti").first).to_be_attached()


@pytest.mark.parametrize(
    ("played", "box", "sign"),
    [
        ([*saves.turns({"sixes": "66666", "fives": "55555"}), "roll 44441"], "fours", ".banner"),
        (saves.LAST_BOX_TO_GO, "chance", ".confetti"),
    ],
)
def test_the_bonus_and_a_new_best_get_their_moment(table, played, box, sign):
    page = table(saves.five_dice(played))
    expect(page.locator(sign)).to_have_count(0)
    tap(page, f"box-{box}")
    expect(page.locator(sign).first).to_be_attached()


@pytest.mark.parametrize("by", ["a key", "Space", "a tap on a box"])
def test_any_input_lands_the_dice_and_spends_nothing_that_was_not_seen(table, by):
    page = table(saves.five_dice(["roll 33516"]))
    over_a_box = centre(control(page, "box-chance"))
    throw(page)
    if by == "a tap on a box":
        page.touchscreen.tap(*over_a_box)
    else:
        page.keyboard.press("x" if by == "a key" else by)
    expect(in_the_air(page)).to_have_count(0)
    barrier(page)
    assert len(saves.moves(page)) == 2
    expect_dice(page, saves.moves(page)[-1].removeprefix("roll "))


def test_a_quick_player_holds_a_die_with_the_tap_that_lands_it(table):
    page = table(saves.five_dice([]))
    throw(page)
    tap(page, "die-2")
    expect_held(page, 2)


def test_with_reduced_motion_the_result_is_there_at_once(table):
    page = table(one_throw_from_five_alike())
    page.emulate_media(reduced_motion="reduce")
    tap(page, "roll")
    expect_dice(page, "66666")


@pytest.mark.parametrize("vibration", [True, False])
def test_the_clatter_follows_the_bounces_and_the_vibration_has_a_switch(table, vibration):
    page = table(saves.five_dice([]) | saves.settings(vibration=vibration))
    keys(page, "Shift")  # which wakes the audio
    page.evaluate("buzzes = 0")
    length = throw(page)
    page.wait_for_timeout(400)  # for the rattle in the cup
    heard = [sounds_so_far(page)]
    for part in (0.1, 0.4, 0.49):
        step(page, part * length)
        heard.append(sounds_so_far(page))
    assert heard[0] == heard[1] < heard[2] < heard[3]
    assert (page.evaluate("buzzes") > 0) == vibration


@pytest.mark.parametrize(
    ("name", "part", "style"),
    [
        ("die-1", "[data-control=die-1] .cube", "boxShadow"),
        ("box-threes", "[data-control=box-threes] .points", "color"),
        ("roll", ".cup", "opacity"),
    ],
)
def test_a_tap_shows_before_the_engine_has_heard_of_it(table, name, part, style):
    page = table(saves.five_dice(["roll 33516"]))
    look = f"getComputedStyle(document.querySelector('{part}')).{style}"
    before = page.evaluate(look)
    page.evaluate("void (window.gate = new Promise((open) => (window.openGate = open)))")
    tap(page, name)
    after, moves = page.evaluate(look), saves.moves(page)
    page.evaluate("openGate()")
    assert after != before
    assert moves == ["roll 33516"]

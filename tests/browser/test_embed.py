"""The game in a frame on another origin, put there with the code in docs/embedding.md."""

import re

import pytest
from playwright.sync_api import expect

from sitebuild import ROOT
from sitebuild.chromium import wait_for_mark
from sitebuild.loopback import serving
from tests.browser.hosts import COUNT_SOUNDS, button, dice, finish_game, makes_a_sound, roll

SNIPPET = re.search(r"<iframe.*?</iframe>", (ROOT / "docs/embedding.md").read_text("utf-8"), re.S)[0]
AROUND = """<!doctype html><body style="margin: 0; height: 4000px; width: 2000px"><div style="height: 340px"></div>
<div style="width: 390px">{frame}</div><iframe id="neighbour" srcdoc=""></iframe>
<script>
heard = []; addEventListener("message", (event) => heard.push(event.data));
tell = (message) => frames[0].postMessage(message, "*");
</script>"""
NOT_SAVED = re.compile("not being saved")
FULL = """const full = () => { throw new DOMException("full", "QuotaExceededError"); };
Storage.prototype.setItem = IDBObjectStore.prototype.put = full;"""


@pytest.fixture
def embed(page, site, tmp_path):
    with serving(tmp_path) as address:

        def embed(attributes="", first=""):
            frame = re.sub(r'src="[^"]*"', f'src="{site}" {attributes}', SNIPPET)
            (tmp_path / "index.html").write_text(AROUND.format(frame=frame))
            page.add_init_script(COUNT_SOUNDS + first)
            page.goto(address.replace("127.0.0.1", "localhost"))
            page.evaluate("scrollTo(0, 200)")
            game = page.query_selector("iframe").content_frame()
            wait_for_mark(game)
            return game

        yield embed


def test_the_parent_hears_of_a_game_and_never_scrolls(page, embed):
    game = embed()
    roll(game)
    button(game, "Die 1").click()
    for key in ("Space", "ArrowDown", "ArrowRight", "PageDown", "End", "ArrowUp", "Home"):
        page.keyboard.press(key)
        page.wait_for_timeout(100)
        assert page.evaluate("[scrollX, scrollY]") == [0, 200], key
    finish_game(game)
    page.wait_for_function("() => heard.length >= 3")
    *opening, finished = page.evaluate("heard")
    assert opening == [{"type": "dicecup:ready"}, {"type": "dicecup:started", "game": "five-dice"}]
    assert (finished["type"], finished["game"]) == ("dicecup:finished", "five-dice")
    assert (len(finished["id"]), finished["mode"], finished["ranked"]) == (32, "standard", True)
    expect(game.get_by_test_id("total").first).to_have_text(str(finished["score"]))
    assert page.evaluate("[scrollX, scrollY]") == [0, 200]


@pytest.mark.parametrize("way", [[], ["Drop Dead"]], ids=["card", "setup"])
def test_a_swipe_over_the_table_moves_the_page_around_it(page, embed, way):
    game = embed()
    for name in way:
        button(game, name).dispatch_event("click")
        expect(button(game, "Start")).to_be_visible()
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    for kind, height in [("touchStart", 500), *(("touchMove", y) for y in range(480, 280, -20))]:
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": 200, "y": height}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function("() => scrollY > 300")


def test_only_the_parent_can_pause_and_mute(page, embed):
    game = embed()
    neighbour = page.query_selector("#neighbour").content_frame()
    neighbour.evaluate(
        "for (const type of ['dicecup:pause', 'dicecup:mute']) parent.frames[0].postMessage({ type }, '*')"
    )
    page.evaluate("[null, 'dicecup:pause', 7, { type: 'dicecup:roll' }].forEach(tell)")
    assert makes_a_sound(game)

    page.evaluate("tell({ type: 'dicecup:pause' })")
    expect(button(game, "Resume")).to_be_visible()
    page.evaluate("tell({ type: 'dicecup:resume' }); tell({ type: 'dicecup:mute', muted: true })")
    expect(button(game, "Resume")).to_have_count(0)
    assert not makes_a_sound(game)
    page.evaluate("tell({ type: 'dicecup:mute', muted: false })")
    assert makes_a_sound(game)


def test_space_still_types_in_a_name(page, embed):
    game = embed()
    game.evaluate("location.hash = '#drop-dead'")
    name = game.get_by_role("textbox").first
    name.fill("")
    name.press_sequentially("Mary Ann")
    expect(name).to_have_value("Mary Ann")


@pytest.mark.parametrize(("attributes", "first"), [('sandbox="allow-scripts"', ""), ("", FULL)], ids=["denied", "full"])
def test_with_no_storage_it_plays_on_and_says_so(page, embed, attributes, first):
    game = embed(attributes, first)
    roll(game)
    expect(game.get_by_text(NOT_SAVED).first).to_be_visible()
    assert len(dice(game)) == 5
    finish_game(game)
    button(game, "Play again").click()
    assert len(roll(game)) == 5

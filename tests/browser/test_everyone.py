"""Everyone can play: with a screen reader, a keyboard, forced colours, or no taste for motion."""

import pytest
from playwright.sync_api import expect

from tests.browser import saves, screens
from tests.browser.axe import axe_faults
from tests.browser.hosts import COUNT_SOUNDS, button, sounds_so_far
from tests.browser.player import (
    PHONE,
    at_rest,
    barrier,
    control,
    expect_dice,
    expect_held,
    expect_said,
    keys,
    panel,
    press,
    reload,
    tab_to,
    total,
)

FOCUS = """() => {
  const seen = document.activeElement.closest("label:has(input[type=file])") ?? document.activeElement;
  const { outlineStyle, outlineWidth } = getComputedStyle(seen);
  const ring = outlineStyle !== "none" && parseFloat(outlineWidth) >= 2;
  return { html: document.activeElement.outerHTML.slice(0, 150), nowhere: document.activeElement === document.body,
    shown: ring,
    inPanel: Boolean(document.activeElement.closest("dialog")) };
}"""
MIDDLE_AND_BESIDE = """async (png) => {
  const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  return [0.5, 0.25].map((across) => pen.getImageData(across * picture.width, picture.height / 2, 1, 1).data[1]);
}"""
# As Chrome's translator does it: each piece of text gives way to two <font> elements, one in the other.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT), texts = [];
  while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
  for (const text of texts) {
    const [outer, inner] = [1, 2].map(() => document.createElement("font"));
    outer.append(inner);
    inner.append(text.data.toUpperCase());
    text.replaceWith(outer);
  }
}"""
KEEP_AUDIO = "window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } };"


def test_axe_notices_a_button_without_a_name(launch):
    page = launch()
    press(page, "Menu")
    button(page, "Close").evaluate("button => button.removeAttribute('aria-label')")
    assert "button-name" in axe_faults(page)[0]


def test_tab_shows_where_it_is_and_stays_inside_a_panel(rig):
    page = rig(saves.five_dice(["roll 33516"]))
    for way, in_panel in [((), False), (("Menu", "Settings"), True), (("Back", "Drop Dead"), False)]:
        press(page, *way)
        barrier(page)
        stops = []
        for _ in range(26):
            keys(page, "Tab")
            stops.append(page.evaluate(FOCUS))
        stops = [stop for stop in stops if not stop["nowhere"]]  # past the last control lies the browser's own bar
        assert len({stop["html"] for stop in stops}) > 8
        assert [stop["html"] for stop in stops if not stop["shown"] or stop["inPanel"] != in_panel] == []


def test_panels_take_focus_and_give_it_back(rig):
    page = rig()
    for name, title in [("Menu", "Dicecup"), ("Settings", "Settings")]:
        tab_to(page, button(page, name))
        keys(page, "Enter")
        expect(page.get_by_role("dialog").get_by_role("heading", name=title)).to_be_focused()
    for name in ("Settings", "Menu"):
        keys(page, "Escape")
        expect(button(page, name)).to_be_focused()


def test_a_question_raised_by_a_shortcut_gives_focus_back_to_where_it_was(rig):
    page = rig(saves.five_dice(["roll 33516"]))
    tab_to(page, button(page, "Sound"))
    keys(page, "Enter")
    tab_to(page, button(page, "Roll"))
    keys(page, "h")
    expect(panel(page, "Ask the coach?")).to_be_visible()
    keys(page, "Escape")
    expect(button(page, "Roll")).to_be_focused(timeout=5000)


def test_focus_is_never_dropped(rig):
    page = rig(saves.five_dice(["roll 33516"]))
    dropped = []
    for key in ["ArrowDown", "1", "Tab", "Control+p", "Enter", "Space", "Space", "ArrowDown", "Enter", "u"]:
        keys(page, key)
        barrier(page)
        dropped += [key] * page.evaluate(FOCUS)["nowhere"]
    assert dropped == []


@pytest.mark.parametrize(("key", "words"), [("Control+p", "Paused"), ("Control+m", "Sound off")])
def test_a_shortcut_with_no_focus_to_speak_for_it_is_announced(rig, key, words):
    page = rig()
    keys(page, key)
    expect_said(page, words)


def test_single_key_shortcuts_can_be_switched_off(launch):
    page = launch(saves.five_dice(["roll 33516"]))
    press(page, "Menu", "Settings", "Single-key shortcuts", "Close")
    expect(page.get_by_role("dialog")).to_be_hidden()
    keys(page, "1", "h", "Space")
    expect(button(page, "Roll, 1")).to_be_visible()
    expect_held(page)
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_back_closes_one_panel_at_a_time_and_only_then_leaves(launch):
    page = launch(saves.five_dice(["roll 33516"]))
    game = page.url
    press(page, "Menu", "Settings")
    expect(panel(page, "Settings")).to_be_visible()
    page.evaluate("history.back()")
    expect(panel(page, "Dicecup")).to_be_visible()
    page.evaluate("history.back()")
    expect(page.get_by_role("dialog")).to_be_hidden()
    press(page, "Menu", "Close", "Menu")
    expect(panel(page, "Dicecup")).to_be_visible()
    reload(page)
    page.wait_for_function("() => !history.state?.panel")
    expect_dice(page, "33516")
    assert page.url == game
    page.go_back()
    expect(page).not_to_have_url(game)


def test_with_reduced_motion_nothing_moves(launch):
    page = launch(saves.dealt("66666"), reduced_motion="reduce")
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    moving = """() => document.getAnimations().flatMap((each) => each.effect.getKeyframes()).filter(
      ({ transform, translate, rotate, scale }) => transform || translate || rotate || (scale ?? "1") !== "1").length"""
    for step in ("Roll", "Die 1", "Five alike", "Menu"):
        button(page, step).dispatch_event("click")
        barrier(page)
        assert page.evaluate(moving) == 0, step
    page.emulate_media(reduced_motion="no-preference")
    keys(page, "Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    button(page, "Roll").dispatch_event("click")
    page.wait_for_function(moving)


def test_in_forced_colours_held_dice_and_the_best_box_still_stand_out(rig):
    page = rig(saves.five_dice(["roll 33345", "hold 1"]))
    page.emulate_media(forced_colors="active")

    def edge(locator):
        return locator.evaluate("element => parseFloat(getComputedStyle(element).borderLeftWidth)")

    held, free = (button(page, f"Die {position}").locator(".cube") for position in (1, 2))
    assert edge(held) > edge(free) > 0
    assert edge(button(page, "Chance")) > edge(button(page, "Ones"))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_in_forced_colours_icons_take_the_colour_of_their_words(rig, scheme):
    page = rig()
    page.emulate_media(forced_colors="active", color_scheme=scheme, reduced_motion="reduce")
    strays = """[...document.querySelectorAll(".icon:not(.die > *)")]
      .filter((icon) => getComputedStyle(icon).color !== getComputedStyle(icon.parentElement).color)
      .map((icon) => icon.dataset.icon)"""
    for name in ("menu", "progress", "winners"):
        screens.SCREENS[name].show(page)
        assert page.evaluate(strays) == [], name


def test_sound_comes_back_after_the_audio_is_suspended_and_ctrl_m_mutes_it(launch):
    page = launch(saves.five_dice(["roll 33516"]), before=COUNT_SOUNDS + KEEP_AUDIO, **PHONE)

    def a_tap_is_heard():
        earlier, was = sounds_so_far(page), button(page, "Die 1").get_attribute("aria-pressed")
        button(page, "Die 1").tap()
        expect(button(page, "Die 1")).not_to_have_attribute("aria-pressed", was)
        return sounds_so_far(page) > earlier

    for _ in range(2):
        a_tap_is_heard()  # the tap that wakes the audio may itself be silent
        page.wait_for_function("() => window.audio?.state === 'running'")
        assert a_tap_is_heard()
        page.evaluate("audio.suspend()")
    keys(page, "Control+m")
    expect(button(page, "Sound")).to_have_attribute("aria-pressed", "false")
    assert not a_tap_is_heard()


def test_the_audio_rests_while_idle_hidden_or_muted(launch):
    page = launch(before=KEEP_AUDIO, **PHONE)
    page.clock.resume()
    hide = """hidden => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""

    def expect_audio(state):
        page.wait_for_function("state => window.audio?.state === state", arg=state, timeout=10_000)

    for cause in (lambda: page.clock.fast_forward(16_000), lambda: page.evaluate(hide, True)):
        keys(page, "Shift")
        expect_audio("running")
        cause()
        expect_audio("suspended")
    page.evaluate(hide, False)
    keys(page, "Shift")
    expect_audio("running")
    keys(page, "Control+m")
    expect_audio("suspended")


@pytest.mark.parametrize(("theme", "system"), [("light", "dark"), ("dark", "dark"), ("auto", "light")])
def test_under_a_browsers_forced_dark_mode_the_pips_still_show(rig, theme, system):
    page = rig(saves.five_dice(["roll 13516"]) | saves.settings(theme=theme))
    page.emulate_media(color_scheme=system)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    at_rest(page)
    pip, ivory = page.evaluate(MIDDLE_AND_BESIDE, list(button(page, "Die 1").locator(".cube").screenshot()))
    session.detach()
    assert abs(pip - ivory) > 170
    if system == "dark":  # otherwise Chromium lets no page refuse, and turns both over
        assert ivory > pip


def test_the_table_keeps_changing_after_the_browser_has_translated_it(launch):
    page = launch(saves.dealt("33516", "66666"), reduced_motion="reduce")
    for box, points, turn in [("threes", "6", "2/13"), ("sixes", "36", "3/13")]:
        for name in ("roll", f"box-{box}"):
            page.evaluate(TRANSLATE)
            control(page, name).click()
            barrier(page)
        expect(total(page)).to_have_text(points)
        expect(page.get_by_role("heading", level=1)).to_contain_text(turn)
    expect(control(page, "box-sixes").locator(".points")).to_have_text("30")

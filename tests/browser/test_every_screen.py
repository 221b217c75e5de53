"""What must be true of each screen. A screen is reached once, and then meets these tests in turn."""

from random import Random

import pytest
from playwright.sync_api import expect

from dicecup.core.record import Record
from dicecup.play import replay
from sitebuild.browser_saves import read_saves
from sitebuild.languages.catalogues import catalogue_files
from tests.browser.axe import axe_faults
from tests.browser.layout import DEVICES, PORTALS, SMALLEST, layout_faults
from tests.browser.leaderboard_scenes import OWN_CODE
from tests.browser.player import PHONE, barrier, press, visit
from tests.browser.screens import SCREENS, SERVED_TABLES, TABLES, open_folds
from tests.browser.speaking import speak

EVERY_TABLE = TABLES | SERVED_TABLES
LANGUAGES_ON_EVERY_SCREEN = ["de", "ru", "ja", "ar"]
LONG_NAME = "Wolfeschlegel"
RANDOM_STEPS = 12
# Not Ctrl+P: where the game leaves it alone, the print dialog opens and slows the tab for good.
KEYS = ["Space", "Enter", "Escape", "Tab", "Backspace", "ArrowDown", "ArrowLeft", *"123456uhab"]
TARGETS = """() => [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button, summary, input")]
  .filter((each) => each.dataset.control !== "sound")
  .map((each) => each.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])
  .filter(([x, y]) => x > 0 && y > 0 && y < innerHeight)"""


@pytest.fixture(scope="module")
def page(browser, site):
    options = {"viewport": PHONE["viewport"], "has_touch": True, "reduced_motion": "reduce"}
    with browser.new_context(service_workers="block", **options) as context:
        context.set_default_timeout(15_000)
        page = visit(context.new_page(), site)
        page.on("filechooser", lambda _: None)
        # A random tap may open a link, and a tab left behind another draws one frame a second.
        page.on("popup", lambda tab: tab.close())
        yield page


@pytest.fixture(scope="module", params=SCREENS)
def screen(request, page):
    page.set_viewport_size(PHONE["viewport"])
    SCREENS[request.param].show(page)
    return request.param


def test_axe_finds_nothing_light_or_dark(page, screen):
    assert axe_faults(page) == []


def test_a_table_fits_every_size_and_a_sheet_the_smallest(page, screen):
    assert layout_faults(page, DEVICES + PORTALS if screen in EVERY_TABLE else SMALLEST) == []


def test_text_at_twice_the_size_may_scroll_down_but_loses_nothing(page, screen):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    try:
        assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
        assert layout_faults(page, [(1280, 720), (390, 844)], mayScroll=True) == []
    finally:
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})


def test_other_languages_fit_the_smallest_phone(page, screen):
    is_table = screen in EVERY_TABLE
    found = []
    for code in catalogue_files() if is_table else LANGUAGES_ON_EVERY_SCREEN:
        speak(page, code)
        open_folds(page)
        faults = layout_faults(page, [(320, 568)], mayShortenOnly=LONG_NAME if is_table else None)
        found += [f"{code}: {fault}" for fault in faults]
    speak(page, "en")
    open_folds(page)
    assert found == []


def test_random_taps_and_keys_break_nothing(page, screen):
    """This one comes last, since it leaves the screen. A fault in the page fails it through `page_errors`."""
    page.set_viewport_size(PHONE["viewport"])
    random = Random(screen)
    for _ in range(RANDOM_STEPS):
        if random.random() < 0.3:
            page.keyboard.press(random.choice(KEYS))
        else:
            page.touchscreen.tap(*random.choice(page.evaluate(TARGETS)))
    barrier(page)
    stored = read_saves(page)
    assert any(key.startswith("aside/") for key in stored) == (screen == "notice")
    for key, text in stored.items():
        if key.startswith("table/"):
            replay(Record.from_json(text))


def test_a_screen_is_reached_though_taps_on_an_earlier_one_deleted_the_account(page):
    SCREENS["delete-everything"].show(page)
    with page.expect_response(lambda response: response.request.method == "DELETE") as deletion:
        press(page, "Delete")
    assert deletion.value.ok
    SCREENS["another-device"].show(page)
    expect(page.get_by_text(OWN_CODE)).to_be_visible()

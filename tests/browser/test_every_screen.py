"""What must be true of each screen. A screen is reached once, and then meets its share of matrix.py in turn."""

import pytest
from playwright.sync_api import expect

from dicecup.core.record import Record
from dicecup.play import replay
from sitebuild.browser_saves import read_saves
from tests.browser import tapper
from tests.browser.axe import axe_faults
from tests.browser.layout import layout_faults
from tests.browser.leaderboard_scenes import OWN_CODE
from tests.browser.matrix import EVERY_TABLE, shares
from tests.browser.player import PHONE, press, visit_with_a_clock
from tests.browser.screens import SCREENS, open_folds
from tests.browser.speaking import speak

LONG_NAMES = "Wolfeschlegel|Grandpa"


@pytest.fixture(scope="module")
def tab(browser, site):
    """Gives the module's one page. After a hang has closed it, the next screen gets another."""
    pages = []

    def current():
        if not pages or pages[-1].is_closed():
            options = {"viewport": PHONE["viewport"], "has_touch": True, "reduced_motion": "reduce"}
            page = visit_with_a_clock(browser.new_context(service_workers="block", **options), site)
            page.on("filechooser", lambda _: None)
            # A random tap may open a link, and a tab left behind another draws one frame a second.
            page.on("popup", lambda popup: popup.close())
            pages.append(page)
        return pages[-1]

    yield current
    for page in pages:
        page.context.close()


@pytest.fixture
def page(tab):
    return tab()


@pytest.fixture(scope="module", params=SCREENS)
def screen(request, tab):
    tab().set_viewport_size(PHONE["viewport"])
    SCREENS[request.param].show(tab())
    return request.param


@pytest.fixture
def share(screen, pytestconfig):
    return shares(pytestconfig)[screen]


def test_axe_finds_nothing(page, share):
    assert axe_faults(page, share.themes) == []


def test_a_table_fits_every_size_and_a_sheet_the_smallest(page, share):
    assert layout_faults(page, share.sizes) == []


def test_text_at_twice_the_size_may_scroll_down_but_loses_nothing(page, share):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    try:
        assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
        assert layout_faults(page, share.large_text_sizes, mayScroll=True) == []
    finally:
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})


def test_other_languages_fit_the_smallest_phone(page, screen, share):
    is_table = screen in EVERY_TABLE
    found = []
    for code in share.languages:
        speak(page, code)
        open_folds(page)
        faults = layout_faults(page, [(320, 568)], mayShortenOnly=LONG_NAMES if is_table else None)
        found += [f"{code}: {fault}" for fault in faults]
    speak(page, "en")
    open_folds(page)
    assert found == []


def test_random_taps_and_keys_break_nothing(page, screen, share):
    """This one comes last, since it leaves the screen. A fault in the page fails it through `page_errors`."""
    page.set_viewport_size(PHONE["viewport"])
    tapper.tap_at_random(page, screen, share.random_steps)
    stored = read_saves(page)
    assert any(key.startswith("aside/") for key in stored) == (screen == "notice")
    for key, text in stored.items():
        if key.startswith("table/"):
            replay(Record.from_json(text))


@pytest.mark.parametrize("start", ["first-visit", "family"])
def test_the_tapper_repeats_from_its_seed(page, start):
    def run():
        SCREENS[start].show(page)
        page.evaluate("document.activeElement.blur()")
        trail = tapper.tap_at_random(page, 19, steps=10)
        tables = {key: text for key, text in read_saves(page).items() if key.startswith("table/")}
        return trail, {key: Record.from_json(text).moves for key, text in tables.items()}

    assert run() == run()


def test_a_step_that_hangs_fails_in_time_and_names_its_taps(page, monkeypatch):
    SCREENS["first-visit"].show(page)
    monkeypatch.setattr(tapper, "SECONDS_FOR_A_STEP", 5)
    page.evaluate("addEventListener('pointerdown', () => { for (;;); })")
    with pytest.raises(pytest.fail.Exception, match=r"seed 0 hung after \['.+'\]"):
        tapper.tap_at_random(page, 0, steps=1)
    assert page.is_closed()


def test_a_screen_is_reached_though_taps_on_an_earlier_one_deleted_the_account(page):
    SCREENS["delete-everything"].show(page)
    with page.expect_response(lambda response: response.request.method == "DELETE") as deletion:
        press(page, "Delete")
    assert deletion.value.ok
    SCREENS["another-device"].show(page)
    expect(page.get_by_text(OWN_CODE)).to_be_visible()

"""Every table at every screen size: nothing scrolls, is cut off or overlaps, and targets are large enough."""

from pathlib import Path

from playwright.sync_api import expect

from sitebuild.languages.pseudo import PSEUDO, accented
from tests.browser import saves, screens
from tests.browser.hosts import button
from tests.browser.player import (
    at_rest,
    notice,
    press,
    total,
)

DEVICES = [(320, 568), (375, 667), (390, 844), (844, 390), (640, 360), (820, 1180), (1920, 1080)]
PORTALS = [(800, 450), (821, 462), (907, 510), (1280, 720), (836, 470), (1031, 580)]
MEASURE = (Path(__file__).parent / "layout_faults.js").read_text("utf-8")


def faults_in(page, chosen, sizes, noticed=False, **rules):
    """Each fault once, with the sizes that show it."""
    found = {}
    for name, screen in chosen.items():
        screen.show(page)
        if noticed:
            page.evaluate("location.replace('#dice=cut')")
            expect(notice(page)).to_contain_text("cannot be played")
        at_rest(page)
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            for fault in page.evaluate(MEASURE, rules):
                found.setdefault(f"{name}: {fault}", []).append(f"{width}×{height}")
    return "".join(f"{fault} at {', '.join(where)}\n" for fault, where in found.items())


def test_the_tables_fit_every_screen_and_the_panels_the_smallest(launch):
    page = launch(reduced_motion="reduce")
    faults = faults_in(page, screens.TABLES, DEVICES + PORTALS)
    faults += faults_in(page, screens.PANELS, [(320, 568), (640, 360)])
    faults += faults_in(page, screens.SERVED_TABLES, DEVICES + PORTALS)
    faults += faults_in(page, screens.SERVED_PANELS, [(320, 568), (640, 360)])
    assert not faults, faults


def test_five_dice_fits_the_smallest_screens_with_words_a_third_longer(launch):
    page = launch(fragment=f"?lang={PSEUDO}", reduced_motion="reduce")
    longer = {
        name: screen._replace(way=[accented(each) for each in screen.way], words=accented(screen.words))
        for name, screen in screens.TABLES.items()
        if screen.game != "drop-dead"
    }
    faults = faults_in(page, longer, [(320, 568), (640, 360)])
    assert not faults, faults


def test_a_notice_covers_neither_the_top_bar_nor_a_title(launch):
    page = launch(reduced_motion="reduce")
    places = ("mid-game", "long-hint", "paused", "real-dice", "result", "setup", "winners", "question", "settings")
    faults = faults_in(page, {name: screens.SCREENS[name] for name in places}, [(320, 568), (640, 360)], noticed=True)
    assert not faults, faults


def test_text_at_twice_the_size_may_scroll_down_but_loses_nothing(launch):
    page = launch(reduced_motion="reduce")
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
    faults = faults_in(page, screens.SCREENS, [(390, 844), (1280, 720)], mayScroll=True)
    assert not faults, faults


def test_the_measure_notices_each_kind_of_fault(launch):
    page = launch()
    button(page, "Roll").evaluate("roll => roll.style.cssText = 'min-height: 0; height: 20px; translate: -200px'")
    button(page, "Ones").evaluate("box => box.style.cssText = 'height: 900px'")
    page.get_by_role("region", name="Score card").evaluate("card => card.style.minHeight = '900px'")
    page.locator("h1").evaluate("title => title.style.cssText = 'width: 1em; overflow-wrap: anywhere'")
    faults = " ".join(page.evaluate(MEASURE, {}))
    kinds = ("scrolls", "is cut off", "overlaps", "is under 44 px", "is broken")
    assert [kind for kind in kinds if kind not in faults] == []


def test_a_total_going_from_99_to_100_moves_nothing(launch):
    so_far = saves.turns({"five_alike": "66666", "long_run": "12345", "threes": "33312"})
    page = launch(saves.five_dice([*so_far, "roll 12346"]))
    places = """() => [...document.querySelectorAll("button, h1, section, [data-testid=total]")]
      .map((each) => JSON.stringify(each.getBoundingClientRect()))"""
    for width, height in [(320, 568), (1920, 1080)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(total(page)).to_have_text("99")
        at_rest(page)
        before = page.evaluate(places)
        press(page, "Ones")
        expect(total(page)).to_have_text("100")
        at_rest(page)
        assert page.evaluate(places) == before
        press(page, "Undo")

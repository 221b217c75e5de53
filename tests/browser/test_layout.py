"""The layout under strain, and the measure itself. test_every_screen.py measures the screens."""

from playwright.sync_api import expect

from tests.browser import saves, screens
from tests.browser.hosts import button
from tests.browser.layout import SMALLEST, layout_faults
from tests.browser.player import at_rest, notice, press, total


def test_a_notice_covers_neither_the_top_bar_nor_a_title(launch):
    page = launch(reduced_motion="reduce")
    places = ("mid-game", "long-hint", "paused", "real-dice", "result", "setup", "winners", "question", "settings")
    found = []
    for name in places:
        screens.SCREENS[name].show(page)
        page.evaluate("location.replace('#dice=cut')")
        expect(notice(page)).to_contain_text("cannot be played")
        found += [f"{name}: {fault}" for fault in layout_faults(page, SMALLEST)]
    assert found == []


def test_the_measure_notices_each_kind_of_fault(launch):
    page = launch()
    button(page, "Roll").evaluate("roll => roll.style.cssText = 'min-height: 0; height: 20px; translate: -200px'")
    button(page, "Ones").evaluate("box => box.style.cssText = 'height: 900px'")
    page.get_by_role("region", name="Score card").evaluate("card => card.style.minHeight = '900px'")
    page.locator("h1").evaluate("title => title.style.cssText = 'width: 1em; overflow-wrap: anywhere'")
    page.locator(".offer b").first.evaluate("words => words.append(', and far more than there is room for')")
    faults = " ".join(layout_faults(page, [(390, 844)], mayShortenOnly="Ann"))
    kinds = ("scrolls", "is cut off", "overlaps", "is under 44 px", "is broken", "is shortened")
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

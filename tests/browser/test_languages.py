"""Which language the page picks, changing it, and playing in it offline."""

import re

from playwright.sync_api import expect

from sitebuild.chromium import wait_for_mark
from sitebuild.languages.catalogues import catalogue_files, read_catalogue
from tests.browser import saves
from tests.browser.player import control, notice, reload, visit
from tests.browser.speaking import expect_language, in_language


def languages_asked_for(host):
    return {found[1] for path in host.requests if (found := re.search(r"(?:words|catalogue)_(.+)-\w+\.bin", path))}


def choose(page, code):
    if not control(page, "language").is_visible():
        control(page, "menu").click()
        control(page, "settings").click()
    control(page, "language").select_option(code)


def test_the_browsers_language_is_the_only_one_fetched_and_it_works_offline(new_context, host):
    page = new_context(locale="de-AT").new_page()
    host.spoil("wasm", "hold")
    page.goto(host.url)
    expect_language(page, "de")
    expect(page).to_have_title("Dicecup")
    expect(page.get_by_text(in_language("de", "Five Dice in three steps"))).to_be_visible()
    host.released.set()
    wait_for_mark(page, "offline-ready")
    assert languages_asked_for(host) == {"de"}

    host.spoil("", "drop")
    page.context.set_offline(True)
    reload(page)
    expect_language(page, "de")
    choose(page, "fr")
    refusal = in_language("de", "{language} is not on this device yet. Connect to download it.")
    expect(notice(page)).to_have_text(refusal.format(language="Français"))
    expect(control(page, "language")).to_have_value("auto")
    choose(page, "en")
    expect_language(page, "en")


def test_a_reader_of_traditional_chinese_gets_their_next_language(launch):
    asks = "Object.defineProperty(navigator, 'languages', { value: ['zh-TW', 'zh', 'de', 'en-US'] })"
    expect_language(launch(before=asks), "de")


def test_settings_outrank_the_address_and_the_browser_and_the_game_goes_on(launch):
    page = launch(saves.five_dice(["roll 33516", "hold 12"]), "?lang=ja", locale="es-MX")
    expect_language(page, "ja")
    choose(page, "ar")
    expect(page.get_by_role("dialog", name=in_language("ar", "Settings"))).to_be_visible()
    reload(page)
    expect_language(page, "ar")
    first, last = (control(page, f"die-{position}") for position in (1, 5))
    expect(first).to_have_attribute("aria-pressed", "true")
    assert control(page, "menu").bounding_box()["x"] > control(page, "pause").bounding_box()["x"]
    assert first.bounding_box()["x"] < last.bounding_box()["x"], "the dice lie in the order of their keys"
    choose(page, "auto")
    expect_language(page, "es")


def test_a_language_that_does_not_arrive_leaves_a_game_in_english_until_it_does(new_context, host):
    page = new_context(locale="tr", service_workers="block").new_page()
    host.spoil("catalogue_tr", "flip")
    visit(page, host.url)
    expect_language(page, "en")
    expect(notice(page)).to_contain_text("Türkçe is not on this device yet")
    host.faults.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_language(page, "tr")


def test_what_is_said_when_nothing_starts_is_in_the_language_too(new_context, host):
    page = new_context(locale="ko").new_page()
    host.spoil("assets/(?!boot)", "drop")
    page.add_init_script("delete window.WebAssembly")
    page.goto(host.url)
    english = next(each.id for each in read_catalogue(catalogue_files()["ko"]) if "needs WebAssembly" in each.id)
    expect(page.get_by_role("alert")).to_have_text(in_language("ko", english))


def test_the_fonts_that_the_layout_checks_need_are_installed(page):
    """A missing letter is drawn as a box, and every box is alike."""
    drawn = """(letter) => {
      const canvas = document.createElement("canvas");
      canvas.getContext("2d").fillText(letter, 0, 20);
      return canvas.toDataURL();
    }"""
    for pair in ("Жю", "骰あ", "주사", "عس"):
        assert len({page.evaluate(drawn, letter) for letter in pair}) == 2, f"Install a font for {pair}."

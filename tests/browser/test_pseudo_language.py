"""Screens in the pseudo-language, where any plain letter has bypassed the catalogue, and words are a third longer."""

import re

import pytest
from playwright.sync_api import expect

from dicecup.rooms.codes import LETTERS
from sitebuild.languages.pseudo import PSEUDO, accented
from tests.browser import screens
from tests.browser.layout import SMALLEST, layout_faults
from tests.browser.leaderboard_scenes import OWN_CODE
from tests.browser.matrix import shares
from tests.browser.saves import LONG_NAMES

ALL_WORDS = """() => {
  const found = [document.title];
  const walk = document.createTreeWalker(document.body, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  for (let node = walk.nextNode(); node; node = walk.nextNode()) {
    if (node instanceof Text) {
      if (!node.parentElement.matches("script, style, noscript")) found.push(node.data);
      continue;
    }
    for (const name of ["aria-label", "aria-description", "title", "placeholder"]) found.push(node.getAttribute(name));
    if (node.matches("textarea")) found.push(node.value);
    for (const part of ["::before", "::after"]) found.push(/^"(.*)"$/.exec(getComputedStyle(node, part).content)?.[1]);
  }
  return found.filter(Boolean);
}"""
ROOM_CODE = f"[{LETTERS}]{{3}} [{LETTERS}]{{3}}"
LANGUAGES = "English|Deutsch|Español|Français|Italiano|Português .Brasil.|Türkçe"
# Addresses, files, codes, the tests' own players, languages' own names, and single capitals, which are keys and teams.
THE_SAME_EVERYWHERE = re.compile(
    "|".join(
        [
            r"https?://\S+|\S+\.json",
            *LONG_NAMES,
            *screens.FAMILY,
            LANGUAGES,
            ROOM_CODE,
            OWN_CODE,
            r"\b(Ann|Bo|Cy|[A-Z])\b",
        ]
    )
)


def around_names(words):
    """In the pseudo-language, but for the players' names."""
    return re.sub(r"\w+", lambda word: word[0] if word[0] in screens.FAMILY else accented(word[0]), words)


def plain_words(page):
    return {text for text in page.evaluate(ALL_WORDS) if re.search("[A-Za-z]", THE_SAME_EVERYWHERE.sub("", text))}


@pytest.mark.parametrize("served", [False, True], ids=["alone", "with a server"])
def test_no_screen_has_a_plain_word_and_five_dice_fits_the_smallest_screens(launch, pytestconfig, served):
    page = launch(fragment=f"?lang={PSEUDO}", reduced_motion="reduce")
    assert page.evaluate("document.documentElement.lang") == PSEUDO
    found = {}
    for name, share in shares(pytestconfig).items():
        screen = screens.SCREENS[name]
        if not share.in_pseudo_language or bool(screen.scene) != served:
            continue
        screen._replace(way=list(map(around_names, screen.way)), words=around_names(screen.words)).show(page)
        found |= dict.fromkeys(plain_words(page), name)
        if name in screens.TABLES and screen.game in ("five-dice", "daily"):
            found |= dict.fromkeys(layout_faults(page, SMALLEST), name)
    assert found == {}

    page.evaluate("document.querySelector('h1').title = 'Joined in code'")
    assert plain_words(page) == {"Joined in code"}


def test_nor_does_anything_shown_before_python_starts(page, host):
    host.spoil("wasm", "hold")
    page.goto(f"{host.url}?lang={PSEUDO}")
    expect(page.get_by_text(accented("Five Dice in three steps"))).to_be_visible()
    assert plain_words(page) == set()

    host.spoil("wasm", "drop")
    page.reload()
    expect(page.get_by_text(accented("The dice are stuck"))).to_be_visible()
    assert plain_words(page) == set()

    page.add_init_script("delete window.WebAssembly")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text(accented("needs WebAssembly"))

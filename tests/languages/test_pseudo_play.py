"""A random player in the pseudo-language, where any plain letter has bypassed the catalogue."""

import random
import re
from functools import cache
from importlib import import_module
from string import ascii_letters
from typing import get_args, get_type_hints, is_typeddict

import pytest

from dicecup.app.kit.words import Text
from sitebuild.languages.pseudo import PSEUDO, accented
from tests.app.driver import Page, parts, seeded
from tests.app.play import finish_drop_dead, finish_five_dice, go

# Addresses, file names, and single capitals, which are keys and teams.
THE_SAME_EVERYWHERE = re.compile(r"https?://\S+|\S+\.json|\b[A-Z]\b")
ACCENTS = f"[{accented(ascii_letters)}]"


def holds_text(shape):
    return shape is Text or any(map(holds_text, get_args(shape)))


@cache
def fields_with_words():
    shapes = filter(is_typeddict, vars(import_module("dicecup.app.kit.wire")).values())
    return {name for shape in shapes for name, field in get_type_hints(shape).items() if holds_text(field)}


def texts(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for each in value:
            yield from texts(each)


def words_on(view):
    for part in parts(view):
        shown = {name: value for name, value in part.items() if name in fields_with_words()}
        shown["options"] = [words for _, words in part.get("options", [])]
        if "name" in part and ("type" in part or "kind" in part):  # what a cue or a block is called
            del shown["name"]
        yield from texts(list(shown.values()))


def plain_words(page):
    said = list(words_on([page.view, page.cues]))
    page.cues.clear()
    return {text for text in said if re.search("[A-Za-z]", THE_SAME_EVERYWHERE.sub("", text))}


@pytest.fixture
def page(catalogues):
    with seeded(5):
        yield Page(language=PSEUDO, catalogue=catalogues[PSEUDO])


def wander(page, steps):
    """Plays both games through, and then presses things at random. Yields before each press."""
    chooser, times_pressed = random.Random(1), {}
    finish_drop_dead(go(finish_five_dice(page), "drop-dead", "start"))
    for _ in range(steps):
        yield
        top = page.panel or page.view
        offered = [part for part in parts(top) if part.get("enabled") and "most_bytes" not in part]
        # The least pressed is likeliest, which reaches far more screens than an even chance does.
        control = chooser.choices(offered, [1 / (1 + times_pressed.get(each["id"], 0)) for each in offered])[0]
        times_pressed[control["id"]] = times_pressed.get(control["id"], 0) + 1
        page.tap(control["id"], chooser.choice(control.get("options", [["Жанна"], ["3"]]))[0]).wait(400)
    assert len(times_pressed) > 80


@pytest.mark.slow
def test_no_screen_that_a_random_player_reaches_has_a_plain_word(page):
    found = set()
    for _ in wander(page, 2000):
        found |= plain_words(page)
    assert found == set()


@pytest.mark.slow
def test_a_change_of_language_leaves_nothing_on_the_table_or_a_sheet_in_the_old_one(page, catalogues):
    """Default names are in the language of the day that they were given, like any other name."""
    names = re.compile("|".join(accented(name) for name in ("Player", "Computer")))
    found = set()
    for _ in wander(page, 900):
        page.event("language", language="en")
        found |= {text for text in words_on([page.table, page.panel or {}]) if re.search(ACCENTS, names.sub("", text))}
        page.event("language", language=PSEUDO, catalogue=catalogues[PSEUDO])
    assert found == set()


def test_english_would_be_noticed():
    assert "Five Dice" in plain_words(Page())

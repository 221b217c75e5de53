"""Which sizes, languages and themes each screen meets. They are dealt round the screens, and `--all` gives each all."""

from typing import NamedTuple

from sitebuild.languages.catalogues import catalogue_files
from tests.browser.layout import DEVICES, PORTALS, SMALLEST
from tests.browser.screens import PANELS, SCREENS, SERVED_PANELS, SERVED_TABLES, TABLES

EVERY_TABLE = TABLES | SERVED_TABLES
EVERY_SHEET = PANELS | SERVED_PANELS
SIZES = DEVICES + PORTALS
LARGE_TEXT_SIZES = [(1280, 720), (390, 844)]
LANGUAGES = list(catalogue_files())
THEMES = ["light", "dark"]


class Share(NamedTuple):
    sizes: list
    large_text_sizes: list
    languages: list
    themes: list
    in_pseudo_language: bool
    random_steps: int


def share_of(screen, everything=False):
    """A table must fit every size. A sheet scrolls, so only the smallest can trouble it."""
    is_table = screen in EVERY_TABLE
    sizes = SIZES if is_table else SMALLEST
    if everything:
        return Share(sizes, LARGE_TEXT_SIZES, LANGUAGES, THEMES, in_pseudo_language=True, random_steps=12)
    place = list(EVERY_TABLE if is_table else EVERY_SHEET).index(screen)
    return Share(
        sizes=_dealt(sizes, place, 3 if is_table else 1),
        large_text_sizes=_dealt(LARGE_TEXT_SIZES, place),
        languages=_dealt(LANGUAGES, place),
        themes=_dealt(THEMES, place // 2),  # out of step with the sizes, which also come in twos
        in_pseudo_language=place % 3 == 0,
        random_steps=3,
    )


def shares(config):
    return {screen: share_of(screen, config.getoption("all")) for screen in SCREENS}


def _dealt(choices, place, count=1):
    return [choices[(place * count + each) % len(choices)] for each in range(count)]

"""Each screen meets only a few sizes and languages, and together they must meet all."""

import pytest

from tests.browser.matrix import EVERY_SHEET, EVERY_TABLE, share_of
from tests.browser.screens import SERVED_TABLES, TABLES

GROUPS = {
    "sheets": list(EVERY_SHEET),
    "tables with a server": list(SERVED_TABLES),
    "tables without": list(TABLES),
}


def met(screens, kind, everything=False):
    return {each for screen in screens for each in getattr(share_of(screen, everything), kind)}


@pytest.mark.parametrize("kind", ["sizes", "large_text_sizes", "languages", "themes"])
@pytest.mark.parametrize("group", GROUPS)
def test_together_the_screens_meet_all_that_any_one_meets_in_the_whole_matrix(group, kind):
    screens = GROUPS[group]
    assert met(screens, kind) == met(screens[:1], kind, everything=True)
    assert all(0 < len(met([screen], kind)) < len(met(screens, kind)) for screen in screens)


@pytest.mark.parametrize("game", sorted({screen.game for screen in TABLES.values()} - {"daily"}))
def test_each_games_tables_meet_every_size_and_the_pseudo_language(game):
    screens = [name for name, screen in TABLES.items() if screen.game == game]
    assert met(screens, "sizes") == met(EVERY_TABLE, "sizes", everything=True), "It needs five tables in a row."
    assert any(share_of(screen).in_pseudo_language for screen in screens)

"""Each release's saves, in a real browser. tests/released looks into them more closely, in plain Python."""

import json

import pytest

from sitebuild.browser_saves import read_saves, write_saves
from sitebuild.chromium import wait_for_mark
from tests.browser import saves
from tests.browser.player import SPARE_FROM_THE_CLOCK, barrier, control
from tests.released.make_fixtures import FIXTURES
from tests.released.test_later_releases import RELEASES


@pytest.mark.parametrize("release", RELEASES)
def test_a_releases_stored_view_harms_nothing_and_its_game_goes_on(new_context, site, release):
    stored, seen = (json.loads((FIXTURES / f"{name}-{release}.json").read_bytes()) for name in ("storage", "seen"))
    page = new_context(service_workers="block", reduced_motion="reduce").new_page()
    page.context.add_init_script(SPARE_FROM_THE_CLOCK)
    page.clock.set_system_time(seen["now"] / 1000)
    page.goto(site + "licences.txt")
    write_saves(page, stored)
    page.goto(site)
    wait_for_mark(page)
    control(page, "roll").click()
    barrier(page)
    assert saves.moves(page)[-1] == seen["next_throws"]["five-dice"]
    assert read_saves(page).keys() >= {key for key in stored if key.startswith("history/")}

"""The first release, built for real, stays installed on phones. It takes turns with this build on one set of saves."""

import json

from playwright.sync_api import expect

from sitebuild.browser_saves import read_saves, write_saves
from tests.browser import saves
from tests.browser.hosts import dice, finish_game, roll
from tests.browser.player import control, notice, panel, press, total, visit
from tests.released.builds import released_tree

# The first release knows no `turn` move, so it sets these games aside.
SCOREPAD = {"game": "drop-dead", "players": ["Ann", "Bo"], "options": {"rounds": 1}, "mode": "real", "started_at": 1}
FROM_THE_SCOREPAD = {
    "table/drop-dead": json.dumps({"format": 1, **SCOREPAD, "id": "open", "moves": ["turn 17"]}),
    f"history/{2:013}-over": json.dumps(
        {"format": 1, **SCOREPAD, "id": "over", "moves": ["turn 31", "turn 4"], "finished_at": 2}
    ),
}


def set_aside(page):
    return {json.loads(text)["key"] for key, text in read_saves(page).items() if key.startswith("aside/")}


def test_this_build_then_the_first_release_then_this_build_lose_nothing(new_context, host):
    page, this_build = new_context(service_workers="block").new_page(), host.folder
    page.goto(host.url + "licences.txt")
    write_saves(page, FROM_THE_SCOREPAD)
    finish_game(visit(page, host.url))
    first_total = saves.position(page).total
    press(page, "Play again")
    thrown = roll(page)

    host.folder = released_tree() / "dist"
    page.goto("about:blank")
    assert dice(visit(page, host.url)) == thrown
    expect(page.get_by_text(f"Best {first_total}")).to_be_visible()
    finish_game(page)
    second_total = saves.position(page).total
    press(page, "Play again")
    thrown = roll(page)
    press(page, "Menu")
    expect(control(page, "history")).to_be_visible()
    assert set_aside(page) == FROM_THE_SCOREPAD.keys()

    host.folder = this_build
    page.goto("about:blank")
    assert dice(visit(page, host.url)) == thrown
    expect(notice(page)).to_contain_text("2 saved games were brought back.")
    expect(total(page)).to_have_text("0")
    press(page, "Menu", "Progress")
    expect(panel(page, "Progress")).to_contain_text(f"{first_total + second_total} XP")
    assert (set_aside(page), len(saves.history(page))) == (set(), 3)
    assert saves.moves(page, "drop-dead") == ["turn 17"]

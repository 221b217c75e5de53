"""Writes this release's browser storage and export into tests/fixtures: `python -m tests.app.make_fixture`.

Run it once for each release, and keep the older files: test_fixtures.py opens them.
"""

import json
from pathlib import Path

from dicecup import __version__
from dicecup.progress.weeks import DAY
from tests.app.driver import Page, seeded
from tests.app.play import (
    ALL_DEAD,
    GREAT_GAME,
    export,
    finish_drop_dead,
    finish_five_dice,
    go,
    progress,
    set_up,
    shared_link,
    type_throw,
)

FIXTURES = Path(__file__).parents[1] / "fixtures"


def finish_every_kind(page):
    link = shared_link(finish_five_dice(page))
    finish_five_dice(page.press("again", "roll", "hint", "yes"))
    finish_five_dice(page.event("link", link=link))
    finish_five_dice(try_again(page))
    for _ in range(2):
        finish_five_dice(go(page, "daily", "daily-play"))
    for throw, box in zip(GREAT_GAME, go(page, "real").table["boxes"], strict=True):
        type_throw(page, throw).press(box["id"])
    set_up(page, "real-dice", "ending-rounds", rounds=1, name_0="Zoë 🎲").press("start")
    type_throw(type_throw(type_throw(page, "13466"), ALL_DEAD).wait(2000), ALL_DEAD).wait(1000).press("setup")
    set_up(page, "real-dice", "ending-floor", "banking", "teams", people=4, seat_1="bold", floor_step=30)
    finish_drop_dead(page.press("start"))
    finish_drop_dead(page.event("link", link=shared_link(page)))
    return link


def try_again(page):
    page.press("review")
    page.press(next(name for name in page.controls if name.startswith("retry-")))
    box = next(name for name in page.controls if name.startswith("position-box-") and page.can(name))
    return page.press(box, "drill-play-on")


def leave_one_in_every_slot(page, link):
    page.press("setup", "poison", "start", "roll", "roll")
    try_again(finish_five_dice(page.event("link", link=link))).press("roll")
    page.event("link", link=link).press("roll", "box-chance")
    go(page.wait(DAY), "daily", "daily-play", "roll", "roll")
    go(page, "new", "roll", "box-chance", "roll", "die-2", "die-4")


def main():
    with seeded(2027):
        page = Page({"settings": '{"format":2}'})
        leave_one_in_every_slot(page, finish_every_kind(page))
        progress(go(page, "settings", "theme-dark", "pace-fast", "sound-on"))
        (FIXTURES / f"export-{__version__}.json").write_text(export(page), "utf-8")
    storage = json.dumps(page.storage, indent=1, sort_keys=True)
    (FIXTURES / f"storage-{__version__}.json").write_text(storage + "\n", "utf-8")


if __name__ == "__main__":
    main()

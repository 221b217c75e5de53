"""Writes what this release stores into tests/fixtures, for every later one to open.

Raise `__version__`, then run `python -m tests.released.make_fixtures`. It never writes over a release's files.
"""

import json
import sys
import tempfile

from dicecup import __version__
from dicecup.app.store.totals import TALLY, read_tally
from dicecup.progress.weeks import DAY
from tests.app.driver import Page, seeded
from tests.app.leaderboard.tab import OnlineTab
from tests.app.play import (
    ALL_DEAD,
    GREAT_GAME,
    export,
    finish_drop_dead,
    finish_five_dice,
    finish_yatzy,
    go,
    import_file,
    old_scorepad,
    progress,
    set_up,
    shared_link,
    type_throw,
)
from tests.app.yatzy.pads import enter, fill_all_but, scorepad
from tests.released.midway import write_midway
from tests.server.harness import Leaderboard
from tests.server.make_fixture import FIXTURES, write_database

SCOREPAD = """{"format": 1, "game": "drop-dead", "players": ["Ann", "Bo"], "options": {"rounds": 1},
    "moves": ["dead 1", "turn 31", "turn 4"]}"""


def use_the_leaderboard(storage, now):
    """Leaves an account, games that the server has counted, and one that waits to be sent."""
    with tempfile.TemporaryDirectory() as folder, Leaderboard(f"sqlite:///{folder}/made.db") as server:
        server.now = now
        tab = OnlineTab(server, storage)
        for network_at_the_end in ("up", "up", "down"):
            tab.play_turns(12)
            tab.press("roll")
            tab.network = network_at_the_end
            tab.finish()
            tab.wait(1000).press("again")
        return tab.now


def finish_every_kind(page):
    link = shared_link(finish_five_dice(page))
    finish_five_dice(page.press("again", "roll", "hint", "yes"))
    finish_five_dice(page.event("link", link=link))
    finish_five_dice(try_again(page))
    for _ in range(2):
        finish_five_dice(go(page, "daily", "daily-play"))
    for throw, box in zip(GREAT_GAME, old_scorepad(page).table["boxes"], strict=True):
        type_throw(page, throw).press(box["id"])
    set_up(page, "real-dice", "ending-rounds", rounds=1, name_0="Zoë 🎲").press("start")
    type_throw(type_throw(type_throw(page, "13466"), ALL_DEAD).wait(2000), ALL_DEAD).wait(1000).press("setup")
    set_up(page, "real-dice", "ending-floor", "banking", "teams", people=4, seat_1="bold", floor_step=30)
    finish_drop_dead(page.press("start"))
    finish_drop_dead(page.event("link", link=shared_link(page)))
    finish_yatzy(go(page, "yatzy", "card-nordic", "start"))
    finish_yatzy(page.press("setup", "card-classic", "add-player", "start"))
    enter(fill_all_but(scorepad(page, "Ann", card="simple"), "chance"), chance=22).wait(3000)
    go(page, "drop-dead")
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
    go(page, "yatzy", "again", "roll")
    go(page.wait(DAY), "daily", "daily-play", "roll", "roll")
    go(page, "new", "roll", "box-chance", "roll", "die-2", "die-4")


def totals_in(storage):
    tally = read_tally(storage[TALLY])
    return {
        "games": tally.games,
        "xp": tally.xp,
        "best": tally.of("five-dice").best().score,
        "achievements": sorted(tally.achievements),
    }


def next_throws(page):
    """Rolls in every game that is in progress."""
    ways = ("five-dice", "continue-daily", "continue-shared", "continue-retry", "drop-dead")
    return {way: go(page, way).press("roll").record.moves[-1] for way in ways}


def write_saves(folder, version):
    with seeded(2027):
        page = Page({"setup": "damaged"})
        link = finish_every_kind(page)
        import_file(go(page, "five-dice"), SCOREPAD)
        go(page, "drills").wait(200)
        page.press(next(name for name in page.controls if name.startswith("position-box-") and page.can(name)))
        go(page, "new")
        page.now = use_the_leaderboard(page.storage, page.now)
        leave_one_in_every_slot(go(page.reload(), "drop-dead"), link)
        progress(go(page, "settings", "theme-dark", "speed-fast", "sound-on"))
        exported, storage = export(page), dict(page.storage)
        seen = {"now": page.now, "totals": totals_in(storage), "next_throws": next_throws(page)}
    (folder / f"export-{version}.json").write_text(exported, "utf-8")
    for name, data in {"storage": storage, "seen": seen}.items():
        (folder / f"{name}-{version}.json").write_text(json.dumps(data, indent=1, sort_keys=True) + "\n", "utf-8")


def main(folder=FIXTURES, version=__version__):
    if kept := sorted(file.name for file in folder.glob(f"*-{version}.*")):
        sys.exit(f"Release {version} has its fixtures: {', '.join(kept)}. Raise __version__ first.")
    write_saves(folder, version)
    write_midway(folder, version)
    write_database(folder, version)


if __name__ == "__main__":
    main()

"""Plays the first release in Chromium against its own server, and keeps what both stored.

`python -m tests.released.record` wrote the folder 865971a. The dice differ on each run, so `seen.json` holds what that
release showed. This file drives the page as it was then, so it shares no steps with the browser tests.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import httpx
from playwright.sync_api import expect

from sitebuild.bench.server_rig import Server
from sitebuild.browser_saves import read_saves
from sitebuild.chromium import chromium, wait_for_mark
from sitebuild.loopback import serving
from tests.released.builds import FIRST_RELEASE, export_released_site, released_tree

FOLDER = Path(__file__).with_name(FIRST_RELEASE[:7])
NAME = "Zoë Ångström"
_PAST_A_DOUBLE_TAP = 400


def control(page, name):
    return page.locator(f'[data-control="{name}"]').last


def press(page, *names):
    for name in names:
        page.wait_for_timeout(_PAST_A_DOUBLE_TAP)
        control(page, name).click()


def total(page):
    page.wait_for_timeout(1500)  # it counts up
    return int(page.get_by_test_id("total").inner_text())


def play_turns(page, turns):
    for _ in range(turns):
        press(page, "roll")
        page.locator('[data-control^="box-"]:enabled').last.click()


def finish(page, outcome):
    play_turns(page, 13)
    expect(page.locator("#app")).to_contain_text(outcome)
    return total(page)


def without_its_last_move(route):
    """Makes the real server refuse a game."""
    game = route.request.post_data_json
    route.continue_(post_data=json.dumps(game | {"moves": game["moves"][:-1]}))


def play(page, server):
    seen = {"name": NAME, "totals": {}}
    press(page, "menu", "settings", "theme-dark", "privacy")
    page.get_by_label("Your name").fill(NAME)
    press(page, "rename", "close")
    seen["totals"]["verified"] = finish(page, "Verified, #1 this week")

    page.route(f"{server.url}/v1/games", without_its_last_move)
    press(page, "again")
    seen["totals"]["refused"] = finish(page, "was not counted")

    press(page, "menu", "daily", "daily-play")
    seen["totals"]["daily"] = finish(page, "XP")

    press(page, "menu", "drop-dead", "start", "roll")

    page.route(f"{server.url}/v1/games", lambda route: route.abort())
    press(page, "menu", "five-dice", "menu", "new")
    seen["totals"]["waiting"] = finish(page, "Waiting to be sent")

    press(page, "again")
    play_turns(page, 2)
    press(page, "roll", "die-2", "die-4")
    seen["totals"]["in progress"] = total(page)

    with page.expect_download() as download:
        press(page, "menu", "settings", "export")
    download.value.save_as(FOLDER / "export.json")
    press(page, "close")
    write("storage.json", read_saves(page))
    return seen | {"now": page.evaluate("Date.now()")}


def write(name, data):
    (FOLDER / name).write_text(json.dumps(data, indent=1, sort_keys=True, ensure_ascii=False) + "\n", "utf-8")


def main():
    expect.set_options(timeout=30_000)
    with tempfile.TemporaryDirectory() as name:
        folder, tree = Path(name), released_tree()
        with Server(f"sqlite:///{folder}/made.db", tree / "dist", PYTHONPATH=str(tree / "py")) as server:
            site = export_released_site(folder / "site", server.url)
            with serving(site) as address, chromium() as browser:
                page = browser.new_page(viewport={"width": 390, "height": 844}, service_workers="block")
                page.goto(address)
                wait_for_mark(page)
                seen = play(page, server)
                with closing(sqlite3.connect(folder / "made.db")) as database:
                    (FOLDER / "database.sql").write_text("\n".join(database.iterdump()) + "\n", "utf-8")
                board = httpx.get(f"{server.url}/v1/boards/weekly", trust_env=False).json()["entries"]
                with page.expect_response(f"{server.url}/v1/throws") as dealt:
                    press(page, "roll")
                next_throw = dealt.value.json()["faces"]
            write("seen.json", seen | {"board": board, "next_throw": next_throw, "leaderboard": server.url})


if __name__ == "__main__":
    main()

"""Killed tabs, second tabs, bad saves and a dying engine cost no game."""

import json
import os
import signal
from pathlib import Path

from playwright.sync_api import expect

from dicecup.play import Game
from sitebuild.browser_saves import read_saves
from tests.browser import saves
from tests.browser.faults import take_restarts
from tests.browser.hosts import button, engine_worker, roll
from tests.browser.player import (
    barrier,
    expect_dice,
    expect_held,
    export,
    notice,
    panel,
    press,
    total,
    visit,
    way_to,
)
from tests.browser.saves import SLOPPY, SLOPPY_TOTAL
from tests.progress.games import careless

FIRST_THROW = Game.five_dice(seed=saves.SEED).roll()
HANG_BEFORE_COMMIT = """() => {
  IDBTransaction.prototype.commit = () => { console.log("halfway"); for (;;); };
}"""
GARBLE_REQUESTS = """(times) => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (order, ...rest) {
    post.call(this, order.request && times-- > 0 ? { request: "not JSON" } : order, ...rest);
  };
}"""


def kill_and_reopen(page):
    """Kills this test's own browser's page processes, as a phone short of memory does."""
    address, context = page.url, page.context
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    with page.expect_event("crash"):
        for process in processes:
            if process["type"] == "renderer":
                os.kill(process["id"], signal.SIGTERM if os.name == "nt" else signal.SIGKILL)
    return visit(context.new_page(), address)


def test_a_tab_killed_after_any_move_resumes_at_that_move(launch):
    page = launch()
    thrown = roll(page)
    page = kill_and_reopen(page)
    expect_dice(page, thrown)
    press(page, "Die 4")
    expect(button(page, "Die 4")).to_have_text("HELD")
    page = kill_and_reopen(page)
    expect_held(page, 4)
    press(page, "Chance")
    expect(button(page, "Undo")).to_be_enabled()
    page = kill_and_reopen(page)
    expect(total(page)).to_have_text(str(sum(map(int, thrown))))


def test_a_tab_killed_during_a_write_resumes_at_the_move_before_and_deals_the_same_throw(launch):
    page = launch(saves.five_dice())
    barrier(page)
    page.evaluate(HANG_BEFORE_COMMIT)
    with page.expect_console_message(lambda message: message.text == "halfway"):
        page.evaluate("document.querySelector('[data-control=roll]').click()")
    page = kill_and_reopen(page)
    expect(button(page, "Roll, 3")).to_be_enabled()
    press(page, "Roll")
    expect_dice(page, FIRST_THROW)


def test_a_stale_tab_catches_up_and_overwrites_nothing(launch):
    first = launch(saves.five_dice(SLOPPY[:-1]))
    second = visit(first.context.new_page(), first.url)
    press(first, "Chance", "Play again")
    thrown = roll(first)
    press(second, "Chance")
    expect(notice(second)).to_contain_text("Another tab")
    expect_dice(second, thrown)
    assert len(saves.history(second)) == 1
    press(second, "Die 1")
    expect_held(second, 1)
    first.evaluate("dispatchEvent(new Event('focus'))")
    expect_held(first, 1)
    expect(first.get_by_text(f"Best {SLOPPY_TOTAL}")).to_be_visible()


def test_a_bad_save_is_set_aside_and_exported_and_the_rest_loads(launch):
    good = saves.five_dice(["roll 33516"])["table/five-dice"]
    bad = good[:-20]
    others = saves.drop_dead(["roll 66666"]) | saves.finished(SLOPPY) | saves.settings()
    page = launch(others | {"table/five-dice": bad, "view/last": "five-dice", "view/five-dice": '{"screen": "new"}'})
    expect(notice(page)).to_contain_text("set aside")
    assert [entry["text"] for entry in export(page, "Export")["aside"]] == [bad]
    press(page, "Close")
    roll(page)
    expect(page.get_by_text(f"Best {SLOPPY_TOTAL}")).to_be_visible()
    press(page, "Menu", "Drop Dead")
    expect_dice(page, "66666")
    assert [json.loads(text)["text"] for key, text in read_saves(page).items() if key.startswith("aside/")] == [bad]


def test_games_that_were_copied_and_then_deleted_come_back_by_pasting(launch):
    no_share_sheet = "navigator.share = () => console.error('Copy opened the share sheet')"
    clipboard = ["clipboard-read", "clipboard-write"]
    page = launch(
        saves.finished(SLOPPY) | saves.five_dice(["roll 33516"]), before=no_share_sheet, permissions=clipboard
    )
    press(page, "Menu", "Settings", "Export", "Copy")
    expect(panel(page, "Export")).to_contain_text("Your games are copied.")
    copied = page.evaluate("navigator.clipboard.readText()")

    press(page, "Back", "Delete all")
    expect(panel(page, "Delete all")).to_contain_text("1 finished game")
    press(page, "Delete all")
    expect(notice(page)).to_contain_text("deleted")
    assert saves.history(page) == []

    press(page, "Menu", "Settings", "Paste games")
    page.get_by_label("Paste your games here").focus()
    page.keyboard.insert_text(copied)
    expect(notice(page)).to_contain_text("Imported 2 games.")
    press(page, "Close")
    expect_dice(page, "33516")
    expect(page.get_by_text(f"Best {SLOPPY_TOTAL}")).to_be_visible()


def expect_restart(page):
    expect(notice(page)).to_contain_text("restarted", timeout=60_000)
    expect_dice(page, "33516")
    press(page, "Threes")
    expect(total(page)).to_have_text("6")


def test_when_the_worker_throws_the_engine_restarts_from_the_save(launch, page_errors):
    page = launch(saves.five_dice(["roll 33516"]))
    with engine_worker(page).expect_event("close"):
        engine_worker(page).evaluate("setTimeout(() => { throw new Error('out of memory') }, 100)")
    press(page, "Die 1")
    expect_restart(page)
    assert len(take_restarts(page_errors)) == 1


def test_when_the_worker_dies_in_silence_the_engine_restarts_from_the_save(launch, page_errors):
    page = launch(saves.five_dice(["roll 33516"]))
    page.clock.install()
    with engine_worker(page).expect_event("close"):
        engine_worker(page).evaluate("setTimeout(close, 100)")
    press(page, "Die 1")
    for _ in range(60):
        if not engine_worker(page):
            page.clock.run_for(1000)
    expect_restart(page)
    assert len(take_restarts(page_errors)) == 1


def test_when_python_raises_the_engine_restarts_and_if_it_keeps_raising_waits_for_retry(launch, page_errors):
    page = launch(saves.five_dice(["roll 33516"]))
    page.clock.set_fixed_time(saves.LONG_AGO / 1000)
    page.evaluate(GARBLE_REQUESTS, 3)
    page.evaluate("document.querySelector('[data-control=roll]').click()")
    expect(page.get_by_text("Your saves are safe")).to_be_visible(timeout=60_000)
    press(page, "Retry")
    expect_restart(page)
    assert ["JSONDecodeError" in restart for restart in take_restarts(page_errors)] == [True] * 3


def test_the_first_releases_storage_opens(launch):
    stored = json.loads((Path(__file__).parents[1] / "fixtures/storage-1.0.0.json").read_bytes())
    page = launch(stored)
    expect(total(page)).to_have_text("18")
    expect_held(page, 2, 4)
    press(page, "Roll")
    expect_dice(page, "23242")
    press(page, *way_to("History"))
    expect(panel(page, "History").get_by_role("button", name="2027")).to_have_count(11)
    press(page, "Close", "Menu", "Drop Dead")
    expect(page.get_by_role("region", name="Standings")).to_contain_text("Zoë 🎲")
    assert read_saves(page).keys() >= stored.keys()


def test_an_import_beyond_the_quota_is_refused_and_moves_are_still_saved(page, site):
    games = [careless(number, 1_790_000_000_000 + number).record.to_dict() for number in range(600)]
    backup = json.dumps({"format": 1, "kind": "dicecup-export", "aside": [], "games": games}).encode()
    limit = {"origin": site.rstrip("/"), "quotaSize": 200_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", limit)
    visit(page, site)
    press(page, "Menu", "Settings")
    page.set_input_files("[type=file]", {"name": "backup.json", "mimeType": "application/json", "buffer": backup})
    expect(page.get_by_text("storage has no room for these games").first).to_be_attached()
    press(page, "Close")
    roll(page)
    stored = read_saves(page)
    assert len(json.loads(stored["table/five-dice"])["moves"]) == 1
    assert [key for key in stored if key.startswith("history/")] == []

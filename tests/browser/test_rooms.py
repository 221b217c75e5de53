"""Three phones play a whole game of each kind, through the proxy of the hosting recipe."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dicecup.site.export import export
from dicecup.site.settings import OWN_ORIGIN
from sitebuild.bench.server_rig import Server, nginx
from sitebuild.browser_saves import write_saves
from tests.browser import saves
from tests.browser.axe import axe_faults
from tests.browser.hosts import finish_game
from tests.browser.player import PHONE, at_rest, control, reload, visit

MEASURE = (Path(__file__).parent / "layout_faults.js").read_text("utf-8")
# Rolls whenever it may, until the result.
KEEP_ROLLING = """() => {
  const timer = setInterval(() => {
    if (document.querySelector("[data-testid=winner]")) clearInterval(timer);
    else document.querySelector("[data-control=roll]:enabled")?.click();
  }, 50);
}"""
HISTORY = """() => new Promise((found) => {
  indexedDB.open("dicecup").onsuccess = ({ target: { result: database } }) => {
    const [name] = database.objectStoreNames;
    const all = database.transaction(name).objectStore(name).getAll(IDBKeyRange.bound("history/", "history/~"));
    all.onsuccess = () => found(all.result, database.close());
  };
})"""


@pytest.fixture
def address(site_folder, tmp_path):
    export(tmp_path / "site", OWN_ORIGIN, source=site_folder)
    database = f"sqlite:///{tmp_path}/rooms.db"
    with Server(database, tmp_path / "site", DICECUP_TRUSTED_PROXIES="127.0.0.1") as server, nginx(server.port) as url:
        yield url + "/"


def tap(page, *names):
    for name in names:
        control(page, name).click()


def check_screen(page):
    at_rest(page)
    for width, height in ((320, 568), (640, 360), (390, 844)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(MEASURE, {}) == [], f"at {width}×{height}"
    assert axe_faults(page) == []


def join(page, name):
    control(page, "room-name").fill(name)
    tap(page, "join")
    expect(control(page, "start")).to_be_disabled()


def one_verdict(phones):
    for phone in phones:
        expect(phone.get_by_test_id("winner")).to_be_visible(timeout=60_000)
    assert len({phone.get_by_test_id("winner").inner_text() for phone in phones}) == 1


@pytest.mark.nginx
def test_three_phones_play_both_games_through_the_proxy(new_context, address):
    options = {"ignore_https_errors": True, "service_workers": "block", "reduced_motion": "reduce", **PHONE}
    ann, bo, cy = phones = [new_context(**options).new_page() for _ in range(3)]
    ann.goto(address + "licences.txt")
    write_saves(ann, saves.setup(names=["Ann", ""], ending="rounds", numbers={"rounds": "1"}))
    tap(visit(ann, address + "#drop-dead"), "invite")
    link = ann.get_by_test_id("room-link").inner_text()
    expect(ann.get_by_role("img", name="QR code").locator("path")).to_be_attached()
    join(visit(bo, link), "Bo")
    join(visit(cy, link), "<b>Cy</b>")
    expect(ann.get_by_test_id("room-seat")).to_have_text(["Ann", "Bo", "<b>Cy</b>"])
    check_screen(ann)

    tap(ann, "start")
    expect(bo.get_by_test_id("room-line")).to_have_text("Ann is playing")
    expect(control(bo, "roll")).to_be_disabled()
    tap(bo, "react", "react-clap")
    expect(ann.locator(".reactions [data-icon=clap]")).to_be_visible()
    expect(ann.locator(".reactions p")).to_have_count(0)
    check_screen(bo)
    cy.context.set_offline(True)
    ann.evaluate(KEEP_ROLLING)
    bo.wait_for_function("() => document.title.startsWith('Your turn')", polling=50, timeout=60_000)
    reload(bo)
    bo.evaluate(KEEP_ROLLING)
    cy.context.set_offline(False)
    cy.evaluate(KEEP_ROLLING)
    one_verdict(phones)
    check_screen(cy)

    tap(bo, "menu", "together", "invite-five-dice")
    code = bo.get_by_test_id("room-code").inner_text()
    for guest in (ann, cy):
        tap(guest, "menu", "together")
        control(guest, "room-code").fill(code.lower())
        tap(guest, "room-enter", "join")
    expect(bo.get_by_test_id("room-seat")).to_have_count(3)
    tap(bo, "start")
    for phone in phones:
        expect(control(phone, "roll")).to_be_enabled()
    finish_game(bo)
    expect(bo.get_by_text("Waiting for")).to_be_visible()
    expect(ann.locator(".company li").filter(has_text="Bo").locator("b")).to_have_text("0")
    check_screen(ann)
    finish_game(ann)
    finish_game(cy)
    one_verdict(phones)
    check_screen(cy)

    kept = []
    for phone in phones:
        for _ in range(300):
            if len(history := phone.evaluate(HISTORY)) == 2:
                break
            phone.wait_for_timeout(50)
        drop_dead, five_dice = map(json.loads, history)
        kept.append((drop_dead["id"], drop_dead["moves"], drop_dead["seed"], five_dice["room"], five_dice["seed"]))
    assert kept == [kept[0]] * 3

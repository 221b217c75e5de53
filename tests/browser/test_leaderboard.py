"""The static site on one origin, and a real leaderboard process on another."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from dicecup.site.export import export
from sitebuild.bench.server_rig import Server
from sitebuild.chromium import wait_for_mark
from sitebuild.loopback import serving
from tests.browser import saves
from tests.browser.hosts import PATIENT_WITH_THE_SERVER, button, dice, finish_game, roll
from tests.browser.player import PHONE, control, notice, panel, press, reload, visit

YOUR_DATA = ".*Name and privacy"


@pytest.fixture
def server(tmp_path):
    (tmp_path / "empty").mkdir()
    with Server(f"sqlite:///{tmp_path}/leaderboard.db", tmp_path / "empty") as server:
        yield server


@pytest.fixture
def new_phone(server, site_folder, tmp_path, new_context):
    def new_phone_(**options):
        page = new_context(**PHONE, **options).new_page()
        page.add_init_script(PATIENT_WITH_THE_SERVER)
        return visit(page, address)

    export(tmp_path / "site", server.url, source=site_folder)
    with serving(tmp_path / "site") as address:
        yield new_phone_


def entries(server):
    board = httpx.get(f"{server.url}/v1/boards/weekly?scores=all", trust_env=False).json()
    return [(entry["score"], entry["verified"], entry["games"]) for entry in board["entries"]]


def test_a_game_played_offline_counts_once_after_reconnecting_until_it_is_withdrawn(server, new_phone):
    page = new_phone()
    wait_for_mark(page, "offline-ready")
    page.context.set_offline(True)
    finish_game(page)
    reload(page)
    expect(page.get_by_text("Waiting to be sent")).to_be_visible()
    total = saves.position(page).total
    press(page, "This week")
    expect(page.get_by_text("You are offline.")).to_be_visible()
    assert entries(server) == []

    page.context.set_offline(False)
    expect(page.get_by_text("No scores yet")).to_be_visible()
    press(page, "Close")
    expect(page.get_by_text("Unverified: not on the board")).to_be_visible()
    assert entries(server) == [(total, False, 1)]

    press(page, "Opt out")
    expect(page.get_by_text("This score is not on the leaderboard")).to_be_visible()
    assert entries(server) == []


def test_two_phones_become_one_player_whose_name_stays_text(server, new_phone):
    old = new_phone(service_workers="block", permissions=["clipboard-read", "clipboard-write"])
    new = new_phone(service_workers="block")
    for page in (old, new):
        finish_game(page)
        expect(page.get_by_text(re.compile(r"Verified, #\d this week"))).to_be_visible()
    totals = [saves.position(page).total for page in (old, new)]

    press(old, "This week", YOUR_DATA)
    old.get_by_label("Your name").fill("<img src=x>")
    old.keyboard.press("Enter")
    expect(notice(old)).to_contain_text("You are now <img src=x>.")
    press(old, "Another device", "Copy")
    expect(notice(old)).to_contain_text("Copied.")
    press(new, "This week", YOUR_DATA, "Another device")
    control(new, "code").fill(old.evaluate("navigator.clipboard.readText()"))
    press(new, "Use code", "Merge as <img src=x>")
    expect(notice(new)).to_contain_text("1 game brought to this device.")
    assert entries(server) == [(max(totals), True, 2)]

    reload(old)
    expect(notice(old)).to_contain_text("1 game brought to this device.")
    for page in (old, new):
        press(page, "Menu", "Progress")
        expect(panel(page, "Progress")).to_contain_text(f"{sum(totals)} XP")
        press(page, "Close")

    press(new, "Play again")
    first = roll(new)
    press(old, "Menu", "Leaderboard")
    expect(old.get_by_role("cell", name="<img src=x> (you)")).to_be_visible()
    press(old, YOUR_DATA, "Delete everything", "Delete$")
    expect(notice(old)).to_contain_text("deleted from the leaderboard")
    assert entries(server) == []

    server.kill()
    press(new, "Die 1", "Roll")
    expect(button(new, "Roll, 1 ")).to_be_enabled()
    assert dice(new)[0] == first[0]
    press(new, "Menu", "Leaderboard")
    expect(new.get_by_text("The leaderboard cannot be reached.")).to_be_visible()

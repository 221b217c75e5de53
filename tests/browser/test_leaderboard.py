"""The static site on one origin, and a real leaderboard process on another."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from dicecup.site.export import export
from sitebuild.bench.server_rig import Server
from sitebuild.chromium import wait_for_mark
from sitebuild.loopback import serving
from tests.browser.axe import axe_faults
from tests.browser.hosts import PATIENT_WITH_THE_SERVER, button, dice, finish_game, roll
from tests.browser.player import press


@pytest.fixture
def server(tmp_path):
    (tmp_path / "empty").mkdir()
    with Server(f"sqlite:///{tmp_path}/leaderboard.db", tmp_path / "empty") as server:
        yield server


@pytest.fixture
def game(server, site_folder, tmp_path, page):
    export(tmp_path / "site", server.url, source=site_folder)
    page.add_init_script(PATIENT_WITH_THE_SERVER)
    with serving(tmp_path / "site") as address:
        with page.expect_response(f"{server.url}/v1/deals"):
            page.goto(address)
        wait_for_mark(page)
        yield page


def entries(server):
    board = httpx.get(f"{server.url}/v1/boards/weekly?scores=all", trust_env=False).json()
    return [(entry["score"], entry["verified"], entry["games"]) for entry in board["entries"]]


def test_a_game_played_offline_counts_once_after_reconnecting(server, game):
    wait_for_mark(game, "offline-ready")
    game.context.set_offline(True)
    finish_game(game)
    game.reload()
    wait_for_mark(game)
    expect(game.get_by_text("Waiting to be sent")).to_be_visible()
    total = int(game.get_by_test_id("total").inner_text())
    assert entries(server) == []

    game.context.set_offline(False)
    expect(game.get_by_text("Offline game, #1 this week")).to_be_visible()
    button(game, "This week").click()
    expect(button(game, "All scores")).to_have_attribute("aria-pressed", "true")
    expect(game.get_by_role("row").filter(has_text="(you)")).to_have_text(re.compile(rf"offline.*{total}", re.S))
    assert entries(server) == [(total, False, 1)]


def test_a_verified_game_and_a_name_that_stays_text(server, game):
    expect(game.locator(".notice")).to_contain_text("leaderboard")
    finish_game(game)
    expect(game.get_by_text("Verified, #1 this week")).to_be_visible()
    assert [entry[1:] for entry in entries(server)] == [(True, 1)]

    button(game, "This week").click()
    game.get_by_role("button", name="Name and privacy").click()
    game.get_by_label("Your name").fill("<img src=x>")
    button(game, "Save").click()
    button(game, "Back").click()
    expect(game.get_by_role("cell", name="<img src=x> (you)")).to_be_visible()

    game.get_by_role("button", name="Name and privacy").click()
    game.get_by_label("Your name").fill("W" * 24)
    game.keyboard.press("Enter")
    button(game, "Back").click()
    expect(game.get_by_role("cell", name="W" * 24)).to_be_visible()
    assert game.locator(".grid").evaluate("table => table.scrollWidth <= table.clientWidth")

    button(game, "Close").click()
    button(game, "Play again").click()
    first = roll(game)
    server.kill()
    button(game, "Die 1").click()
    button(game, "Roll").click()
    expect(button(game, "Roll, 1 ")).to_be_enabled()
    assert dice(game)[0] == first[0]


def test_axe_finds_nothing_on_the_leaderboards_screens(server, game):
    def check(words):
        expect(game.locator("#app")).to_contain_text(words)
        assert axe_faults(game) == []

    check("Opt out")
    press(game, "Menu", "Leaderboard")
    check("Be the first")
    press(game, "Close")
    finish_game(game)
    press(game, "This week")
    check("(you)")
    press(game, ".*Name and privacy")
    check("Send my scores")
    press(game, "Another device")
    check("recovery code")
    server.kill()
    press(game, "Close", "This week")
    check("You are offline")

"""The portals' zip files, against stand-in SDKs. No request leaves this machine."""

from contextlib import ExitStack
from functools import cache
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from sitebuild.chromium import wait_for_mark
from sitebuild.loopback import serving
from sitebuild.portals import build_portal
from tests.browser.hosts import COUNT_SOUNDS, button, dice, finish_game, makes_a_sound, roll

SDKS = Path(__file__).with_name("portal_sdks.js")
LOADING = {"crazygames": ["init", "loadingStart", "loadingStop"], "poki": ["init", "gameLoadingFinished"]}


@pytest.fixture(scope="module")
def uploaded(tmp_path_factory):
    """Gives the address of a portal's zip, unpacked."""

    @cache
    def upload(name, ads):
        folder = tmp_path_factory.mktemp(name)
        with ZipFile(build_portal(name, folder, ads=ads)) as archive:
            assert len(archive.namelist()) < 1000
            assert not {"sw.js", "manifest.json"} & set(archive.namelist())
            archive.extractall(folder / "site")
        return servers.enter_context(serving(folder / "site"))

    with ExitStack() as servers:
        yield upload


@pytest.fixture
def visit(page, uploaded):
    def visit(name, *, ads=False, first="", sdk=lambda route: route.fulfill(path=SDKS)):
        page.route(lambda url: not url.startswith("http://127.0.0.1"), sdk)
        page.add_init_script(COUNT_SOUNDS + first)
        page.goto(uploaded(name, ads), wait_until="commit")
        wait_for_mark(page)

    return visit


def expect_calls(page, expected):
    page.wait_for_function("count => window.calls?.length >= count", arg=len(expected))
    assert page.evaluate("calls") == expected


def test_itch_needs_no_sdk_and_no_service_worker(page, visit):
    outside = []
    visit("itch", sdk=outside.append)
    assert len(roll(page)) == 5
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == outside == []


@pytest.mark.parametrize(("name", "ads"), [("crazygames", True), ("poki", True), ("poki", False)])
def test_events_come_in_order_with_an_ad_only_between_games_and_only_if_asked_for(page, visit, name, ads):
    visit(name, ads=ads)
    calls = LOADING[name]
    expect_calls(page, calls if name == "poki" else [*calls, "gameplayStart"])  # Poki waits for the first input
    button(page, "Pause").click()
    button(page, "Resume").click()
    finish_game(page)
    calls = [*calls, "gameplayStart", "gameplayStop", "gameplayStart", "gameplayStop"]
    expect_calls(page, calls)

    button(page, "Play again").click()
    if ads:
        calls.append("ad")
        expect_calls(page, calls)
        expect(button(page, "Play again")).to_be_visible()
        page.evaluate("endAd()")
    expect_calls(page, [*calls, "gameplayStart"])
    assert makes_a_sound(page)


def test_crazygames_mutes_the_game_and_keeps_its_saves(page, visit):
    visit("crazygames")
    assert makes_a_sound(page)
    page.evaluate("changeSettings({ muteAudio: true })")
    assert not makes_a_sound(page)
    thrown = dice(page)
    session = page.context.new_cdp_session(page)
    origin = page.url.split("#")[0].rstrip("/")
    session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
    page.reload()
    wait_for_mark(page)
    assert dice(page) == thrown


@pytest.mark.parametrize("name", LOADING)
def test_a_blocked_sdk_does_not_stop_play(page, visit, name):
    visit(name, ads=True, sdk=lambda route: route.abort())
    assert len(roll(page)) == 5


@pytest.mark.parametrize("name", LOADING)
def test_a_slow_sdk_does_not_stop_play_and_catches_up(page, visit, name):
    visit(name, first="window.adBlocker = true; window.slowInit = new Promise((go) => { window.finishInit = go; });")
    roll(page)
    page.evaluate("finishInit()")
    expect_calls(page, [*LOADING[name], "gameplayStart"])


def test_a_disabled_sdk_is_left_alone(page, visit):
    visit("crazygames", first="window.environment = 'disabled';")
    roll(page)
    expect_calls(page, ["init"])

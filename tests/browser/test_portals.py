"""The portals' uploads, against stand-in SDKs. No request leaves this machine."""

import json
import re
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from pathlib import Path
from time import time
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from dicecup.app.store.totals import tally_text
from dicecup.progress.played import Played
from dicecup.progress.tally import Tally
from dicecup.progress.weeks import DAY
from sitebuild.bench.server_rig import Server
from sitebuild.browser_saves import write_saves
from sitebuild.chromium import wait_for_mark
from sitebuild.loopback import serving
from sitebuild.portals import build_portal
from tests.app.play import GREAT_GAME
from tests.browser.hosts import COUNT_SOUNDS, button, dice, engine_worker, finish_game, hosting, makes_a_sound, roll
from tests.browser.player import PHONE, at_rest, control, notice, panel, press, reload, total
from tests.browser.saves import history, position
from tests.browser.speaking import expect_language
from tests.progress.games import careless, daily, five_dice
from tests.progress.games import history as as_stored

SDKS = Path(__file__).with_name("portal_sdks.js")
LOADING = {"crazygames": ["init", "loadingStart", "loadingStop"], "poki": ["init", "gameLoadingFinished"]}
SLOW_SDK = "window.slowInit = new Promise((go) => { window.finishInit = go; });"
# Whatever gets this far can reach the game's own listeners. Each event is noted before the call that sent it returns.
NOTE_INPUT = """() => {
  window.heard = [];
  for (const type of ["keydown", "pointerdown", "click"]) addEventListener(type, () => heard.push(type), true);
}"""
SPOIL_THE_ENGINE = """async () => {
  const cache = await caches.open("dicecup-unpacked-itch");
  await cache.put((await cache.keys()).find(({ url }) => url.includes("engine-")), new Response("not a zip file"));
}"""
# All that Poki would copy, whether it goes by the name of a database or of a store.
BYTES_FOR_POKIS_CLOUD = """async () => {
  const answer = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
  const copied = Object.values(localStorage);
  for (const { name } of await indexedDB.databases()) {
    const database = await answer(indexedDB.open(name));
    for (const store of database.objectStoreNames) {
      if (name.startsWith("poki_ignore") && store.startsWith("poki_ignore")) continue;
      copied.push(...await answer(database.transaction(store).objectStore(store).getAll()));
    }
    database.close();
  }
  return new Blob(copied).size;
}"""
FIRST_RELEASE = Path(__file__).parents[1] / "released/865971a"


@pytest.fixture(scope="module")
def uploaded(tmp_path_factory):
    """Gives the address of a portal's upload."""

    @cache
    def upload(name, ads):
        folder = tmp_path_factory.mktemp(name)
        with ZipFile(build_portal(name, folder, ads=ads)) as archive:
            assert len(archive.namelist()) < 1000
            assert not {"sw.js", "manifest.json"} & set(archive.namelist())
            assert [file for file in archive.namelist() if file.endswith(".zip")] == []
            loose = {file.relative_to(folder / name).as_posix(): file for file in (folder / name).rglob("*.*")}
            assert {file: archive.read(file) for file in archive.namelist()} == {
                file: path.read_bytes() for file, path in loose.items()
            }
        return servers.enter_context(serving(folder / name))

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


def expect_no_input_taken(page):
    expect(page.get_by_text("Back in a moment")).to_be_visible()
    menu = button(page, "Menu").bounding_box()
    page.evaluate(NOTE_INPUT)
    page.mouse.click(menu["x"] + 20, menu["y"] + 20)
    for key in ("Enter", "Space", "Control+m", "Control+p"):
        page.keyboard.press(key)
    assert page.evaluate("heard") == []
    expect(button(page, "Play again")).to_be_visible()
    expect(button(page, "Sound")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("dialog[open], [data-control=resume]")).to_have_count(0)


def move_to_another_device(page):
    """Only what the portal keeps is left."""
    origin = page.url.split("#")[0].rstrip("/")
    session = page.context.new_cdp_session(page)
    page.goto(f"{origin}/licences.txt")
    session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
    page.goto(origin)
    wait_for_mark(page)


def ten_thousand_games():
    """The stored history and its tally. The best score and most of the streak are among the oldest games."""
    now, tally = int(time() * 1000), Tally()
    played = [five_dice(GREAT_GAME, now - 20 * DAY), *(daily(day, now - day * DAY) for day in range(10))]
    usual = careless(1)
    for number in range(10_000 - len(played)):
        details = replace(usual.details, id=f"game-{number}", finished_at=now - number)
        played.append(Played(replace(usual.record, extra=details.to_dict()), details, usual.state))
    for game in played:
        tally.add(game)
    return as_stored(played), tally


@pytest.mark.parametrize("name", LOADING)
def test_the_portals_language_outranks_the_browsers(page, visit, name):
    visit(name, first='window.portalLanguage = "tr-TR";')
    expect_language(page, "tr")


def test_itch_needs_no_sdk_and_no_service_worker(page, visit):
    outside = []
    visit("itch", sdk=outside.append)
    assert len(roll(page)) == 5
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == outside == []


def test_on_itch_a_language_arrives_and_the_next_launch_has_the_whole_of_python_unpacked(
    new_context, tmp_path, page_errors
):
    build_portal("itch", tmp_path)
    page = new_context(locale="ru").new_page()
    with hosting(tmp_path / "itch") as host:
        page.goto(host.url)
        wait_for_mark(page, "python-kept")
        expect_language(page, "ru")
        expect(notice(page)).to_have_count(0)
        host.requests.clear()
        reload(page)
        assert engine_worker(page)
        assert [path for path in host.requests if re.search("(wasm|rest|script|stdlib|library|engine)-", path)] == []

        page.evaluate(SPOIL_THE_ENGINE)
        reload(page)
        wait_for_mark(page, "python-kept")
        assert "No module named 'dicecup'" in page_errors.pop()
        reload(page)
        assert engine_worker(page)  # the damaged copy has been replaced


@pytest.mark.parametrize(("name", "ads"), [("crazygames", True), ("poki", True), ("poki", False)])
def test_events_come_in_order_with_an_ad_only_between_games_and_only_if_asked_for(page, visit, name, ads):
    visit(name, ads=ads)
    calls = LOADING[name]
    expect_calls(page, calls if name == "poki" else [*calls, "gameplayStart"])  # Poki waits for the first input
    page.locator("h1").click()
    expect_calls(page, [*calls, "gameplayStart"])
    page.keyboard.press("Escape")
    button(page, "Resume").click()  # within the second in which CrazyGames would drop another start
    calls = [*calls, "gameplayStart", "gameplayStop", "gameplayStart"]
    expect_calls(page, calls)
    finish_game(page)
    calls.append("gameplayStop")
    expect_calls(page, calls)

    button(page, "Play again").click()
    if ads:
        calls.append("ad")
        expect_calls(page, calls)
        expect_no_input_taken(page)  # the ad has yet to begin
        page.evaluate("beginAd()")
        expect_no_input_taken(page)
        page.evaluate("endAd()")
    expect_calls(page, [*calls, "gameplayStart"])
    page.evaluate(NOTE_INPUT)
    assert makes_a_sound(page)
    assert "click" in page.evaluate("heard")


def test_crazygames_mutes_the_game_and_keeps_its_saves(page, visit):
    visit("crazygames")
    assert makes_a_sound(page)
    page.evaluate("changeSettings({ muteAudio: true })")
    assert not makes_a_sound(page)
    thrown = dice(page)
    move_to_another_device(page)
    assert dice(page) == thrown


@pytest.mark.parametrize("name", LOADING)
def test_after_10_000_games_the_portals_store_keeps_the_totals_and_the_table(page, visit, uploaded, name):
    games, tally = ten_thousand_games()
    page.goto(uploaded(name, False) + "licences.txt")
    write_saves(page, games | {"tally": tally_text(tally)})
    visit(name)
    page.wait_for_function("() => bytesSet.length > 0")
    page.evaluate("bytesSet.length = 0")
    thrown = roll(page)
    assert 0 < sum(page.evaluate("bytesSet")) < 1000
    if name == "poki":
        assert page.evaluate(BYTES_FOR_POKIS_CLOUD) < 500_000

    move_to_another_device(page)
    assert dice(page) == thrown
    finish_game(page)
    at_rest(page)
    xp = tally.xp + int(total(page).inner_text())
    press(page, "Menu")
    expect(control(page, "daily")).to_contain_text("10 days")
    press(page, "Progress")
    for words in (f"{xp:,} XP", str(tally.of("five-dice").best().score), f"{len(tally.achievements)} of 17"):
        expect(panel(page, "Progress")).to_contain_text(words)


def test_the_first_releases_saves_join_a_visit_that_began_before_the_sdk(page, visit):
    item = json.dumps(json.dumps({"dicecup": (FIRST_RELEASE / "storage.json").read_text("utf-8")}))
    visit("crazygames", first=f"localStorage.SDK_DATA ??= {item}; if (!sessionStorage.visited) {{ {SLOW_SDK} }}")
    finish_game(page)
    today = position(page).total
    page.evaluate("sessionStorage.visited = true; finishInit()")
    expect(notice(page)).to_contain_text("brought back")
    earlier = json.loads((FIRST_RELEASE / "seen.json").read_bytes())["totals"]
    in_progress = earlier.pop("in progress")

    move_to_another_device(page)
    expect(total(page)).to_have_text(str(in_progress))
    press(page, "Menu", "Progress")
    expect(panel(page, "Progress")).to_contain_text(f"{today + sum(earlier.values()):,} XP")
    assert len(history(page)) == len(earlier) + 1


@pytest.mark.parametrize("name", LOADING)
def test_a_blocked_sdk_does_not_stop_play(page, visit, name):
    visit(name, ads=True, sdk=lambda route: route.abort())
    assert len(roll(page)) == 5


@pytest.mark.parametrize("name", LOADING)
def test_a_slow_sdk_does_not_stop_play_and_catches_up(page, visit, name):
    visit(name, first=f"window.adBlocker = true; {SLOW_SDK}")
    roll(page)
    page.evaluate("finishInit()")
    expect_calls(page, [*LOADING[name], "gameplayStart"])


def test_a_disabled_sdk_is_left_alone(page, visit):
    visit("crazygames", first="window.environment = 'disabled';")
    roll(page)
    expect_calls(page, ["init"])


@pytest.mark.parametrize("name", LOADING)
def test_links_come_and_go_through_the_portal(page, visit, name):
    visit(name, first="window.invitation = { link: 'daily' };")
    expect(page.locator(".rail")).to_contain_text("Daily")
    finish_game(page)
    button(page, "Share").click()
    expect(page.get_by_role("textbox")).to_have_value(re.compile(r"https://portal\.example/dicecup\?link=daily"))
    page.keyboard.press("Escape")
    press(page, "Menu", "Settings")
    expect(page.get_by_text("Third-party licences")).to_be_visible()
    expect(page.get_by_role("link")).to_have_count(0)


def test_on_crazygames_a_party_meets_in_a_room_under_its_user_names(new_context, tmp_path):
    def open_game(first):
        page = new_context().new_page()
        page.route(lambda url: not url.startswith("http://127.0.0.1"), lambda route: route.fulfill(path=SDKS))
        page.add_init_script(first)
        page.goto(address)
        wait_for_mark(page)
        return page

    (tmp_path / "empty").mkdir()
    with Server(f"sqlite:///{tmp_path}/db", tmp_path / "empty") as server, serving(tmp_path / "crazygames") as address:
        build_portal("crazygames", tmp_path, leaderboard=server.url)
        leader = open_game("window.instantMultiplayer = true; window.username = 'SingingCheese.TLNU';")
        invitation = leader.wait_for_function("window.inviteButton").json_value()
        code = invitation["link"].removeprefix("room=")
        assert leader.evaluate("room") == {"roomId": code, "isJoinable": True, "inviteParams": invitation}

        friend = open_game("")
        friend.evaluate("signIn({ username: 'Bo_99' })")
        friend.evaluate("joinFriend", invitation)
        press(friend, "Join")
        expect(friend.get_by_text("SingingCheese.TLNU").first).to_be_visible()
        expect(leader.get_by_text("Bo_99").first).to_be_visible()
        press(leader, "Start")
        leader.wait_for_function("inviteButton === null && !room.isJoinable")


def test_pokis_badge_covers_no_button(new_context, uploaded):
    page = new_context(**PHONE).new_page()
    page.route(lambda url: not url.startswith("http://127.0.0.1"), lambda route: route.fulfill(path=SDKS))
    page.goto(uploaded("poki", False))
    wait_for_mark(page)
    under_the_badge = """() => [...document.querySelectorAll("button")].filter((each) => {
      const { x, y, bottom } = each.getBoundingClientRect();
      return x < badge.width && y < badge.y + badge.height && bottom > badge.y;
    }).map((each) => each.dataset.control)"""
    for width, height in [(390, 844), (640, 360), (836, 470)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(under_the_badge) == []

"""The games' own pages and the weekly board, in a browser. tests/site/test_pages.py reads their HTML."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from dicecup.games import GAMES
from dicecup.site.export import export
from dicecup.site.settings import OWN_ORIGIN
from sitebuild.bench.server_rig import Server
from sitebuild.chromium import wait_for_mark
from sitebuild.loopback import serving
from tests.browser.axe import axe_faults
from tests.browser.hosts import PATIENT_WITH_THE_SERVER, button, dice, finish_game, hosting, roll
from tests.browser.player import PHONE, control, visit
from tests.browser.saves import position

WIDE = {"viewport": {"width": 1440, "height": 900}}
SCORES = "**/v1/boards/weekly?*"
NAMES = ["<img src=x onerror=alert(1)>", "ليلى", "W" * 24, *"ABCDEFG"]
COUNT_SHIFTS = """window.shifts = [];
new PerformanceObserver((seen) => shifts.push(...seen.getEntries().flatMap(({ sources }) => sources.map(
  ({ node }) => node?.outerHTML ?? node?.data)))).observe({ type: "layout-shift", buffered: true });"""
TWO_FRAMES = "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(drawn))))"


def board_of(names, first_view="verified"):
    entries = [
        {"rank": rank, "name": name, "score": 400 - rank, "verified": True} for rank, name in enumerate(names, 1)
    ]
    times = {"week": "1970-01-05", "resets_at": "1970-01-12T00:00:00Z", "now": 8.5 * 86_400_000}
    return {"entries": entries, "first_view": first_view, **times}


def rows(page):
    return page.locator(".board tbody tr:has(td:not(:empty))")


def shortcut(page, name):
    return page.get_by_role("group", name="Controls").get_by_role("button", name=name)


def game_in(page):
    frame = page.locator("iframe").element_handle().content_frame()
    wait_for_mark(frame)
    return frame


@pytest.fixture(scope="module")
def shop_folder(site_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    export(folder, OWN_ORIGIN, source=site_folder)
    return folder


@pytest.fixture(scope="module")
def shop(shop_folder):
    """In a subfolder. It expects a server at its own address, which each test plays."""
    with hosting(shop_folder) as host:
        yield host.url


@pytest.fixture
def reader(new_context):
    """A tab in which Python never arrives, for what does not need it."""

    def reader_(**options):
        page = new_context(service_workers="block", **options).new_page()
        page.route("**/assets/*.bin", lambda route: None)
        return page

    return reader_


@pytest.mark.parametrize(
    ("path", "screen"),
    [
        ("five-dice/", WIDE),
        ("ar/five-dice/", PHONE),
        ("de/drop-dead/", {"viewport": {"width": 320, "height": 568}}),
        ("yatzy/", {"viewport": {"width": 844, "height": 390}}),
        *(pytest.param(f"ja/{kind.name}/", WIDE, marks=pytest.mark.exhaustive) for kind in GAMES),
        ("ru/board.html", {"viewport": {"width": 320, "height": 480}}),
    ],
)
def test_a_page_passes_axe_fits_its_screen_and_shifts_nothing_as_it_loads(reader, shop, path, screen):
    page, asked = reader(**screen), []
    page.add_init_script(COUNT_SHIFTS)
    page.route(SCORES, lambda route: asked.append(route))
    page.goto(shop + path)
    page.evaluate(TWO_FRAMES)
    if page.locator(".board").count():
        height = page.evaluate("document.documentElement.scrollHeight")
        asked[0].fulfill(json=board_of(NAMES))
        expect(rows(page)).to_have_count(10)
        assert page.evaluate("document.documentElement.scrollHeight") == height
    page.evaluate(TWO_FRAMES)
    assert page.evaluate("shifts") == []
    assert page.evaluate("document.documentElement.scrollWidth") == screen["viewport"]["width"]
    if path.endswith("/"):
        table = page.locator("iframe").bounding_box()
        assert table["y"] + table["height"] <= screen["viewport"]["height"]
    assert axe_faults(page) == []


def test_the_board_says_how_things_stand_and_names_stay_text(reader, shop):
    page, asked = reader(), []
    page.route(SCORES, lambda route: asked.append(route))
    state = page.get_by_role("status")

    def answer(act):
        while not asked:
            page.evaluate(TWO_FRAMES)
        route = asked.pop()
        act(route)
        return route.request.url

    page.goto(shop + "board.html")
    expect(state).to_have_text("Loading…")
    answer(lambda route: route.fulfill(status=503))
    expect(state).to_have_text("The leaderboard cannot be reached.")
    page.context.set_offline(True)
    button(page, "Retry").click()
    answer(lambda route: route.abort())
    expect(state).to_have_text("You are offline.")
    page.context.set_offline(False)
    answer(lambda route: route.fulfill(json=board_of([])))
    expect(state).to_have_text("No scores yet. Be the first!")
    expect(page.get_by_text("Resets every Monday (UTC), in 2 d 12 h.")).to_be_visible()

    page.evaluate("dispatchEvent(new Event('online'))")
    answer(lambda route: route.fulfill(json=board_of([], "all")))
    assert answer(lambda route: route.fulfill(json=board_of(NAMES, "all"))).endswith("scores=all")
    expect(rows(page).first).to_contain_text(NAMES[0])
    page.evaluate("dispatchEvent(new Event('online'))")
    answer(lambda route: route.abort())
    expect(page.get_by_text("The leaderboard cannot be reached.")).to_be_visible()
    expect(rows(page)).to_have_count(10)


def test_a_place_below_the_top_ten_has_the_last_row(reader, shop):
    page = reader(**WIDE)
    page.route(SCORES, lambda route: route.fulfill(json=board_of(NAMES)))
    page.goto(shop + "five-dice/")
    tell = "rank => parent.postMessage({ type: 'dicecup:placed', rank, name: 'Zoë', score: 99, verified: true }, '/')"
    page.frames[1].evaluate(tell, 48)
    expect(rows(page).last.locator("td")).to_have_text(["48", "\u2068Zoë\u2069 (you)", "99"])
    page.frames[1].evaluate(tell, 0)
    expect(rows(page)).to_have_count(10)


def test_a_game_on_its_page_obeys_the_shortcuts_and_reaches_the_board_and_the_app(new_context, shop_folder, tmp_path):
    page = new_context(service_workers="block", reduced_motion="reduce", **WIDE).new_page()
    page.add_init_script(PATIENT_WITH_THE_SERVER + COUNT_SHIFTS)
    with Server(f"sqlite:///{tmp_path}/scores.db", shop_folder) as server, serving(tmp_path) as elsewhere:
        page.goto(f"{server.url}/five-dice")
        game = game_in(page)
        expect(page.locator(".board [role=status]")).to_contain_text("No scores yet")
        expect(shortcut(page, "Play again")).to_be_disabled()
        assert page.evaluate("shifts") == game.evaluate("shifts") == []
        page.keyboard.press("Space")
        assert len(dice(game)) == 5
        shortcut(page, "Pause").click()
        expect(control(game, "resume")).to_be_visible()
        shortcut(page, "Resume").click()
        shortcut(page, "Sound").click()
        expect(control(game, "sound")).to_have_attribute("aria-pressed", "false")
        expect(shortcut(page, "Sound")).to_have_attribute("aria-pressed", "false")

        finish_game(game)
        total = str(position(page).total)
        expect(rows(page)).to_contain_text(["(you)"])
        expect(rows(page).locator("td").last).to_have_text(total)
        shortcut(page, "Play again").click()
        expect(game.get_by_test_id("total")).to_have_text("0")
        thrown = roll(game)
        assert dice(visit(page, server.url)) == thrown

        (tmp_path / "index.html").write_text(f'<iframe src="{server.url}/board.html" sandbox="allow-scripts"></iframe>')
        page.goto(elsewhere)
        expect(rows(page.frame_locator("iframe")).locator("td").last).to_have_text(total)


def test_the_app_fetches_none_of_it_and_its_service_worker_leaves_it_alone(page, host):
    visit(page, host.url)
    wait_for_mark(page, "offline-ready")
    assert [
        path for path in host.requests if "/pages/" in path or (path.count("/") > 3 and "/assets/" not in path)
    ] == []
    for name in ("menu", "help"):
        control(page, name).click()
    with page.expect_popup() as opened:
        page.get_by_role("link", name="More about Five Dice").click()
    expect(opened.value.get_by_role("heading", name="About Five Dice")).to_be_visible()
    assert urlsplit(opened.value.url).path in host.requests
    assert opened.value.evaluate("Boolean(navigator.serviceWorker.controller)")


def test_without_scripts_the_app_says_what_it_is_and_leads_to_pages_that_read(reader, site):
    page = reader(java_script_enabled=False, **PHONE)
    page.goto(site)
    expect(page.get_by_role("heading", name="Dicecup")).to_be_visible()
    expect(page.locator("#not-started")).to_be_hidden()
    page.get_by_role("link", name="Drop Dead").click()
    expect(page.locator(".still")).to_be_visible()
    expect(page.get_by_role("heading", name="About Drop Dead")).to_be_in_viewport()
    expect(page.get_by_role("button")).to_have_count(0)

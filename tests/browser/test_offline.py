"""The installed app, with two real builds."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from sitebuild.chromium import wait_for_mark
from sitebuild.second_edition import build_second_edition
from sitebuild.split import runtime_hash
from tests.browser.hosts import SUBFOLDER, button, dice, gzip_size, roll
from tests.browser.player import control, press, reload, way_to
from tests.browser.speaking import in_language

FIRST, SECOND = [False] * 4, [True] * 4
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") await new Promise((changed) => { worker.onstatechange = changed; });
  return worker.state;
}"""
KEPT = """async () => {
  const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return all.flat().map(({ url }) => url);
}"""
FETCHED = "performance.getEntriesByType('resource').map(({ name }) => name)"
FORGET = "async (url) => { for (const name of await caches.keys()) await (await caches.open(name)).delete(url); }"


@pytest.fixture(scope="module")
def second_edition(tmp_path_factory):
    folder = tmp_path_factory.mktemp("second")
    build_second_edition(folder)
    return folder


def editions(page, launch):
    """Whether the HTML, the JavaScript, the styles and the Python that `launch` starts are the second edition's."""
    said = []
    page.on("console", lambda message: said.append(message.text))
    with page.expect_event("load"):
        launch()
    wait_for_mark(page)
    in_page = """[
      Boolean(document.querySelector("meta[name=second-edition]")),
      Boolean(window.secondEdition),
      [...document.styleSheets[0].cssRules].some((rule) => rule.selectorText === ".second-edition"),
    ]"""
    return [*page.evaluate(in_page), "second edition" in said]


def kept(page, pattern):
    return [address for address in page.evaluate(KEPT) if re.search(pattern, address)]


def install_and_roll(page, host):
    page.goto(host.url)
    wait_for_mark(page, "offline-ready")
    return roll(page)


def install_with_the_coach(page, host):
    """A download that is under way can make Chromium keep the old worker for minutes while a test is attached to it."""
    page.goto(host.url)
    wait_for_mark(page, "offline-ready")
    page.wait_for_function("() => performance.getEntriesByType('resource').some(({ name }) => name.includes('coach'))")


def take_update(page, language="en"):
    button(page, in_language(language, "Menu")).click()
    button(page, in_language(language, "Settings")).click()
    return editions(page, button(page, in_language(language, "Update")).click)


def test_after_one_visit_everything_works_with_no_network_even_if_the_host_redirects(page, host):
    host.redirects_index = True
    thrown = install_and_roll(page, host)
    host.spoil("", "drop")
    page.context.set_offline(True)
    for address in ("index.html", "?from=a-friend"):
        page.goto(host.url + address)
        wait_for_mark(page, "offline-ready")
        assert dice(page) == thrown
    fetch_all = """async () => {
      const { coaches } = JSON.parse(document.getElementById("config").textContent).files;
      return Promise.all([coaches.simple.url, "licences.txt"].map(async (url) => (await fetch(url)).status));
    }"""
    assert page.evaluate(fetch_all) == [200, 200]


def test_a_cards_coach_is_fetched_at_its_first_game_and_kept_for_playing_offline(page, host):
    install_and_roll(page, host)
    assert not any(re.search("coach-(classic|nordic)", path) for path in host.requests)
    press(page, "Menu", "Yatzy", "Start")
    for _ in range(150):
        if kept(page, "coach-classic"):
            break
        page.wait_for_timeout(100)
    host.spoil("", "drop")
    reload(page)
    roll(page)
    press(page, "Hint", "Hint anyway")
    expect(page.locator(".die[data-advised], .box[data-advised]").first).to_be_visible()
    assert kept(page, "coach-nordic") == []


def test_later_launches_run_on_stock_pyodide_and_survive_losing_the_unpacked_copy(page, host):
    thrown = install_and_roll(page, host)
    host.spoil("", "drop")
    (wasm,) = kept(page, "wasm-.*unpacked")
    digest = """async (url) => [...new Uint8Array(
      await crypto.subtle.digest("SHA-256", await (await fetch(url)).arrayBuffer()))]"""
    assert bytes(page.evaluate(digest, wasm)).hex() == runtime_hash()
    reload(page)
    assert "wasm-" not in str(page.evaluate(FETCHED))

    page.evaluate(FORGET, wasm)
    reload(page)
    assert "wasm-" in str(page.evaluate(FETCHED))
    assert dice(page) == thrown
    wait_for_mark(page, "python-kept")
    assert kept(page, "wasm-.*unpacked") == [wasm]


def test_an_older_page_reloads_into_the_newer_build_where_a_missing_file_is_answered_with_the_page(
    new_context, host, second_edition, site_folder
):
    page = new_context(service_workers="block").new_page()
    host.folder, host.answers_missing_with_index = second_edition, True
    stale_page = (second_edition / "index.html").read_text("utf-8").replace("assets/engine-", "assets/engine-0")
    page.route(host.url, lambda route: route.fulfill(body=stale_page, content_type="text/html"), times=1)
    page.goto(host.url, wait_until="commit")
    page.wait_for_function("() => performance.getEntriesByType('navigation')[0].type === 'reload'")
    thrown = roll(page)

    host.folder = site_folder  # whose German is another file
    page.evaluate("history.replaceState(null, '')")  # as when the last reload is long ago
    press(page, "Menu", "Settings")
    assert editions(page, lambda: control(page, "language").select_option("de")) == FIRST
    assert dice(page) == thrown


def test_an_update_is_small_waits_for_the_player_and_keeps_the_game(page, host, second_edition):
    host.redirects_index = True  # the next test takes an update from a host that does not
    install_with_the_coach(page, host)
    thrown = roll(page)
    page.evaluate("caches.open('a neighbour').then((cache) => cache.put('/theirs', new Response('kept')))")
    host.folder = second_edition  # and the first is gone
    host.requests.clear()

    assert editions(page, page.reload) == FIRST
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    fetched = {path.removeprefix(f"/{SUBFOLDER}") or "index.html" for path in host.requests}
    assert 100_000 < sum(gzip_size(second_edition / name) for name in fetched if "favicon" not in name) <= 400_000
    assert dice(page) == thrown

    host.spoil("", "drop")
    assert take_update(page) == SECOND
    assert dice(page) == thrown
    assert page.evaluate("caches.has('a neighbour')")
    wait_for_mark(page, "python-kept")
    assert not any(
        re.search("wasm-|rest-", name) for name in page.evaluate(FETCHED)
    )  # only the engine is unpacked anew
    assert len(kept(page, "engine-.*unpacked")) == 1  # the first edition's is gone


def test_an_update_renews_the_language_in_use_for_playing_offline(new_context, host, second_edition):
    page = new_context(locale="de").new_page()
    install_with_the_coach(page, host)
    host.folder = second_edition
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    host.spoil("", "drop")
    assert take_update(page, "de") == SECOND
    expect(button(page, "Zweite Ausgabe")).to_be_visible()
    assert len(kept(page, "catalogue_")) == 1


def test_an_update_that_is_cut_off_changes_nothing_in_either_tab(page, host, second_edition):
    install_with_the_coach(page, host)
    thrown = roll(page)
    other = page.context.new_page()
    assert editions(other, lambda: other.goto(host.url)) == FIRST
    host.folder = second_edition
    for pattern, fault in [("engine-", "drop"), ("engine-", "cut"), ("index.html", "cut")]:
        host.spoil(pattern, fault)
        assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
        host.faults.clear()
    host.spoil("", "drop")
    assert editions(page, page.reload) == FIRST
    assert dice(page) == dice(other) == thrown

    host.faults.clear()
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    assert take_update(page) == SECOND
    assert not other.evaluate("window.secondEdition")  # it plays on, and is offered the update in its turn
    other.bring_to_front()
    assert take_update(other) == SECOND
    assert dice(other) == thrown


def test_a_stale_page_from_the_host_is_not_installed_beside_newer_code(
    page, host, second_edition, site_folder, tmp_path
):
    install_and_roll(page, host)
    host.folder = shutil.copytree(second_edition, tmp_path / "half-deployed")
    shutil.copy(site_folder / "index.html", host.folder)
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"


def test_the_browsers_install_offer_waits_in_the_menu(open_game):
    page = open_game()
    page.evaluate("""() => dispatchEvent(
      Object.assign(new Event("beforeinstallprompt"), { prompt: async () => { window.prompted = true; } }))""")
    roll(page)
    expect(button(page, "Install")).to_have_count(0)
    press(page, *way_to("Install"))
    page.wait_for_function("() => window.prompted")


def test_ios_is_told_how_to_install(new_context, site):
    page = new_context(has_touch=True).new_page()
    page.add_init_script("navigator.standalone = false")
    page.goto(site)
    wait_for_mark(page)
    press(page, *way_to("Install"))
    expect(page.get_by_text("Home Screen").first).to_be_visible()


def test_a_first_install_that_fails_is_tried_again(page, host):
    host.spoil("licences", "drop", times=2)
    page.goto(host.url)
    wait_for_mark(page, "offline-ready")
    assert sum("licences" in path for path in host.requests) == 3

"""From the first byte to the first throw, on a good line and on bad ones."""

import re

import pytest
from playwright.sync_api import expect

from dicecup.site.settings import content_security_policy
from sitebuild.chromium import wait_for_mark
from tests.browser.axe import axe_faults
from tests.browser.hosts import SUBFOLDER, button, dice, engine_worker, roll

# The page counts a stall in ticks of setInterval, which this lets a test hurry.
HURRY = """{
  const ticks = new Map(), start = setInterval, stop = clearInterval;
  window.setInterval = (tick, wait) => { const id = start(tick, wait); ticks.set(id, tick); return id; };
  window.clearInterval = (id) => { ticks.delete(id); stop(id); };
  window.passSeconds = (seconds) => { while (seconds--) for (const tick of [...ticks.values()]) tick(); };
}"""
# Notes when the page looks up its last reload. If it is to reload again, it does so in the same breath.
WATCH_RELOADS = """{
  const { get } = Object.getOwnPropertyDescriptor(History.prototype, "state");
  const watched = (state) => ({ get reloadedAt() { window.weighedAReload = true; return state.reloadedAt; } });
  Object.defineProperty(history, "state", {
    get: () => (get.call(history)?.reloadedAt ? watched(get.call(history)) : get.call(history)),
  });
  navigation.addEventListener("navigate", (event) => { window.leaving ||= event.navigationType === "reload"; });
}"""


def wait_for_half_the_download(page):
    page.wait_for_function("() => document.querySelector('#loading progress')?.value >= 50")


def test_the_table_and_the_lesson_come_first_and_an_early_roll_is_kept(page, host):
    host.spoil("wasm", "hold")
    page.goto(host.url)
    wait_for_half_the_download(page)
    lesson = page.get_by_role("region", name="How to play")
    expect(lesson.get_by_role("listitem")).to_have_count(3)
    assert page.evaluate("document.querySelector('#loading progress').value") < 90
    assert axe_faults(page) == []
    button(page, "Roll").click()
    host.released.set()
    assert len(dice(page)) == 5
    expect(lesson).to_have_count(0)


@pytest.mark.parametrize("size", [(390, 844), (640, 360), (1280, 720)])
def test_the_first_table_looks_the_same_without_the_later_styles(new_context, host, size):
    page = new_context(viewport=dict(zip(("width", "height"), size, strict=True))).new_page()
    page.add_init_script("window.setInterval = () => {}")  # which would give up on what is held back
    page.route("**/*.bin", lambda _: None)
    host.spoil("later-", "hold")
    page.goto(host.url)
    expect(page.get_by_role("region", name="How to play")).to_be_visible()
    before = page.screenshot(animations="disabled", mask=[page.locator(".lesson footer")])
    assert page.evaluate("document.adoptedStyleSheets.length") == 0
    host.released.set()
    page.wait_for_function("() => document.adoptedStyleSheets.length")
    assert page.screenshot(animations="disabled", mask=[page.locator(".lesson footer")]) == before


def test_a_returning_player_sees_their_game_before_python_starts(page, host):
    page.context.add_init_script("delete Navigator.prototype.serviceWorker; delete window.caches")
    page.goto(host.url)
    thrown = roll(page)
    host.spoil("wasm", "hold")
    page.reload()
    assert dice(page) == thrown
    assert page.evaluate("performance.getEntriesByName('dicecup:ready').length") == 0
    expect(page.get_by_role("region", name="How to play")).to_have_count(0)


def test_one_bad_download_of_each_file_is_mended_unseen(page, host):
    for pattern, fault in {"wasm": "cut", "stdlib": "flip", "library": "page", "script-": "drop"}.items():
        host.spoil(pattern, fault, times=1)
    host.spoil("worker-", "cut", times=1)
    page.goto(host.url)
    wait_for_mark(page)
    assert len(roll(page)) == 5


@pytest.mark.parametrize(
    ("pattern", "fault", "words"),
    [
        ("wasm", "flip", "damaged"),
        ("wasm", "drop", "could not be downloaded"),
        ("engine-", "missing", "missing"),
        ("engine-", "page", "missing"),
        ("worker-", "page", "missing"),
        ("later-", "cut", "damaged"),
        ("main-", "cut", "did not arrive"),
        ("styles-", "missing", "did not arrive"),
    ],
)
def test_a_fault_that_stays_ends_in_a_message_and_retry(page, host, page_errors, pattern, fault, words):
    host.spoil(pattern, fault)
    page.add_init_script(WATCH_RELOADS)
    page.goto(host.url, wait_until="commit")
    may_be_stale = fault in ("missing", "page") or pattern == "main-"  # so it reloads itself, once
    if may_be_stale:
        page.wait_for_function("() => window.weighedAReload")
    expect(page.get_by_role("alert").filter(has_text=words)).to_be_visible()
    assert not page.evaluate("window.leaving")
    assert host.requests.count(host.requests[0]) == 1 + may_be_stale
    host.faults.clear()
    page.get_by_text("Retry").click()
    wait_for_mark(page)
    if pattern == "main-":
        page_errors.clear()


def test_a_stall_ends_in_a_message_but_slowness_does_not(page, host):
    page.add_init_script(HURRY)
    host.spoil("wasm", "stall")
    page.goto(host.url)
    wait_for_half_the_download(page)
    message = page.get_by_role("alert").filter(has_text="download has stopped")
    page.evaluate("passSeconds(3)")
    expect(message).to_have_count(0)
    for _ in range(100):
        if message.count():
            break
        page.wait_for_timeout(200)
        page.evaluate("passSeconds(2)")
    expect(message).to_be_visible()
    host.faults.clear()
    button(page, "Retry").click()
    wait_for_mark(page)


def test_a_page_whose_scripts_never_come_says_so(page, host):
    host.spoil(r"\.js", "stall")
    page.goto(host.url, wait_until="commit")
    page.wait_for_function("() => document.getAnimations().length")
    expect(page.get_by_role("link", name="Retry")).to_be_hidden()
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    expect(page.get_by_role("link", name="Retry")).to_be_visible()


@pytest.mark.parametrize(
    ("lack", "words"), [("delete HTMLElement.prototype.inert", "too old"), ("delete window.WebAssembly", "WebAssembly")]
)
def test_a_browser_that_cannot_run_the_game_is_told_so_before_the_download(page, host, lack, words):
    page.add_init_script(lack)
    page.goto(host.url)
    expect(page.get_by_role("alert").filter(has_text=words)).to_be_visible()
    assert not any("wasm" in path for path in host.requests)


def test_a_first_visit_needs_little_from_a_host_that_compresses_nothing(page, host):
    host.spoil("rest-", "stall")
    page.goto(host.url)
    assert len(roll(page)) == 5
    names = {path.removeprefix(f"/{SUBFOLDER}") or "index.html" for path in host.requests}
    needed = [host.folder / name for name in names if not re.search("rest-|coach-|favicon", name)]
    assert 1_000_000 < sum(file.stat().st_size for file in needed) <= 2_500_000
    assert sum("rest-" in name for name in names) == 1  # a piece at a time, which leaves room on the line


def test_a_host_whose_own_policy_forbids_scripts_from_memory_gets_the_plain_one(page, host, page_errors):
    host.headers["Content-Security-Policy"] = content_security_policy(None).replace(" blob:", "")
    page.goto(host.url)
    assert len(roll(page)) == 5
    assert engine_worker(page)
    assert any("pyodide-" in path for path in host.requests)
    page_errors[:] = [fault for fault in page_errors if "blob:" not in fault]


@pytest.mark.parametrize(
    ("policy", "rule"),
    [
        ("default-src 'self'", "script-src 'self' 'wasm-unsafe-eval'"),
        ("connect-src https://example.org", "connect-src 'self'"),
    ],
)
def test_a_host_whose_own_policy_forbids_the_game_is_named_as_the_cause(page, host, page_errors, policy, rule):
    host.headers["Content-Security-Policy"] = policy
    page.goto(host.url)
    message = page.get_by_role("alert").filter(has_text="Content-Security-Policy blocks the game")
    expect(message).to_contain_text(f"must allow: {rule}")
    host.headers["Content-Security-Policy"] = f"{rule}; {policy}"
    page.reload()
    assert len(roll(page)) == 5
    page_errors[:] = [fault for fault in page_errors if "Content Security Policy" not in fault]


def test_an_ipads_worker_gets_pyodides_workaround(new_context, site):
    page = new_context(has_touch=True).new_page()
    page.goto(site)
    wait_for_mark(page)
    assert engine_worker(page).evaluate("navigator.maxTouchPoints") == page.evaluate("navigator.maxTouchPoints") > 0

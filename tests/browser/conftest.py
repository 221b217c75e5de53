"""The real site, built once, in a real Chromium. Whatever `faults.py` names fails the test in which it happens.

`wait_for_mark(page)` waits for the engine, and `serving(folder)` hosts any other folder.
"""

import pytest
from playwright.sync_api import expect

from sitebuild.browser_saves import write_saves
from sitebuild.chromium import chromium, wait_for_mark
from sitebuild.loopback import serving
from sitebuild.site import build_site
from tests.browser.faults import watch
from tests.browser.hangs import reporting_a_hang
from tests.browser.hosts import hosting
from tests.browser.player import PHONE, swap, visit, visit_with_a_clock

expect.set_options(timeout=15_000)  # two browsers may be sharing two cores


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    with reporting_a_hang(item):
        return (yield)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """Shared by every test: `dicecup.site.export.export(folder, leaderboard, source=site_folder)` makes a copy."""
    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    return folder


@pytest.fixture(scope="session")
def site(site_folder):
    """The site's address."""
    with serving(site_folder) as address:
        yield address


@pytest.fixture(scope="session")
def _faults():
    return []


@pytest.fixture(autouse=True)
def page_errors(_faults):
    """A test that causes a fault on purpose checks this list and clears it."""
    yield _faults
    found = _faults.copy()
    _faults.clear()
    assert not found, "The page went wrong:\n" + "\n".join(found)


@pytest.fixture(scope="module")  # while Playwright runs, its event loop shuts out other tests' own
def browser(_faults):
    with chromium() as browser:
        browser.on("context", lambda context: watch(context, _faults))
        yield browser


@pytest.fixture
def new_context(browser):
    """Makes browser profiles, with Playwright's options. The screen is an upright phone's unless they say otherwise."""
    contexts = []

    def make(**options):
        contexts.append(browser.new_context(**{"viewport": {"width": 390, "height": 844}, **options}))
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def context(new_context):
    return new_context()


@pytest.fixture
def page(context):
    """A blank tab."""
    return context.new_page()


@pytest.fixture
def open_game(new_context, site):
    """Opens the site in a new profile and waits for the engine: `open_game("#drop-dead", has_touch=True)`."""

    def open_(fragment="", **options):
        page = new_context(**options).new_page()
        page.goto(site + fragment)
        wait_for_mark(page)
        return page

    return open_


@pytest.fixture
def host(site_folder):
    """The site on a host of its own, which the test may spoil."""
    with hosting(site_folder) as host:
        yield host


@pytest.fixture
def launch(new_context, site):
    """Opens the game in a new profile that holds these saves. The `before` script runs ahead of the page's own."""

    def launch_(stored=None, fragment="", before=None, **options):
        page = new_context(service_workers="block", **options).new_page()
        page.set_default_timeout(15_000)
        if stored:
            page.goto(site + "licences.txt")
            write_saves(page, stored)
        if before:
            page.add_init_script(before)
        return visit(page, site + fragment)

    return launch_


@pytest.fixture(scope="module")
def phone(browser, site):
    with browser.new_context(service_workers="block", **PHONE) as context:
        yield visit_with_a_clock(context, site)


@pytest.fixture
def rig(phone):
    """Puts these saves on the module's one phone, which saves the test a launch."""

    def rig_(stored=None, game="five-dice"):
        swap(phone, stored or {}, game)
        phone.evaluate("document.activeElement.blur()")
        phone.evaluate("for (const log of document.querySelectorAll('[aria-live]')) log.replaceChildren()")
        return phone

    yield rig_
    phone.clock.resume()
    phone.set_viewport_size(PHONE["viewport"])
    phone.emulate_media(color_scheme="null", reduced_motion="null", forced_colors="null")

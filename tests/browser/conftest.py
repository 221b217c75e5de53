"""The real site, built once, in a real Chromium. An uncaught error or a breach of the page's policy fails the test.

`wait_for_mark(page)` waits for the engine, and `serving(folder)` hosts any other folder.
"""

import pytest
from playwright.sync_api import expect

from sitebuild.chromium import chromium, wait_for_mark
from sitebuild.loopback import serving
from sitebuild.site import build_site
from tests.browser.hosts import hosting

expect.set_options(timeout=15_000)  # two browsers may be sharing two cores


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


@pytest.fixture(scope="module")  # while Playwright runs, its event loop shuts out other tests' own
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page_errors():
    """A test that causes an error on purpose checks this list and clears it."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def new_context(browser, page_errors):
    """Makes browser profiles, with Playwright's options. The screen is an upright phone's unless they say otherwise."""
    contexts = []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            page_errors.append(message.text)

    def make(**options):
        context = browser.new_context(**{"viewport": {"width": 390, "height": 844}, **options})
        context.on("weberror", lambda error: page_errors.append(error.error.stack or error.error.message))
        context.on("console", note_breach)
        contexts.append(context)
        return context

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

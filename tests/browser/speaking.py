"""The page in languages other than English."""

from functools import cache

from playwright.sync_api import expect

from sitebuild.languages.catalogues import catalogue_files, read_catalogue
from tests.browser.player import barrier, control

_PREFER = """(tag) => {
  Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
  dispatchEvent(new Event("languagechange"));
}"""


def speak(page, code):
    """Changes the browser's language under a running page."""
    page.evaluate(_PREFER, code)
    page.wait_for_function("code => document.documentElement.lang === code", arg=code, polling=5)
    barrier(page)


@cache
def in_language(code, english):
    return english if code == "en" else read_catalogue(catalogue_files()[code])[english].string


def expect_language(page, code):
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(control(page, "roll")).to_contain_text(in_language(code, "Roll"))

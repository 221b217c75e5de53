"""Changes the language of a running page, by changing the browser's."""

from playwright.sync_api import expect

from tests.browser.player import barrier

_PREFER = """(tag) => {
  Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
  dispatchEvent(new Event("languagechange"));
}"""


def speak(page, code):
    page.evaluate(_PREFER, code)
    page.wait_for_function("code => document.documentElement.lang === code", arg=code, polling=5)
    barrier(page)


def expect_language(page, code, roll):
    """`roll` is the word on the Roll button."""
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(page.locator("[data-control=roll]")).to_contain_text(roll)

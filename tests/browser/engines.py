"""One way to drive a tab in Chromium, Firefox and WebKit."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

TIMEOUT_SECONDS = 90
# Selenium hears no console in these browsers, so the page keeps its own list. A restart also leaves a mark.
KEEP_FAULTS = """window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
console.error = (...said) => faults.push(said.join(" "));"""
FAULTS = """[...(window.faults ?? []), ...performance.getEntriesByType("mark").map(({ name }) => name)
  .filter((name) => name === "dicecup:restarting")]"""


class InSelenium:
    def __init__(self, driver):
        self.driver = driver

    def go(self, address):
        assert self.ask(FAULTS) == []
        self.driver.get(address)
        self.driver.execute_script(KEEP_FAULTS)

    def enter_frame(self):
        self.driver.switch_to.frame(0)
        self.driver.execute_script(KEEP_FAULTS)

    def ask(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def wait_for(self, expression):
        self._retry(lambda: self.ask(f"Boolean({expression})"), expression)

    def click(self, selector):
        self._retry(lambda: self.driver.find_element(By.CSS_SELECTOR, selector).click() or True, selector)

    def type(self, text):
        webdriver.ActionChains(self.driver).send_keys(text).perform()

    def _retry(self, attempt, what):
        WebDriverWait(self.driver, TIMEOUT_SECONDS, 0.05, [WebDriverException]).until(lambda _: attempt(), what)


class InPlaywright:
    def __init__(self, page):
        page.set_default_timeout(TIMEOUT_SECONDS * 1000)
        self.page, self.go, self.ask, self.click, self.type = (
            page,
            page.goto,
            page.evaluate,
            page.click,
            page.keyboard.type,
        )

    def wait_for(self, expression):
        self.page.wait_for_function(f"() => {expression}")


@contextmanager
def in_chromium(request):
    yield InPlaywright(request.getfixturevalue("page"))


@contextmanager
def in_firefox(_):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver"))) as driver:
        yield InSelenium(driver)


@contextmanager
def in_webkit(_):
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24"], stdout=subprocess.PIPE
    ) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{int(screen.stdout.readline())}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield InSelenium(driver)
        finally:
            screen.terminate()


def find(selector):
    return f"document.querySelector('{selector}')"


def enabled(name):
    return f"[data-control={name}]:enabled"


def press(tab, *names):
    for name in names:
        tab.click(enabled(name))


def numbers(tab, selector):
    return tab.ask(f"[...document.querySelectorAll('{selector}')].map((each) => Number(each.textContent))")

"""A whole game of each kind, with the network gone, in Chromium, Firefox and WebKit."""

import os
import shutil
import subprocess
import threading
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from dicecup.five_dice.scoring import BOX_NAMES

PATIENCE_SECONDS = 90
# Selenium hears no console in these browsers, so the page keeps its own list. A restart also leaves a mark.
KEEP_FAULTS = """window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
console.error = (...said) => faults.push(said.join(" "));"""
FAULTS = "[...(window.faults ?? []), ...performance.getEntriesByName('dicecup:restarting').map(({ name }) => name)]"


class InSelenium:
    def __init__(self, driver):
        self.driver = driver

    def go(self, address):
        assert self.ask(FAULTS) == []
        self.driver.get(address)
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
        WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, [WebDriverException]).until(lambda _: attempt(), what)


class InPlaywright:
    def __init__(self, page):
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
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


def launch_offline(tab, host):
    """Throws once online, and finds that throw again with the host gone."""
    faces = "[...document.querySelectorAll('[data-control^=die-]')].map((die) => die.getAttribute('aria-label'))"
    host.spoil("styles-", "hold", times=1)  # slow styles are not missing ones, and are no cause to reload
    threading.Timer(2, host.released.set).start()
    tab.go(host.url)
    tab.wait_for("performance.getEntriesByName('dicecup:ready').length")
    assert tab.ask("performance.getEntriesByType('navigation')[0].type") == "navigate"
    tab.wait_for("performance.getEntriesByName('dicecup:offline-ready').length")
    press(tab, "roll")
    tab.wait_for(find(enabled("die-1")))
    thrown = tab.ask(faces)
    host.spoil("", "drop")
    tab.go("about:blank")
    tab.go(host.url)
    tab.wait_for("performance.getEntriesByName('dicecup:ready').length")
    assert tab.ask(faces) == thrown


def play_five_dice(tab):
    for turn, box in enumerate(BOX_NAMES):
        if turn:
            tab.type(" ")
        press(tab, f"box-{box}")
        tab.wait_for(find(f"[data-control=box-{box}][data-state=filled]"))
    points = numbers(tab, "[data-control^=box-] .points")
    assert numbers(tab, "[data-testid=total]") == [sum(points) + (35 if sum(points[:6]) >= 63 else 0)]
    press(tab, "review")
    tab.wait_for(f"{find('dialog[open]')}?.textContent.includes('245.9')")
    press(tab, "close")


def play_drop_dead(tab):
    press(tab, "menu", "drop-dead")
    tab.click(".setup summary")
    press(tab, "ending-rounds", "rounds")
    tab.type("1")
    press(tab, "start", "speed")
    for _ in range(20):  # one turn, and one more for each tie
        if tab.ask(f"Boolean({find('[data-testid=winner]')})"):
            break
        press(tab, "auto")
        tab.wait_for(find("[data-control=roll]:disabled, [data-testid=winner]"))
        tab.wait_for(find(f"{enabled('roll')}, [data-testid=winner]"))
    totals = dict(zip(["Player 1 wins", "Computer wins"], numbers(tab, "[data-testid=seat-total]"), strict=True))
    assert totals[tab.ask(f"{find('[data-testid=winner]')}.textContent")] == max(totals.values())


@pytest.mark.parametrize(
    "engine",
    [
        in_chromium,
        pytest.param(in_firefox, marks=pytest.mark.firefox),
        pytest.param(in_webkit, marks=pytest.mark.webkit),
    ],
)
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's WebKit driver warns about itself
def test_both_games_play_to_the_end_after_an_offline_launch(engine, host, monkeypatch, request):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with engine(request) as tab:
        launch_offline(tab, host)
        play_five_dice(tab)
        play_drop_dead(tab)
        assert tab.ask(FAULTS) == []

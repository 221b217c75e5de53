"""How soon a tap shows on a slow processor, and whether memory grows as games are played."""

from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from sitebuild.chromium import chromium, wait_for_mark
from sitebuild.loopback import serving
from sitebuild.site import build_site

_TURN = [".roll", ".die:nth-child(1)", ".die:nth-child(3)", ".roll", ".die:nth-child(4)", ".roll", ".box"]
_SLOWDOWN = 4
_BETWEEN_TAPS = 250  # milliseconds: a quick player, who taps while dice are still settling
_ONE_BUTTON = """<meta name="viewport" content="width=device-width"><div id="app">
<button onclick="this.ariaLabel = this.textContent = Math.random()">Tap</button></div>"""


def run() -> None:
    with TemporaryDirectory() as folder, serving(Path(folder)) as address, chromium() as browser:
        build_site(Path(folder))
        _floor(browser)
        for measure in (_taps, _memory):
            with _open(browser, address) as page:
                measure(page)


def _new_page(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    page.add_init_script(path=Path(__file__).with_suffix(".js"))
    return page


def _open(browser: Browser, address: str) -> Page:
    page = _new_page(browser)
    page.goto(address)
    wait_for_mark(page, "offline-ready")
    return page


def _taps(page: Page) -> None:
    session = page.context.new_cdp_session(page)
    for slowdown in (_SLOWDOWN, 1):
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        times = [(control[1:].partition(":")[0], _time_tap(page, control)) for control in _TURN * 13]
        limit = " (95th percentile at most 50)" if slowdown == _SLOWDOWN else ""
        print(f"Tap to updated screen, CPU slowed {slowdown}×, {len(times)} taps of one game{limit}:")
        print(f"  {_spread([time for _, time in times])}")
        kinds = {kind: [time for other, time in times if other == kind] for kind, _ in times}
        print("  medians: " + ", ".join(f"{kind} {median(its):.0f} ms" for kind, its in kinds.items()))
        page.locator(".again").tap()


def _floor(browser: Browser) -> None:
    """What the browser and the machine take by themselves."""
    with _new_page(browser) as page:
        page.goto("data:text/html," + _ONE_BUTTON)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
        times = [_time_tap(page, "button") for _ in range(40)]
    print(f"A page with one button and no game, CPU slowed {_SLOWDOWN}×: {_spread(times)}")


def _time_tap(page: Page, control: str) -> float:
    box = page.locator(f"{control}:enabled").first.bounding_box()
    assert box
    page.evaluate("timeNextTap()")
    page.wait_for_timeout(_BETWEEN_TAPS)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return float(page.evaluate("tapTime"))


def _spread(times: list[float]) -> str:
    return f"95th percentile {quantiles(times, n=20)[-1]:.0f} ms, median {median(times):.0f} ms"


def _memory(page: Page) -> None:
    session = page.context.new_cdp_session(page)
    totals = []
    for games, more in ((20, 20), (200, 180)):
        page.evaluate("playGames", more)
        page.wait_for_timeout(3000)  # for the last celebration to clear
        session.send("HeapProfiler.collectGarbage")
        heap = session.send("Runtime.getHeapUsage")
        parts = {
            "Python": page.evaluate("pythonMemory.buffer.byteLength"),
            "JavaScript": heap["usedSize"],
            "buffers": heap["backingStorageSize"],
            "DOM": heap["embedderHeapUsedSize"],
        }
        totals.append(sum(parts.values()))
        details = ", ".join(f"{name} {size / 1e6:.1f}" for name, size in parts.items())
        print(f"Memory after {games} games: {totals[-1] / 1e6:.1f} MB ({details})")
    print(f"  growth {totals[1] / totals[0] - 1:+.1%} (within 10%)")

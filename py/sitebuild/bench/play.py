"""How soon a tap shows on a slow processor, how smooth a throw is, and whether memory grows as games are played."""

from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page

from dicecup.cards.card import SIMPLE
from sitebuild.chromium import chromium, wait_for_mark
from sitebuild.loopback import serving
from sitebuild.site import build_site

_GAME = [name for box in SIMPLE.boxes for name in ("roll", "die-1", "die-3", "roll", "die-4", "roll", f"box-{box}")]
_SLOWDOWN = 4
_BETWEEN_TAPS = 250  # milliseconds: a quick player, who holds a die while the others are still in the air
_THROWS_WATCHED = 6
_GAMES_IN_MOTION = 15
_FRAME = 1000 / 60
_ONE_BUTTON = """<meta name="viewport" content="width=device-width">
<button data-control="button" onclick="this.textContent = Math.random()">Tap</button>"""


def run() -> None:
    with TemporaryDirectory() as folder, serving(Path(folder)) as address, chromium() as browser:
        build_site(Path(folder))
        _taps(browser, address)
        for measure in (_frames, _memory):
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


def _slow_down(page: Page, times: int) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": times})


def _taps(browser: Browser, address: str) -> None:
    floor = _one_button(browser)  # before the game and after it, in case the machine's load drifts
    with _open(browser, address) as page:
        _slow_down(page, _SLOWDOWN)
        times = [_time_tap(page, name) for name in _GAME]
    floor += _one_button(browser)
    print(f"Tap to the first frame that shows it, CPU slowed {_SLOWDOWN}×:")
    print(f"  {len(times)} taps of one game: {_spread(times)}")
    for kind, words in {"die": "a die rises", "box": "a box fills", "roll": "the cup moves"}.items():
        its_times = [time for name, time in zip(_GAME, times, strict=True) if name.startswith(kind)]
        print(f"    {words}: {_spread(its_times)}")
    print(f"  {len(floor)} taps on a page with one button: {_spread(floor)}")
    print(f"  ratio of the 95th percentiles: {_slow_end(times) / _slow_end(floor):.2f} (at most 2.5)")


def _one_button(browser: Browser) -> list[float]:
    """What the browser and the machine take by themselves."""
    with _new_page(browser) as page:
        page.goto("data:text/html," + _ONE_BUTTON)
        _slow_down(page, _SLOWDOWN)
        return [_time_tap(page, "button") for _ in range(30)]


def _tap_after_a_pause(page: Page, name: str, watch: str = "() => {}") -> None:
    """`watch` runs in the page, with the control's name, once the control is enabled."""
    box = page.locator(f'[data-control="{name}"]:enabled').bounding_box()
    assert box
    page.evaluate(watch, name)
    page.wait_for_timeout(_BETWEEN_TAPS)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def _time_tap(page: Page, name: str) -> float:
    _tap_after_a_pause(page, name, "timeNextTap")
    return float(page.evaluate("tapTime"))


def _slow_end(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def _spread(times: list[float]) -> str:
    return f"95th percentile {_slow_end(times):.0f} ms, median {median(times):.0f} ms"


def _frames(page: Page) -> None:
    boxes = iter(SIMPLE.boxes)
    for slowdown in (1, _SLOWDOWN):
        _slow_down(page, slowdown)
        gaps: list[float] = []
        for _ in range(_THROWS_WATCHED):
            _tap_after_a_pause(page, "roll", "watchNextThrow")
            gaps += [later - earlier for earlier, later in pairwise(page.evaluate("frameTimes"))]
            _tap_after_a_pause(page, f"box-{next(boxes)}")
        due = round(sum(gaps) / _FRAME)
        print(
            f"A throw of five dice, CPU slowed {slowdown}×, mean of {_THROWS_WATCHED}: "
            f"{(due - len(gaps)) / _THROWS_WATCHED:.1f} of {due / _THROWS_WATCHED:.0f} frames dropped, "
            f"longest gap {max(gaps):.0f} ms"
        )


def _memory(page: Page) -> None:
    session = page.context.new_cdp_session(page)
    totals = []
    for games, more in ((20, 20), (200, 180)):
        page.emulate_media(reduced_motion="reduce")  # drawing every throw would take many minutes
        page.evaluate("playGames", more - _GAMES_IN_MOTION)
        page.emulate_media(reduced_motion="no-preference")
        page.evaluate("playGames", _GAMES_IN_MOTION)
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

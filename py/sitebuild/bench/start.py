"""Launch time against stock Pyodide, and what is downloaded when."""

import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from sitebuild.bench.line import Line
from sitebuild.chromium import chromium, launch_options, wait_for_mark
from sitebuild.image import micropip_wheel, pack_image
from sitebuild.languages.packs import language_packs
from sitebuild.loopback import serving
from sitebuild.node import PYODIDE
from sitebuild.portals import build_portal
from sitebuild.second_edition import build_second_edition
from sitebuild.site import build_site

_LAUNCHES = 7
_FIRST_VISITS = {9.0: 3, 1.6: 1}  # how many, at each speed in Mbit/s
_ROUND_TRIP = 0.06  # seconds
_SHORT_VISIT = 5000  # milliseconds, in which the browser stores the machine code that it has compiled
_BASELINE = """<!doctype html><meta charset="utf-8"><title>Stock Pyodide</title><script type="module">
import {{ loadPyodide }} from "./assets/pyodide.mjs";
const python = await loadPyodide();
await python.loadPackage(new URL("assets/{micropip}", location).href);
await python.pyimport("micropip").install(new URL("assets/{wheel}", location).href);
const request = {{ now: Date.now(), intent: {{ type: "open", stored: {{}} }} }};
window.answer = JSON.parse(python.pyimport("dicecup.app.bridge").handle(JSON.stringify(request)));
performance.mark("dicecup:ready");
</script>"""
_TAKE_THE_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  while (!registration.waiting) await new Promise((later) => setTimeout(later, 50));
}"""


def write_baseline(folder: Path) -> None:
    """Anyone's Pyodide page: the runtime as it is shipped, with micropip installing the engine's wheel."""
    wheel, micropip = pack_image().wheel, micropip_wheel()
    stock = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
    (folder / "assets").mkdir(parents=True)  # where the server lets the browser keep files
    for file in (wheel, micropip, *(PYODIDE / name for name in stock)):
        shutil.copy(file, folder / "assets")
    (folder / "index.html").write_text(_BASELINE.format(wheel=wheel.name, micropip=micropip.name), "utf-8")


def run() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        build_site(folder / "ours")
        write_baseline(folder / "stock")
        build_portal("itch", folder)
        _launches(folder)
        with chromium() as browser:
            _first_visits(browser, folder)
            _downloads(browser, folder / "ours")


def _launches(folder: Path) -> None:
    with (
        serving(folder / "ours") as ours,
        serving(folder / "itch") as portal,
        serving(folder / "stock") as stock,
        sync_playwright() as playwright,
        # A profile on disk, as a player has. A private one would not keep files this large.
        playwright.chromium.launch_persistent_context(folder / "profile", **launch_options(playwright)) as profile,
    ):
        _launch(profile, ours, "offline-ready")
        _launch(profile, portal, "python-kept")
        for address in (stock, ours, portal, stock):
            _launch(profile, address, stay=_SHORT_VISIT)
        rounds = [[_launch(profile, address) for address in (ours, portal, stock)] for _ in range(_LAUNCHES)]
    our_time, portal_time, stock_time = map(median, zip(*rounds, strict=True))
    print(f"Repeat launch, median of {_LAUNCHES} in turn: ours {our_time:.0f} ms, stock Pyodide {stock_time:.0f} ms")
    print(f"  ratio {our_time / stock_time:.2f} (at most 0.22)")
    print(f"  a portal's copy: {portal_time:.0f} ms, or {portal_time / our_time:.2f} times ours (at most 1.25)")


def _launch(profile: BrowserContext, address: str, mark: str = "ready", stay: int = 0) -> float:
    with profile.new_page() as page:
        page.goto(address)
        time = wait_for_mark(page, mark)
        page.wait_for_timeout(stay)
        return time


def _first_visits(browser: Browser, folder: Path) -> None:
    """Ours comes from a host that compresses nothing, and stock Pyodide from one that does."""

    def visit(site: str, megabits: float) -> float:
        line = Line(megabits, _ROUND_TRIP, compresses=site == "stock")
        with serving(folder / site, line.handler()) as address, browser.new_context() as profile:
            return _launch(profile, address)

    for site in ("ours", "stock"):  # so that the server has its compressed copies, and the browser is warm
        visit(site, float("inf"))
    for megabits, visits in _FIRST_VISITS.items():
        pairs = [(visit("ours", megabits), visit("stock", megabits)) for _ in range(visits)]
        ours, stock = map(median, zip(*pairs, strict=True))
        print(f"First visit at {megabits:g} Mbit/s, median of {visits}: ours {ours:.0f} ms, stock {stock:.0f} ms")
        print(f"  ratio {ours / stock:.2f}" + (" (at most 0.40)" if megabits == 9 else ""))


def _downloads(browser: Browser, site: Path) -> None:
    """Counts every byte of the bodies that the server sends."""
    line = Line(compresses=True)
    with serving(site, line.handler()) as address, browser.new_page() as page:
        # The table must come with everything held back that the page does not itself name.
        page.route("**/assets/animations-*", lambda route: route.abort())
        page.add_init_script("window.Worker = class {}; window.fetch = () => new Promise(() => {})")
        page.goto(address)
        page.get_by_role("button", name="Roll").wait_for()
        print(f"Before the table is drawn, in English: {line.bytes_sent() / 1e3:.1f} kB (at most 60)")

    packs = language_packs()
    language = max(packs, key=lambda code: packs[code].catalogue.stat().st_size)
    for compresses in (False, True):
        line = Line(compresses=compresses)
        print(f"In the largest language ({language}), from a host that {'does' if compresses else 'does not'} compress")
        with serving(site, line.handler()) as address, browser.new_page() as page:
            page.goto(f"{address}?lang={language}")
            ready = (page.evaluate("performance.timeOrigin") + wait_for_mark(page)) / 1000
            wait_for_mark(page, "offline-ready")
            print(f"  before play: {line.bytes_sent(ready) / 1e6:.2f} MB (at most 2.5)")
            print(f"  to play offline: {line.bytes_sent() / 1e6:.2f} MB (at most 5.3)")
            if compresses:
                build_second_edition(site)
                line.sent.clear()
                page.evaluate(_TAKE_THE_UPDATE)
                print(f"  an update of our HTML, CSS, JS and Python: {line.bytes_sent() / 1e3:.0f} kB (at most 400)")

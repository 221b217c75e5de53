"""Launch time against stock Pyodide, and what is downloaded when."""

import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import BinaryIO
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, sync_playwright

from dicecup.site.static import SiteHandler
from sitebuild.chromium import chromium, launch_options, wait_for_mark
from sitebuild.image import micropip_wheel, pack_image
from sitebuild.loopback import serving
from sitebuild.node import PYODIDE
from sitebuild.second_edition import build_second_edition
from sitebuild.site import build_site, gzip_size

_LAUNCHES = 7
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
        _launches(folder)
        _downloads(folder / "ours", folder / "stock")


def _launches(folder: Path) -> None:
    with (
        serving(folder / "ours") as ours,
        serving(folder / "stock") as stock,
        sync_playwright() as playwright,
        # A profile on disk, as a player has. A private one would not keep files this large.
        playwright.chromium.launch_persistent_context(folder / "profile", **launch_options(playwright)) as profile,
    ):
        _launch(profile, ours, "offline-ready")
        for address in (stock, ours, stock):
            _launch(profile, address, stay=_SHORT_VISIT)
        pairs = [(_launch(profile, ours), _launch(profile, stock)) for _ in range(_LAUNCHES)]
    our_time, stock_time = map(median, zip(*pairs, strict=True))
    print(f"Repeat launch, median of {_LAUNCHES} in turn: ours {our_time:.0f} ms, stock Pyodide {stock_time:.0f} ms")
    print(f"  ratio {our_time / stock_time:.2f} (at most 0.33, aiming for 0.20)")


def _launch(profile: BrowserContext, address: str, mark: str = "ready", stay: int = 0) -> float:
    with profile.new_page() as page:
        page.goto(address)
        time = wait_for_mark(page, mark)
        page.wait_for_timeout(stay)
        return time


def _downloads(site: Path, stock: Path) -> None:
    """Counts what the server is asked for, each file once, at its size under gzip."""
    asked: list[str] = []

    class Counting(SiteHandler):
        def send_head(self) -> BinaryIO | None:
            asked.append(urlsplit(self.path).path.lstrip("/") or "index.html")
            return super().send_head()

    def kilobytes(names: list[str]) -> float:
        return sum(gzip_size(site / name) for name in set(names)) / 1000

    with serving(site, Counting) as address, chromium() as browser:
        # The table must come with everything held back that the page does not itself name.
        with browser.new_page() as page:
            page.add_init_script("window.Worker = class {}; window.fetch = () => new Promise(() => {})")
            page.goto(address)
            page.get_by_role("button", name="Roll").wait_for()
            print(f"Downloaded before the table is drawn: {kilobytes(asked):.1f} kB (at most 60)")

        page = browser.new_page()
        page.goto(address)
        wait_for_mark(page, "offline-ready")
        early = """() => performance.getEntriesByType("resource")
          .filter((file) => file.startTime < performance.getEntriesByName("dicecup:ready")[0].startTime)
          .map((file) => new URL(file.name).pathname.slice(1))"""
        in_worker = [name for name in asked if name.startswith(("assets/pyodide", "assets/worker"))]
        before_play = kilobytes(["index.html", *page.evaluate(early), *in_worker]) / 1000
        as_shipped = sum(map(gzip_size, (stock / "assets").iterdir())) / 1e6
        print(
            f"Downloaded before play: {before_play:.2f} MB (at most 5.6, aiming for under 5); stock {as_shipped:.2f} MB"
        )
        print(f"Downloaded to play offline: {kilobytes(asked) / 1000:.2f} MB")

        build_second_edition(site)
        asked.clear()
        page.evaluate("""async () => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          while (!registration.waiting) await new Promise((later) => setTimeout(later, 50));
        }""")
        print(f"Downloaded for an update of our HTML, CSS, JS and Python: {kilobytes(asked):.0f} kB (at most 400)")

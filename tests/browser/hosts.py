"""A static host with no virtues and any fault that a test asks for, and a few steps of play."""

import gzip
import re
import threading
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

from dicecup.cards.card import SIMPLE
from dicecup.site.static import SiteHandler
from sitebuild.loopback import serving
from sitebuild.packing import GZIP_START

SUBFOLDER = "games/my%20dice/"
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class Host:
    """Serves `folder` under a subfolder: uncompressed, uncached, and with WebAssembly under the wrong type.

    As itch.io does, it knows a gzip file by its first bytes, and has the browser unpack it.
    """

    def __init__(self, folder):
        self.folder = folder
        self.headers = {"Cache-Control": "no-store"}
        self.redirects_index = False
        self.answers_missing_with_index = False
        self.requests = []
        self.faults = {}
        self.released = threading.Event()

    def spoil(self, pattern, fault, times=1_000):
        """Files that match get the fault: drop, missing, cut, flip, page, stall (for good) or hold (until released)."""
        self.faults[pattern] = [fault] * times

    def answer(self, request):
        path = urlsplit(request.path).path
        self.requests.append(path)
        name = path.removeprefix(f"/{SUBFOLDER}")
        fault = next((left.pop() for pattern, left in self.faults.items() if left and re.search(pattern, name)), None)
        request.close_connection = True
        if fault == "drop":
            return
        file = self.folder / ("index.html" if fault == "page" else re.sub(r"(^|/)$", r"\1index.html", name))
        if self.answers_missing_with_index and not file.is_file():
            file = self.folder / "index.html"
        status, headers, body = 200, {"Content-Type": TYPES.get(file.suffix, "text/plain")}, b""
        if name == "index.html" and self.redirects_index:
            status, headers = 308, {"Location": f"/{SUBFOLDER}"}
        elif fault == "missing" or name == path or not file.is_file():
            status = 404
        else:
            body = file.read_bytes()
        if body.startswith(GZIP_START):
            headers["Content-Encoding"] = "gzip"
        half = len(body) // 2
        body = {"cut": body[:half], "flip": body[:half] + b"?!" + body[half + 2 :]}.get(fault, body)
        request.send_response(status)
        for header in (headers | self.headers | {"Content-Length": len(body), "Connection": "close"}).items():
            request.send_header(*header)
        request.end_headers()
        request.wfile.write(body[:half])
        if fault in ("stall", "hold"):
            self.released.wait()
        if fault != "stall":
            request.wfile.write(body[half:])


@contextmanager
def hosting(folder):
    host = Host(folder)

    class Handler(SiteHandler):
        def do_GET(self):
            host.answer(self)

    with serving(folder, Handler) as origin:
        host.url = origin + SUBFOLDER
        try:
            yield host
        finally:
            host.released.set()


def gzip_size(file):
    return len(gzip.compress(file.read_bytes(), 6))


def engine_worker(page):
    """None if Python runs on the main thread. Other workers unpack files and paint dice."""
    return next((worker for worker in page.workers if "/worker-" in worker.url), None)


def button(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}")).first


def roll(page):
    """Throws, and gives the dice as a screen reader has them."""
    button(page, "Roll").click()
    return dice(page)


def dice(page):
    thrown = page.get_by_role("button", name=re.compile(r"^Die \d.*showing"))
    expect(thrown).to_have_count(5)
    return [re.search(r"showing (\d)", die.aria_snapshot())[1] for die in thrown.all()]


# Each call presses the next control, unless its last press has yet to show. Asked from outside, this takes seconds.
_FILL_THE_CARD = """(boxes) => {
  dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" })); // lands the dice
  const control = (name) => document.querySelector(`[data-control=${name}]`);
  const box = boxes.map((name) => control(`box-${name}`)).find((each) => each && each.dataset.state !== "filled");
  if (!box) return delete window.lastPress;
  const next = box.disabled ? control("roll") : box;
  const press = `${box.dataset.control} ${next.dataset.control}`;
  if (next.disabled || window.lastPress === press) return false;
  if (next === box && window.lastPress?.endsWith("roll") === false) return false; // the last box only looks filled yet
  window.lastPress = press;
  next.click();
}"""


def finish_game(page):
    """Plays the game of Five Dice on the table to its result, with one throw for each box."""
    page.wait_for_function(_FILL_THE_CARD, arg=list(SIMPLE.boxes), polling=10, timeout=90_000)
    expect(button(page, "Play again")).to_be_visible()


# The page gives the server two seconds for a throw. On a busy machine that is too little, so this makes it a minute.
PATIENT_WITH_THE_SERVER = """{
  const wait = setTimeout;
  window.setTimeout = (then, ms, ...rest) => wait(then, ms === 2000 ? 60_000 : ms, ...rest);
}"""
COUNT_SOUNDS = """window.sounds = 0;
for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
  const start = prototype.start;
  prototype.start = function (...when) { window.sounds++; start.apply(this, when); };
}"""


def sounds_so_far(page):
    """In a page that ran COUNT_SOUNDS first. It waits a frame, since a sound starts after its move is painted."""
    return page.evaluate("new Promise((count) => requestAnimationFrame(() => setTimeout(() => count(sounds))))")


def makes_a_sound(page):
    """Whether a throw is heard."""
    earlier = sounds_so_far(page)
    before = button(page, "Roll").aria_snapshot()
    roll(page)
    expect(button(page, "Roll")).not_to_match_aria_snapshot(before)
    return sounds_so_far(page) > earlier

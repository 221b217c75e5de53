"""Taps and keys at random, which repeat from their seed: time stands still, and each step waits for its replies."""

from contextlib import contextmanager
from random import Random
from time import time

from tests.app.driver import seeded
from tests.browser.hangs import time_limit
from tests.browser.hosts import engine_worker
from tests.browser.player import barrier, stop_time

SECONDS_FOR_A_STEP = 30
_BETWEEN_STEPS = 500  # milliseconds of the page's time, which is past a double tap
# Not Ctrl+P: where the game leaves it alone, the print dialog opens and slows the tab for good.
_KEYS = ["Space", "Enter", "Escape", "Tab", "Backspace", "ArrowDown", "ArrowLeft", *"123456uhab"]
_TARGETS = """() => [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button, summary, input")]
  .filter((each) => !each.disabled && each.dataset.control !== "sound")
  .map((each) => [each.dataset.control ?? each.localName, each.getBoundingClientRect()])
  .map(([name, { x, y, width, height }]) => [name, x + width / 2, y + height / 2])
  .filter(([, x, y]) => x > 0 && y > 0 && y < innerHeight)"""
# Python's dice, and the clock by which its long calculations pause.
_FIX_CHANCE = """(state) => {
  crypto.getRandomValues = (bytes) => {
    for (let place = 0; place < bytes.length; place++) bytes[place] = state = (state * 48271) % 2147483647;
    return bytes;
  };
  const now = performance.now();
  performance.now = () => now;
}"""
_FREE_CHANCE = "() => { delete crypto.getRandomValues; delete performance.now; }"


def tap_at_random(page, seed, steps):
    """Gives the names of the controls and keys that it pressed. The page's clock must be Playwright's."""
    random, trail = Random(seed), []
    with _repeatable(page, random.randrange(1, 2**30)) as settle:
        for _ in range(steps):
            with time_limit(page, SECONDS_FOR_A_STEP, lambda: f"The tapper with seed {seed!r} hung after {trail}."):
                if random.random() < 0.3:
                    trail.append(random.choice(_KEYS))
                    page.keyboard.press(trail[-1])
                else:
                    name, x, y = random.choice(page.evaluate(_TARGETS))
                    trail.append(name)
                    page.touchscreen.tap(x, y)
                settle()
                page.clock.run_for(_BETWEEN_STEPS)
                settle()
    return trail


@contextmanager
def _repeatable(page, seed):
    """Gives a function that waits until the page has nothing left to hear from Python or from the network."""
    under_way = set()
    listeners = {
        "request": lambda request: under_way.add(request),
        "requestfinished": lambda request: under_way.discard(request),
        "requestfailed": lambda request: under_way.discard(request),
    }

    def settle():
        barrier(page)
        while under_way:
            barrier(page)
            if not under_way:
                barrier(page)  # for the last answer, which may ask for more

    for event, listener in listeners.items():
        page.on(event, listener)
    try:
        with seeded(seed):  # the server's dice
            with time_limit(page, SECONDS_FOR_A_STEP, lambda: "The page hung before the tapper began."):
                engine_worker(page).evaluate(_FIX_CHANCE, seed)
                stop_time(page)
                settle()
            yield settle
    finally:
        for event, listener in listeners.items():
            page.remove_listener(event, listener)
        if not page.is_closed():
            engine_worker(page).evaluate(_FREE_CHANCE)
            page.clock.set_system_time(time())
            page.clock.resume()

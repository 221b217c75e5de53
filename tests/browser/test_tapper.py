"""Seeded random taps and keys on every screen. Nothing may throw, restart the engine or spoil a save."""

from random import Random

from dicecup.core.record import Record
from dicecup.play import replay
from sitebuild.browser_saves import read_saves
from tests.browser.player import barrier
from tests.browser.screens import SCREENS, TABLES

STEPS = 16
KEYS = ["Space", "Enter", "Escape", "Tab", "Backspace", "ArrowDown", "ArrowLeft", "Control+p", *"123456uhab"]
TARGETS = """() => [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button, summary, input")]
  .filter((each) => each.dataset.control !== "sound")
  .map((each) => each.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])
  .filter(([x, y]) => x > 0 && y > 0 && y < innerHeight)"""


def test_random_taps_and_keys_break_nothing(launch, page_errors):
    page = launch(has_touch=True, reduced_motion="reduce")
    tables = 0
    page.on("filechooser", lambda _: None)
    for name, screen in SCREENS.items():
        screen.show(page)
        random = Random(name)
        for _ in range(STEPS):
            if random.random() < 0.3:
                page.keyboard.press(random.choice(KEYS))
            else:
                page.touchscreen.tap(*random.choice(page.evaluate(TARGETS)))
        barrier(page)
        assert page_errors == [], name
        stored = read_saves(page)
        assert any(key.startswith("aside/") for key in stored) == (name == "notice"), name
        tables += len([replay(Record.from_json(text)) for key, text in stored.items() if key.startswith("table/")])
    assert tables > len(TABLES) / 2

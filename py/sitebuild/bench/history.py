"""What a long history costs in a real browser: launch, the Progress screen, import and export."""

import json
import random
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import BrowserContext, Page, sync_playwright

from dicecup import Game, Record
from dicecup.app.store import archive
from dicecup.core.details import Details
from dicecup.progress.weeks import DAY
from sitebuild import BuildError
from sitebuild.chromium import launch_options, wait_for_mark
from sitebuild.loopback import serving
from sitebuild.site import build_site

_GAMES = 5000
_LAUNCHES = 20
_FIRST_GAME_AT = 1_700_000_000_000
_PATIENCE_MS = 600_000
_OPEN_PROGRESS = """async () => {
  const began = performance.now();
  document.querySelector('[data-control="progress"]').click();
  do await new Promise(requestAnimationFrame);
  while (document.querySelector("#panel-title").textContent !== "Progress");
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - began;
}"""


def run() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        build_site(folder / "site")
        games = (_stored_game(number) for number in range(_GAMES))
        (folder / "games.json").write_text(archive.write({"settings": {}, "setup": {}}, games, []), "utf-8")
        with (
            serving(folder / "site") as full,
            serving(folder / "site") as empty,  # another port, and so another storage
            sync_playwright() as playwright,
            playwright.chromium.launch_persistent_context(folder / "profile", **launch_options(playwright)) as profile,
        ):
            with profile.new_page() as page:
                _launch(page, empty, "offline-ready")
                _launch(page, full, "offline-ready")
                _transfer(page, folder / "games.json")
                _review_recent_games(page)
            visits: dict[str, list[tuple[float, float]]] = {full: [], empty: []}
            for address in (full, empty, empty, full) * (_LAUNCHES // 2):  # so that neither always goes first
                visits[address].append(_visit(profile, address))
    (launch, progress), (empty_launch, empty_progress) = (zip(*times, strict=True) for times in visits.values())
    with_games, without = median(launch), median(empty_launch)
    print(f"Launch, median of {_LAUNCHES} in turn: {with_games:.0f} ms with these games, {without:.0f} ms with none")
    low, middle, high = quantiles(long / short for long, short in zip(launch, empty_launch, strict=True))
    print(f"  ratio {with_games / without:.2f} (at most 1.10)")
    print(f"  pair by pair {middle:.2f}, with half of the pairs from {low:.2f} to {high:.2f}")
    print(f"Progress opens in {median(progress):.0f} ms, at worst {max(progress):.0f} ms (at most 300)")
    print(f"  with no games, {median(empty_progress):.0f} ms")


def _stored_game(number: int) -> str:
    """Five a day: one in ten is Drop Dead, and the rest are Five Dice with every throw used."""
    seed, when = f"{number:032x}", _FIRST_GAME_AT + number * DAY // 5
    record = _five_dice(seed) if number % 10 else _drop_dead(seed)
    return replace(record, extra=Details(seed, "standard", when, when, seed=seed).to_dict()).to_json()


def _five_dice(seed: str) -> Record:
    game, chooser = Game.five_dice(seed=seed), random.Random(seed)
    while not game.state.finished:
        for _ in range(2):
            game.roll()
            game.hold(*chooser.sample(range(1, 6), chooser.randint(1, 4)))
        game.roll()
        previews = game.state.previews
        game.score(max(previews, key=previews.__getitem__))
    return game.record


def _drop_dead(seed: str) -> Record:
    game = Game.drop_dead(["Ann", "Bo"], seed=seed, rounds=5)
    while not game.state.finished:
        game.roll()
    return game.record


def _transfer(page: Page, file: Path) -> None:
    _press(page, "menu")
    _press(page, "settings")
    began = perf_counter()
    page.locator("input[type=file]").set_input_files(file)
    page.locator(".notice", has_text=f"Imported {_GAMES:,} games").wait_for(timeout=_PATIENCE_MS)
    print(f"Import of {_GAMES:,} games ({file.stat().st_size / 1e6:.1f} MB): {perf_counter() - began:.1f} s")
    began = perf_counter()
    with page.expect_download(timeout=_PATIENCE_MS) as download:
        _press(page, "export")
    exported = json.loads(download.value.path().read_bytes())["games"]
    if len(exported) != _GAMES:
        raise BuildError(f"The export has {len(exported):,} games, not {_GAMES:,}.")
    print(f"Export: {perf_counter() - began:.1f} s")


def _review_recent_games(page: Page) -> None:
    _press(page, "close")
    _press(page, "menu")
    began = perf_counter()
    _press(page, "progress")
    page.get_by_text("Your costliest habits").wait_for(timeout=_PATIENCE_MS)
    print(f"Finding the habits in the recent games, once: {perf_counter() - began:.1f} s")


def _visit(profile: BrowserContext, address: str) -> tuple[float, float]:
    """Milliseconds to launch, and from the tap on Progress until it is painted."""
    with profile.new_page() as page:
        launch = _launch(page, address)
        _press(page, "menu")
        page.locator('[data-control="progress"]').wait_for()
        return launch, float(page.evaluate(_OPEN_PROGRESS))


def _launch(page: Page, address: str, mark: str = "ready") -> float:
    page.goto(address)
    return wait_for_mark(page, mark)


def _press(page: Page, control: str) -> None:
    page.locator(f'[data-control="{control}"]').click()


if __name__ == "__main__":
    run()

"""Random players on the page's Python, and the same players on Pyodide as it is shipped."""

import base64
import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from dicecup.cards.card import CARDS
from dicecup.cards.installed import coach_path
from sitebuild import BuildError
from sitebuild.image import INSIDE, pack_image
from sitebuild.languages.packs import catalogues_for_python
from sitebuild.node import run_python

MISSING_FUNCTION = "RuntimeError: unreachable"
TAPS_IN_A_GAME = 120
PROFILED_SEEDS = range(10_000, 10_039)
"""No check may use these."""


class Comparison(NamedTuple):
    alike: list[int]
    different: list[int]
    stopped: list[int]
    """Those who met a missing function."""


def on_stock_pyodide(source: str) -> str:
    """With its whole library, and the engine's source."""
    return run_python(source, path=[pack_image().wheel])


def play(run: Callable[[str], str], seeds: range, taps: int) -> dict[int, str]:
    """A hash of each player's replies, up to the first player who meets a missing function."""
    coaches = {name: base64.b64encode(coach_path(card).read_bytes()).decode() for name, card in CARDS.items()}
    source = f"{(INSIDE / 'players.py').read_text('utf-8')}\nplay({seeds}, {taps}, {_catalogues()}, {coaches})"
    try:
        output = run(source)
    except BuildError as error:
        if MISSING_FUNCTION not in str(error):
            raise
        output = str(error)
    return {int(seed): replies for seed, replies in re.findall(r"^player (\d+) (\w+)", output, re.M)}


def compare(seeds: range, taps: int, run: Callable[[str], str] | None = None) -> Comparison:
    result = Comparison([], [], [])
    while seeds:
        ours = play(run or pack_image().run, seeds, taps)
        # Players share an engine's counters and caches, so both runs must start from the same player.
        for seed, replies in play(on_stock_pyodide, seeds[: len(ours)], taps).items():
            (result.alike if ours[seed] == replies else result.different).append(seed)
        result.stopped.extend(seeds[len(ours) :][:1])
        seeds = seeds[len(ours) + 1 :]
    return result


@cache
def _catalogues() -> dict[str, str | None]:
    return {"en": None, **catalogues_for_python()}

"""Drop Dead: the sharp player's rate, the error of the chances of winning, and their cost in Pyodide."""

from __future__ import annotations

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random

from dicecup.drop_dead.winning import estimate, win_chances
from dicecup.drop_dead.work import finish
from sitebuild.bench.odds_games import hinted_chances, opening, played_on, sharp_wins, simulated_chances
from sitebuild.bench.pyodide import run_in_pyodide

_DUELS, _DUELS_A_JOB = 20_000, 500
_SIMULATED, _HINTED = 100_000, 20_000
_TABLES: dict[str, tuple[int, dict[str, object]]] = {
    "2, five rounds, stake": (2, {"rounds": 5, "banking": "stake"}),
    "2, to 500": (2, {}),
    "3, to 50, stake": (3, {"target": 50, "banking": "stake"}),
    "4, teams, poison, 2 rounds, stake": (4, {"rounds": 2, "teams": True, "poison": 1, "banking": "stake"}),
    "3, floor step 10, stake": (3, {"knockout": "floor", "floor_step": 10, "banking": "stake"}),
    "3, lowest out, stake": (3, {"knockout": "lowest", "banking": "stake"}),
    "5, rising floor": (5, {"knockout": "floor"}),
    "8, lowest out": (8, {"knockout": "lowest"}),
    "8, to 5,000": (8, {"target": 5000}),
    "8, teams, poison, 100 rounds": (8, {"rounds": 100, "teams": True, "poison": 1}),
    "8, teams, poison, floor step 1": (8, {"knockout": "floor", "floor_step": 1, "teams": True, "poison": 1}),
}
# Timed, but too long to play out often enough by the Hint.
_LONG_STAKES: dict[str, tuple[int, dict[str, object]]] = {
    "2, to 500, stake": (2, {"banking": "stake"}),
    "8, to 500, stake": (8, {"banking": "stake"}),
    "8, lowest out, stake": (8, {"knockout": "lowest", "banking": "stake"}),
}

# Each table's first throws, as auto-roll meets them. The opening is where most remains to be worked out.
_TIME_ESTIMATES = """
from time import perf_counter
from dicecup.drop_dead.odds import best_move
from dicecup.drop_dead.winning import estimate
from dicecup.play import Game

for name, (seats, options) in {tables!r}.items():
    game, wholes, slices = Game.drop_dead(["Ann"] * seats, seed="bench", **options), [], []
    while len(wholes) < 60 and not game.state.finished:
        work, times = estimate(game.state), [perf_counter()]
        times += [perf_counter() for _ in work] + [perf_counter()]
        slices += [1000 * (end - start) for start, end in zip(times, times[1:])]
        wholes.append(1000 * (times[-1] - times[0]))
        game.bank() if best_move(game.state) == "bank" else game.roll()
    slices.sort()
    print(f"  {{name:34}} first {{wholes[0]:3.0f}} ms, then {{sum(wholes[1:]) / len(wholes[1:]):3.0f}} ms a throw;",
          f"slices: 95 % within {{slices[len(slices) * 95 // 100]:.1f}} ms, longest {{slices[-1]:.1f}} ms")
"""

_TIME_DECISIONS = """
from time import perf_counter
from dicecup.drop_dead.bots import decide
from dicecup.play import Game

for name, options in (("2 and 5", {}), ("poison", {"poison": 1})):
    game, times = Game.drop_dead(["Ann"] * 8, seed="bench", rounds=5, banking="stake", **options), []
    while not game.state.finished:
        start = perf_counter()
        choice = decide(game.state, "sharp")
        if game.state.can_bank:
            times.append(1000 * (perf_counter() - start))
        game.bank() if choice == "bank" else game.roll()
    mean = sum(times) / len(times)
    print(f"  {name:34} first {times[0]:.1f} ms, mean {mean:.1f} ms, longest later {max(times[1:]):.1f} ms")
"""


def run() -> None:
    print("Estimate in Pyodide (target: slices of about 4 ms)")
    print(run_in_pyodide(_TIME_ESTIMATES.format(tables=_TABLES | _LONG_STAKES)).rstrip())
    print("Sharp's decision in Pyodide, 8 players (target: a few ms)")
    print(run_in_pyodide(_TIME_DECISIONS).rstrip(), flush=True)
    with ProcessPoolExecutor() as pool:
        noise = 100 * sqrt(0.25 / _HINTED)
        print(f"Largest gap from {_SIMULATED:,} simulated games, or {_HINTED:,} with a stake (± {noise:.2f} points)")
        for name, (careful, quick) in zip(_TABLES, pool.map(_gaps, _TABLES), strict=True):
            print(f"  {name:34} advise {careful:.2f} (target 1), page {quick:.2f} (target 2)", flush=True)
        print(f"Sharp against best-mean play, {_DUELS:,} games, seats alternating (target: over 50 % + the error)")
        jobs = [range(first, first + _DUELS_A_JOB) for first in range(0, _DUELS, _DUELS_A_JOB)]
        for name, ending in (("five rounds", {"rounds": 5}), ("to 500", {"target": 500})):
            rate = sum(pool.map(partial(sharp_wins, opening(2, {"banking": "stake", **ending})), jobs)) / _DUELS
            error = 1.96 * sqrt(rate * (1 - rate) / _DUELS)
            print(f"  {name:34} {100 * rate:.2f} % ± {100 * error:.2f} (95 % confidence)", flush=True)


def _gaps(table: str) -> tuple[float, float]:
    """In percentage points, the worst over the sides and over four positions of one game."""
    game = list(played_on(opening(*_TABLES[table]), Random(0)))
    careful = quick = 0.0
    for share in (0.1, 0.5, 0.9, 0.97):
        state = game[int(share * len(game))]
        truth = hinted_chances(state, _HINTED) if state.options.banking else simulated_chances(state, _SIMULATED)
        careful = max(careful, *(abs(a - b) for a, b in zip(truth, win_chances(state), strict=False)))
        quick = max(quick, *(abs(a - b) for a, b in zip(truth, finish(estimate(state)), strict=False)))
    return 100 * careful, 100 * quick


if __name__ == "__main__":
    run()

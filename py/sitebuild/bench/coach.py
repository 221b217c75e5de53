"""The Five Dice coach: hints and reviews in Pyodide, solving the table, and how replay time grows."""

import json
import random
import statistics
import time
import timeit
from functools import partial
from pathlib import Path

from dicecup import Game, Record, replay
from dicecup.cli.installed import TABLE_PATH, installed_coach
from dicecup.core.record import DROP_DEAD, FIVE_DICE, MOST_MOVES
from dicecup.five_dice.scoring import HIGHEST_TOTAL
from dicecup.five_dice.solve import solve
from dicecup.five_dice.stages import FULL_CARD
from dicecup.five_dice.table import Table, pack
from sitebuild.bench.pyodide import run_in_pyodide

_GAMES = 10


def run() -> None:
    _in_pyodide()
    _solving()
    _perfect_play()
    _replay_growth()


def _longest_game(seed: int) -> tuple[str, ...]:
    """Three throws in every turn, which is the most that a review can have to judge."""
    chooser, game = random.Random(seed), Game.five_dice(seed=str(seed))
    while not game.state.finished:
        game.roll()
        while game.state.can_hold:
            game.hold(*chooser.sample(range(1, 6), chooser.randrange(5)))
            game.roll()
        game.score(chooser.choice(game.state.open_boxes))
    return game.record.moves


def _in_pyodide() -> None:
    script = Path(__file__).with_name("coach_timing.py").read_text("utf-8")
    games = [_longest_game(seed) for seed in range(_GAMES)]
    times = json.loads(run_in_pyodide(f"{script}\ntime_coach({TABLE_PATH.read_bytes()!r}, {games})"))
    print(f"In Pyodide, importing the coach and opening its table: {times['loading']:.0f} ms, once")
    print(f"  the first hint after that: {times['first']:.1f} ms (target: at most 20)")
    for name, target in ("hints", 20), ("reviews", 400):
        each = times[name]
        print(
            f"  {len(each)} {name}, nothing solved beforehand: median {statistics.median(each):.1f} ms,"
            f" worst {max(each):.1f} ms (target: at most {target})"
        )


def _solving() -> None:
    started = time.perf_counter()
    solution = solve(lambda _: None)
    data = pack(*solution)
    print(f"Solving the game: {time.perf_counter() - started:.1f} s (target: under 30)")
    print(f"  an empty card: {solution.to_come[0][0]:.4f} (published: 245.87)")
    print(f"  the table: {len(data) / 1000:.0f} kB (target: at most 300)")
    installed = Table(TABLE_PATH.read_bytes())
    errors = [
        abs(stored - exact)
        for filled in range(FULL_CARD + 1)
        for stored, exact in zip(installed.to_come(filled).values(), solution.to_come[filled], strict=True)
    ]
    print(f"  largest error of the {len(errors):,} installed values: {max(errors):.4f} (target: at most 0.02)")
    drift = max(abs(a - b) for a, b in zip(installed.distribution, solution.distribution, strict=True))
    print(f"  largest error of the installed distribution: {drift:.0e}")


def _perfect_play() -> None:
    coach = installed_coach()
    mean = sum(total * chance for total, chance in enumerate(coach.distribution))
    spread = sum((total - mean) ** 2 * chance for total, chance in enumerate(coach.distribution)) ** 0.5
    low, middle, high = (
        next(total for total in range(HIGHEST_TOTAL + 1) if coach.share_below(total + 1) >= share)
        for share in (0.05, 0.5, 0.95)
    )
    print(f"Perfect play: standard deviation {spread:.1f}, median {middle}, nine games in ten from {low} to {high}")


def _replay_growth() -> None:
    print(f"Replaying {MOST_MOVES:,} moves against a tenth as many (target: about 10 times as long)")
    five_dice = Record(FIVE_DICE), ("roll 12345", *["hold 12"] * MOST_MOVES)
    endless_tie = Record(DROP_DEAD, players=("Ann", "Bo")), ("roll 13462", "roll 2255") * MOST_MOVES
    for empty, moves in five_dice, endless_tie:
        records = [Record(empty.game, moves[:count], empty.players) for count in (MOST_MOVES // 10, MOST_MOVES)]
        few, many = (min(timeit.repeat(partial(replay, record), number=1, repeat=3)) for record in records)
        print(f"  {empty.game}: {many:.2f} s, {many / few:.1f} times")


if __name__ == "__main__":
    run()

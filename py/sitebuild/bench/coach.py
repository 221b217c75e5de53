"""The Five Dice coach: hints and reviews in Pyodide, solving the game, and how replay time grows."""

import json
import random
import statistics
import time
import timeit
from functools import partial
from pathlib import Path

from dicecup import Game, Record, replay
from dicecup.cli.five_dice_beginner import beginners_game
from dicecup.cli.installed import SOLUTION_PATH, installed_coach
from dicecup.core.record import DROP_DEAD, FIVE_DICE, MOST_MOVES
from dicecup.five_dice.review import review
from dicecup.five_dice.scoring import HIGHEST_TOTAL, all_points
from dicecup.five_dice.solution import Solution, pack
from dicecup.five_dice.solve import solve
from dicecup.five_dice.stages import UPPER_BITS, Stage, upper_sums
from dicecup.five_dice.turn import SolvedTurn
from sitebuild.bench.pyodide import run_in_pyodide

_GAMES = 10
_BEGINNERS_GAMES = 200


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
    times = json.loads(run_in_pyodide(f"{script}\ntime_coach({SOLUTION_PATH.read_bytes()!r}, {games})"))
    print(f"In Pyodide, importing the coach and opening its file: {times['loading']:.0f} ms, once")
    print(f"  the first hint after that: {times['first']:.1f} ms (target: at most 20)")
    for name, target in ("hints", 20), ("reviews", 400):
        each = times[name]
        print(
            f"  {len(each)} {name}, nothing solved beforehand: median {statistics.median(each):.1f} ms,"
            f" worst {max(each):.1f} ms (target: at most {target})"
        )


def _solving() -> None:
    started = time.perf_counter()
    solved = solve(lambda _: None)
    data = pack(*solved)
    print(f"Solving the game: {time.perf_counter() - started:.1f} s (target: under 30)")
    print(f"  an empty card: {solved.to_come[0][0]:.4f} (published: 245.87), bonus {solved.bonus_chances[0][0]:.2%}")
    print(f"  the file: {len(data) / 1000:.0f} kB (target: at most 370)")
    installed = Solution(SOLUTION_PATH.read_bytes())
    means, chances = _by_stage(solved.to_come), _by_stage(solved.bonus_chances)
    error = max(abs(installed.to_come(stage) - mean) for stage, mean in means.items())
    print(f"  largest error of the {len(means):,} installed means: {error:.4f} (target: at most 0.02)")
    error = max(abs(installed.bonus_chance(stage) - chance) for stage, chance in chances.items())
    print(f"  largest error of the installed chances of the bonus: {error:.2%} (target: at most 1%)")
    drift = max(abs(a - b) for a, b in zip(installed.distribution, solved.distribution, strict=True))
    print(f"  largest error of the installed distribution: {drift:.0e}")
    _bonus_within_turns(means, chances)


def _by_stage(rows: dict[int, list[float]]) -> dict[Stage, float]:
    return {
        Stage(filled, upper): value
        for filled, row in rows.items()
        for upper, value in zip(upper_sums(filled & UPPER_BITS), row, strict=True)
    }


def _bonus_within_turns(means: dict[Stage, float], chances: dict[Stage, float]) -> None:
    """Rounded means can swap two moves that are all but equal, and their chances of the bonus may differ."""
    coach, errors = installed_coach(), []
    for seed in range(_BEGINNERS_GAMES):
        for decision in review(coach, beginners_game(str(seed))).decisions:
            state, stage = decision.state, Stage.of(decision.state)
            if state.can_hold and decision.best.keep is not None:
                endings = SolvedTurn(stage, means.__getitem__).endings(decision.best.keep, state.throws)
                exact = sum(share * chances[stage.after(box, all_points(dice)[box])[1]] for dice, box, share in endings)
                errors.append(abs(coach.bonus_chance(state, decision.best) - exact))
    over = sum(error > 0.01 for error in errors)
    print(f"  the bonus after {len(errors):,} best holds: largest error {max(errors):.2%}, {over} of them over 1%")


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

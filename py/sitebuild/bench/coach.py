"""The coach on each card: hints and reviews in Pyodide, solving it, and how replay time grows."""

import json
import random
import statistics
import time
import timeit
from functools import partial
from pathlib import Path

from dicecup import Game, Record, replay
from dicecup.cards.card import CARDS, SIMPLE, Card
from dicecup.cards.installed import coach_path, installed_coach
from dicecup.cards.novice import novices_game
from dicecup.cards.review import review
from dicecup.cards.scorecard import Scorecard
from dicecup.cards.solution import Solution, pack
from dicecup.cards.solve import solve
from dicecup.cards.stages import UPPER_BITS, Stage, upper_sums
from dicecup.cards.turn import SolvedTurn
from dicecup.core.record import DROP_DEAD, FIVE_DICE, MOST_MOVES
from sitebuild.bench.pyodide import run_in_pyodide

_GAMES = 10
_NOVICES_GAMES = 200
_MOST_KILOBYTES = {"simple": 370, "classic": 650, "nordic": 1500}


def run() -> None:
    for card in CARDS.values():
        print(f"The {card.name} card")
        _in_pyodide(card)
        _solving(card)
    _perfect_play()
    _replay_growth()


def _longest_game(card: Card, seed: int) -> tuple[str, ...]:
    """Three throws in every turn, which is the most that a review can have to judge."""
    chooser, game = random.Random(seed), Game(Record(FIVE_DICE), Scorecard.empty(card), str(seed))
    while not game.state.finished:
        game.roll()
        while game.state.can_hold:
            game.hold(*chooser.sample(range(1, 6), chooser.randrange(5)))
            game.roll()
        game.score(chooser.choice(list(game.state.previews)))
    return game.record.moves


def _in_pyodide(card: Card) -> None:
    script = Path(__file__).with_name("coach_timing.py").read_text("utf-8")
    games = [_longest_game(card, seed) for seed in range(_GAMES)]
    times = json.loads(run_in_pyodide(f"{script}\ntime_coach({coach_path(card).read_bytes()!r}, {games})"))
    print(f"In Pyodide, importing the coach: {times['importing']:.0f} ms; opening its file: {times['opening']:.0f} ms")
    print(f"  the first hint after that: {times['first']:.1f} ms (target: at most 20)")
    for name, target in ("hints", 20), ("reviews", 400):
        each = times[name]
        print(
            f"  {len(each)} {name}, nothing solved beforehand: median {statistics.median(each):.1f} ms,"
            f" worst {max(each):.1f} ms (target: at most {target})"
        )


def _solving(card: Card) -> None:
    started = time.process_time()
    solved = solve(card, lambda _: None)
    data = pack(card, *solved)
    print(f"Solving it: {time.process_time() - started:.1f} s (target: under 180 for all three)")
    print(f"  an empty card: {solved.to_come[0][0]:.4f} (par: {card.par:.4f}), bonus {solved.bonus_chances[0][0]:.2%}")
    print(f"  the file: {len(data) / 1000:.0f} kB (target: at most {_MOST_KILOBYTES[card.name]})")
    installed = Solution(coach_path(card).read_bytes())
    means, chances = _by_stage(card, solved.to_come), _by_stage(card, solved.bonus_chances)
    error = max(abs(installed.to_come(stage) - mean) for stage, mean in means.items())
    print(f"  largest error of the {len(means):,} installed means: {error:.4f} (target: at most 0.01)")
    error = max(abs(installed.bonus_chance(stage) - chance) for stage, chance in chances.items())
    print(f"  largest error of the installed chances of the bonus: {error:.2%} (target: at most 1%)")
    if card == SIMPLE:
        drift = max(abs(a - b) for a, b in zip(installed.distribution, solved.distribution, strict=True))
        print(f"  largest error of the installed distribution: {drift:.0e}")
        _bonus_within_turns(means, chances)


def _by_stage(card: Card, rows: dict[int, list[float]]) -> dict[Stage, float]:
    """In the file's own order, so that each of its pieces is unpacked once."""
    return {
        Stage(card, filled, upper): value
        for filled in sorted(rows, key=lambda filled: filled & UPPER_BITS)
        for upper, value in zip(upper_sums(filled & UPPER_BITS), rows[filled], strict=True)
    }


def _bonus_within_turns(means: dict[Stage, float], chances: dict[Stage, float]) -> None:
    """Rounded means can swap two moves that are all but equal, and their chances of the bonus may differ."""
    coach, errors = installed_coach(SIMPLE), []
    for seed in range(_NOVICES_GAMES):
        for decision in review(coach, novices_game(str(seed))).decisions:
            state, stage = decision.state, Stage.of(decision.state)
            if state.can_hold and decision.best.keep is not None:
                turn = SolvedTurn(stage, lambda gain, after: gain + means[after])
                exact = sum(
                    share * chances[stage.after(box, SIMPLE.scoring(dice)[box])[1]]
                    for dice, box, share in turn.endings(decision.best.keep, state.throws)
                )
                errors.append(abs(coach.bonus_chance(state, decision.best) - exact))
    over = sum(error > 0.01 for error in errors)
    print(f"  the bonus after {len(errors):,} best holds: largest error {max(errors):.2%}, {over} of them over 1%")


def _perfect_play() -> None:
    coach = installed_coach(SIMPLE)
    mean = sum(total * chance for total, chance in enumerate(coach.distribution))
    spread = sum((total - mean) ** 2 * chance for total, chance in enumerate(coach.distribution)) ** 0.5
    low, middle, high = (
        next(total for total in range(SIMPLE.highest_total + 1) if coach.share_below(total + 1) >= share)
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

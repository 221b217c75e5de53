"""Runs in Pyodide, for the coach's benchmark. Times are milliseconds."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from time import perf_counter

from dicecup.core.replay import steps
from dicecup.five_dice.rules import FiveDice


def time_coach(solution: bytes, games: Sequence[Sequence[str]]) -> None:
    started = perf_counter()
    from dicecup.five_dice.coach import Coach
    from dicecup.five_dice.reasons import advice
    from dicecup.five_dice.review import review

    fresh = Coach(solution)
    loading = 1000 * (perf_counter() - started)

    def cold(work: Callable[[Coach], object]) -> float:
        """A new coach has solved no turn. The middle of three tries leaves out the machine's hiccups."""
        times = []
        for _ in range(3):
            coach = Coach(solution)
            started = perf_counter()
            work(coach)
            times.append(1000 * (perf_counter() - started))
        return sorted(times)[1]

    positions = [
        after for moves in games for before, _, after in steps(FiveDice(), moves) if after.throws > before.throws
    ]
    started = perf_counter()
    advice(fresh, positions[0])
    first = 1000 * (perf_counter() - started)
    hints = [cold(partial(advice, state=state)) for state in positions]
    reviews = [cold(partial(review, moves=moves)) for moves in games]
    print(json.dumps({"loading": loading, "first": first, "hints": hints, "reviews": reviews}))

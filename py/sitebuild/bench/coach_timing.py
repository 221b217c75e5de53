"""Runs in Pyodide, for the coach's benchmark. Times are milliseconds."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from time import perf_counter

from dicecup.cards.scorecard import Scorecard
from dicecup.core.replay import steps


def time_coach(solution: bytes, games: Sequence[Sequence[str]]) -> None:
    started = perf_counter()
    from dicecup.cards.coach import Coach
    from dicecup.cards.reasons import advice
    from dicecup.cards.review import review

    importing = 1000 * (perf_counter() - started)
    fresh = Coach(solution)
    opening = 1000 * (perf_counter() - started) - importing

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
        after
        for moves in games
        for before, _, after in steps(Scorecard.empty(fresh.card), moves)
        if after.throws > before.throws
    ]
    started = perf_counter()
    advice(fresh, positions[0])
    first = 1000 * (perf_counter() - started)
    hints = [cold(partial(advice, state=state)) for state in positions]
    reviews = [cold(partial(review, moves=moves)) for moves in games]
    print(json.dumps({"importing": importing, "opening": opening, "first": first, "hints": hints, "reviews": reviews}))

"""Runs in Pyodide, for the coach's benchmark. Times are milliseconds."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from time import perf_counter

from dicecup.core.replay import steps
from dicecup.five_dice.rules import FiveDice


def time_coach(table: bytes, games: Sequence[Sequence[str]]) -> None:
    started = perf_counter()
    from dicecup.five_dice.coach import Coach
    from dicecup.five_dice.review import review

    fresh = Coach(table)
    loading = 1000 * (perf_counter() - started)

    def hint(state: FiveDice, coach: Coach) -> None:
        keeps = [choice.keep for choice in coach.choices(state) if choice.keep is not None]
        if keeps:
            coach.outlook(state, keeps[0])

    def cold(work: Callable[[Coach], object]) -> float:
        """A new coach has solved no turn. The middle of three tries leaves out the machine's hiccups."""
        times = []
        for _ in range(3):
            coach = Coach(table)
            started = perf_counter()
            work(coach)
            times.append(1000 * (perf_counter() - started))
        return sorted(times)[1]

    positions = [
        after for moves in games for before, _, after in steps(FiveDice(), moves) if after.throws > before.throws
    ]
    started = perf_counter()
    hint(positions[0], fresh)
    first = 1000 * (perf_counter() - started)
    hints = [cold(partial(hint, state)) for state in positions]
    reviews = [cold(partial(review, moves=moves)) for moves in games]
    print(json.dumps({"loading": loading, "first": first, "hints": hints, "reviews": reviews}))

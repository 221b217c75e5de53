"""The solver on the last few boxes. The coach benchmark runs all of it, and compares the installed file."""

import pytest

from dicecup.cards.card import SIMPLE
from dicecup.cards.installed import coach_path
from dicecup.cards.solution import Solution
from dicecup.cards.solve import solve
from dicecup.cards.stages import UPPER_BITS, Stage, upper_sums
from tests.five_dice.games import position


def solved(*boxes):
    filled = Stage.of(position(only=boxes)).filled
    return filled, solve(SIMPLE, lambda share: None, filled)


def test_it_gives_the_values_in_the_installed_file():
    _, solution = solved("ones", "fours", "sixes", "four_alike", "short_run", "chance")
    installed = Solution(coach_path(SIMPLE).read_bytes())
    assert len(solution.to_come) == 2**6
    for filled, row in solution.to_come.items():
        stages = [Stage(SIMPLE, filled, upper) for upper in upper_sums(filled & UPPER_BITS)]
        assert row == pytest.approx([installed.to_come(stage) for stage in stages], abs=0.0005 + 1e-9)
        chances = [installed.bonus_chance(stage) for stage in stages]
        assert solution.bonus_chances[filled] == pytest.approx(chances, abs=0.0025 + 1e-9)


def test_the_distribution_has_the_mean_that_the_values_promise():
    filled, solution = solved("threes", "fours", "fives", "sixes", "full_house")  # the bonus is still in reach
    assert sum(solution.distribution) == pytest.approx(1)
    mean = sum(total * chance for total, chance in enumerate(solution.distribution))
    assert mean == pytest.approx(solution.to_come[filled][0])


def test_the_distribution_of_sixes_alone_is_binomial():
    hit = 1 - (5 / 6) ** 3
    expected = [ways * hit**count * (1 - hit) ** (5 - count) for count, ways in enumerate((1, 5, 10, 10, 5, 1))]
    assert solved("sixes")[1].distribution[:31:6] == pytest.approx(expected)

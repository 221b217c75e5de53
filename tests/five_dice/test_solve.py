"""The solver on the last few boxes. The coach benchmark runs all of it, and compares the installed table."""

import pytest

from dicecup.cli.installed import TABLE_PATH
from dicecup.five_dice.solve import solve
from dicecup.five_dice.stages import Stage
from dicecup.five_dice.table import Table
from tests.five_dice.games import position


def solved(*boxes):
    filled = Stage.of(position(only=boxes)).filled
    return filled, solve(lambda share: None, filled)


def test_it_gives_the_values_in_the_installed_table():
    _, solution = solved("ones", "fours", "sixes", "four_alike", "short_run", "chance")
    table = Table(TABLE_PATH.read_bytes())
    assert len(solution.to_come) == 2**6
    for filled, row in solution.to_come.items():
        assert row == pytest.approx(list(table.to_come(filled).values()), abs=0.005 + 1e-9)


def test_the_distribution_has_the_mean_that_the_values_promise():
    filled, solution = solved("threes", "fours", "fives", "sixes", "full_house")  # the bonus is still in reach
    assert sum(solution.distribution) == pytest.approx(1)
    mean = sum(total * chance for total, chance in enumerate(solution.distribution))
    assert mean == pytest.approx(solution.to_come[filled][0])


def test_the_distribution_of_sixes_alone_is_binomial():
    hit = 1 - (5 / 6) ** 3
    expected = [ways * hit**count * (1 - hit) ** (5 - count) for count, ways in enumerate((1, 5, 10, 10, 5, 1))]
    assert solved("sixes")[1].distribution[:31:6] == pytest.approx(expected)

import pytest

from dicecup.progress.weeks import day_of, week_of
from dicecup.progress.xp import level_of, xp_at_level
from tests.app.driver import at


def test_each_level_takes_500_more_than_the_last():
    assert [xp_at_level(level) for level in (1, 2, 3, 4, 5, 10)] == [0, 500, 1500, 3000, 5000, 22_500]


def test_a_level_begins_exactly_at_its_xp():
    for level in range(2, 500):
        assert (level_of(xp_at_level(level) - 1), level_of(xp_at_level(level))) == (level - 1, level)


@pytest.mark.parametrize(
    ("moment", "monday"),
    [
        ("2027-01-03 23:59:59.999", "2026-12-28"),
        ("2027-01-04 00:00", "2027-01-04"),
        ("2028-02-29 12:00", "2028-02-28"),
    ],
)
def test_a_week_is_known_by_its_monday_in_utc(moment, monday):
    assert (day_of(at(moment)), week_of(at(moment))) == (moment[:10], monday)

import pytest

from dicecup.progress.time_zone import ClockChange, TimeZone
from tests.app.driver import at

HOUR = 3_600_000


@pytest.mark.parametrize(
    ("before", "change", "after", "midnight"),
    [
        (-5, "2027-03-14 07:00", -4, "2027-03-15 04:00"),  # New York
        (-5, "2027-03-15 05:00", -4, "2027-03-15 05:00"),  # forward at midnight, as in Havana
        (-3, "2027-03-15 03:00", -4, "2027-03-15 04:00"),  # back at midnight, as in Santiago
        (1, "2027-03-28 01:00", 2, "2027-03-14 23:00"),
    ],
)
def test_the_next_date_begins_at_the_next_midnight(before, change, after, midnight):
    zone = TimeZone(before * HOUR, (ClockChange(at(change), after * HOUR),))
    assert zone.next_midnight(at("2027-03-14 05:30")) == at(midnight)
    assert (zone.day_at(at(midnight) - 1), zone.day_at(at(midnight))) == ("2027-03-14", "2027-03-15")

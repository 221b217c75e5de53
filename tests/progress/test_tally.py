import json
import random

import pytest

from dicecup.progress.streaks import Streaks
from dicecup.progress.tally import Tally
from dicecup.progress.weeks import DAY, day_of
from tests.app.driver import NOON
from tests.app.play import GREAT_GAME
from tests.progress.games import careless, daily, drop_dead, five_dice


def counted(games):
    tally = Tally()
    for game in games:
        tally.add(game)
    return tally


def test_the_order_of_games_and_storing_in_between_change_nothing():
    games = [careless(number % 40, NOON + number * DAY, hinted=number % 9 == 0) for number in range(90)]
    games += [daily(number, NOON + number % 5 * DAY + number + 1) for number in range(12)]
    games += [drop_dead([2, 0], {"rounds": 1}, when=NOON - 1)]
    expected = counted(games)
    five_dice = expected.of("five-dice")
    assert (len(five_dice.weeks), len(five_dice.recent), len(five_dice.dailies)) == (14, 50, 5)
    for seed in range(10):
        random.Random(seed).shuffle(games)
        tally = Tally.from_dict(json.loads(json.dumps(counted(games[:50]).to_dict())))
        for game in games[50:]:
            tally.add(game)
        assert tally == expected


@pytest.mark.parametrize(
    ("details", "xp", "ranked"),
    [
        ({}, 333, 1),
        ({"mode": "daily", "day": "2027-01-06", "attempt": 1}, 333, 0),
        ({"mode": "daily", "day": "2027-01-06", "attempt": 2}, 0, 0),
        ({"mode": "daily", "day": "2027-01-06", "attempt": 1, "hinted": True}, 0, 0),
        ({"hinted": True}, 0, 0),
        ({"mode": "real"}, 0, 0),
        ({"mode": "retry"}, 0, 0),
        ({"mode": "shared", "deal": "1" * 195}, 0, 0),
    ],
)
def test_which_games_earn_xp_and_which_are_ranked(details, xp, ranked):
    tally = counted([five_dice(GREAT_GAME, **details)])
    assert (tally.games, tally.xp, tally.of("five-dice").ranked, bool(tally.achievements)) == (1, xp, ranked, xp > 0)


def test_of_two_first_attempts_on_two_devices_the_earlier_counts():
    earlier, later = daily(1, NOON), five_dice(GREAT_GAME, NOON + 5, mode="daily", day="2027-01-06", attempt=1)
    assert counted([later, earlier]).xp == earlier.state.total


def test_a_missed_day_ends_a_streak():
    tally = counted(daily(1, NOON + day * DAY) for day in (-7, -6, -5, -1, 0))
    assert [Streaks(tally.of("five-dice").dailies).current(day_of(NOON + day * DAY)) for day in (0, 1, 2)] == [2, 2, 0]
    assert tally.towards_achievements["week-streak"] == 3


def test_faces_count_only_fresh_throws_of_the_apps_dice():
    games = [drop_dead([1, 0], {"rounds": 1}), drop_dead([1, 0], {"rounds": 1}, mode="real"), daily(1, NOON)]
    assert counted(games).faces == [0, 10, 0, 0, 0, 5]


def test_fair_dice_nearly_always_fall_in_the_fair_range():
    dice, inside = random.Random(1), 0
    for _ in range(2000):
        thrown = dice.choices(range(6), k=600)
        tally = Tally(faces=[thrown.count(face) for face in range(6)])
        low, high = tally.fair_range
        if low <= min(tally.faces) and max(tally.faces) <= high:
            inside += 1
    assert tally.fair_range == (73, 127)
    assert inside / 2000 == pytest.approx(0.985, abs=0.01)

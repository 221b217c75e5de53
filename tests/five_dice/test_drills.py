import pytest

from dicecup.cards.card import SIMPLE
from dicecup.cards.installed import installed_coach
from dicecup.five_dice.drills import WAITS, Schedule, drill_for, position_of
from dicecup.five_dice.first_drills import FIRST_DRILLS
from tests.five_dice.games import position


def test_a_drill_names_its_position_without_the_held_dice():
    drill = drill_for(position("33516", 2, (1, 2), ones=0, sixes=18))
    assert position_of(drill) == position("33516", 2, ones=0, sixes=18)


@pytest.mark.parametrize(
    "text", ["", ",,,,,,,,,,,, 33517 1", ",,,,,,,,,,,, 33516 4", ",7,,,,,,,,,,, 33516 1", "0," * 12 + "5 33516 1"]
)
def test_a_position_that_no_game_has_is_no_drill(text):
    assert position_of(text) is None


def test_each_first_drill_has_one_right_answer():
    assert len(set(FIRST_DRILLS)) == 40
    for drill in FIRST_DRILLS:
        best, second, *_ = installed_coach(SIMPLE).choices(position_of(drill))
        assert best.expected - second.expected >= 1


def test_a_drill_that_is_right_at_first_sight_does_not_come_back():
    schedule = Schedule()
    schedule.answer("a", True, 0)
    assert (schedule.due(10**12), schedule.unseen("abcb")) == ([], ["b", "c"])


def test_a_missed_drill_comes_back_after_longer_and_longer_until_it_is_learnt():
    schedule, now = Schedule(), 0
    schedule.answer("a", False, now)
    for wait in WAITS:
        now += wait
        assert (schedule.due(now - 1), schedule.due(now), schedule.unseen("a")) == ([], ["a"], [])
        schedule.answer("a", True, now)
    assert schedule == Schedule({}, ["a"])


def test_a_second_miss_starts_again_and_an_early_answer_proves_nothing():
    schedule = Schedule()
    schedule.answer("a", False, 0)
    schedule.answer("a", True, 1)
    assert schedule.due(WAITS[0]) == ["a"]
    schedule.answer("a", True, WAITS[0])
    schedule.answer("b", False, WAITS[0])
    schedule.answer("a", False, WAITS[0] + 1)
    assert schedule.due(2 * WAITS[0] + 1) == ["b", "a"]

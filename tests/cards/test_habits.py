import pytest

from dicecup.cards.habits import Cost, Habit, Trend, costliest, lost_by_habit
from dicecup.cards.novice import novices_game
from dicecup.cards.review import review


def last_throw(dice):
    return [f"roll {dice}"] * 3


@pytest.mark.parametrize(
    ("moves", "habit"),
    [
        ([*last_throw("44446"), "score four_alike"], Habit.UPPER_BOX),
        ([*last_throw("11246"), "score chance"], Habit.EARLY_CHANCE),
        ([*last_throw("11246"), "score sixes"], Habit.CHEAP_UPPER),
        ([*last_throw("12345"), "score short_run"], Habit.WRONG_BOX),
        (["roll 23455", "score short_run"], Habit.STOPPING),
        (["roll 12345", "hold 2345", "roll 1"], Habit.STOPPING),
        (["roll 23455", "hold 45", "roll 111"], Habit.RUNS),
        (["roll 66123", "hold 345", "roll 11"], Habit.RUNS),
        (["roll 22551", "hold 1234", "roll 1"], Habit.EXTRA_DICE),
        (["roll 11552", "hold 3", "roll 1111"], Habit.WRONG_DICE),
    ],
)
def test_a_mistake_is_sorted_into_its_habit(coach, moves, habit):
    decision = review(coach, moves).decisions[-1]
    assert lost_by_habit([decision]) == {habit: decision.lost}


def test_the_costliest_come_first_with_a_trend_once_there_are_six_games():
    games = [{Habit.RUNS: 6.0}] * 3 + [{Habit.STOPPING: 2.0, Habit.RUNS: 1.0}] * 3
    assert costliest(games) == [Cost(Habit.RUNS, 3.5, Trend(6, 1, True)), Cost(Habit.STOPPING, 1, Trend(0, 2, True))]
    assert costliest(games[:2]) == [Cost(Habit.RUNS, 6, None)]
    assert costliest([]) == []


def test_one_bad_game_is_no_trend():
    (cost,) = costliest([{Habit.RUNS: lost} for lost in (4, 2, 3, 2, 22, 3)])
    assert cost.trend == Trend(3, 9, is_clear=False)


def test_the_habits_add_up_to_what_the_game_lost(coach):
    game = review(coach, novices_game("a"))
    assert sum(lost_by_habit(game.decisions).values()) == pytest.approx(game.lost, abs=0.05)  # ties are no habit

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from math import sqrt
from random import Random
from statistics import mean, stdev

import pytest
from pytest import approx

from dicecup.core.errors import IllegalMove
from dicecup.drop_dead.odds import (
    bank_from,
    best_move,
    bust_chance,
    clean_chance,
    expected_if_rolling,
    expected_turn,
    luck,
)
from dicecup.drop_dead.outlook import turn_spread
from dicecup.drop_dead.throws import throw_odds
from dicecup.drop_dead.turn import Turn
from dicecup.drop_dead.work import finish
from tests.drop_dead.positions import holding, play, scored, start

LIVE = (1, 2, 3, 4, 5)


@pytest.mark.parametrize(
    ("poison", "mean_turn", "scoreless", "throws", "with_a_stake"),
    [
        (None, 16.064662, 20.4654, 6.1314, 9.903207),
        (1, 69.655146, 2.1075, 13.0237, 47.829672),
        (6, 52.241359, 2.1075, 13.0237, 35.892938),
    ],
)
def test_the_published_figures(poison, mean_turn, scoreless, throws, with_a_stake):
    state = start(poison=poison)
    assert round(expected_turn(state), 6) == mean_turn
    assert 100 * finish(turn_spread(state.options)).chances[0] == approx(scoreless, abs=1.5e-4)
    assert round(mean_throws(5, state.options), 4) == throws
    assert round(expected_turn(start(poison=poison, banking="stake")), 6) == with_a_stake


def mean_throws(live, options):
    left = throw_odds(live, options.deadly).left
    return (1 + sum(left[dice] * mean_throws(dice, options) for dice in range(1, live))) / (1 - left[live])


def test_the_mean_turn_is_the_published_fraction_and_500_takes_about_190_throws():
    state = start()
    assert expected_turn(state) == approx(837242 / 52117, rel=1e-12)
    assert round(500 / expected_turn(state) * mean_throws(5, state.options), -1) == 190


def test_a_clean_throw_gets_likelier_as_dice_die_and_so_does_dropping_dead():
    options = start().options
    assert [round(100 * clean_chance(live, options), 1) for live in LIVE] == [66.7, 44.4, 29.6, 19.8, 13.2]
    assert [bust_chance(live, options) for live in LIVE] == approx([3**-live for live in LIVE])


def test_the_thresholds():
    assert [bank_from(live, start(banking="stake").options) for live in LIVE] == [7, 28, 84, 224, 560]
    assert [bank_from(live, start(banking="stake", poison=1).options) for live in LIVE] == [
        20,
        200,
        1500,
        10_000,
        62_500,
    ]
    assert [bank_from(1, start(banking=banking).options) for banking in (None, "safe")] == [None, None]


@pytest.mark.parametrize(
    ("banking", "points", "move"),
    [("stake", 6, "roll"), ("stake", 7, "bank"), ("safe", 90, "roll"), (None, 90, "roll")],
)
def test_the_best_move_with_one_die(banking, points, move):
    assert best_move(holding(start(banking=banking), points)) == move


@cache
def outcomes(live, deadly):
    """Every throw of that many dice, put through the rules."""
    return Counter(Turn(live).after(faces, deadly) for faces in product(range(1, 7), repeat=live))


@pytest.mark.parametrize("poison", [None, 1, 4])
@pytest.mark.parametrize("banking", [None, "safe", "stake"])
def test_the_means_obey_the_rules_and_no_other_move_beats_them(poison, banking):
    fresh = start(poison=poison, banking=banking)
    thresholds = [bank_from(live, replace(fresh.options, banking="stake")) for live in LIVE]
    near = [max(0, edge + step) for edge in thresholds for step in (-510, -160, -140, -20, -1, 0, 9)]

    def worth(live, points):
        if live:
            return expected_turn(replace(fresh, turn=Turn(live, points)))
        return 0 if banking == "stake" else points

    for live, points in product(LIVE, sorted(set(near))):
        throws = outcomes(live, fresh.options.deadly)
        rolling = sum(count * worth(turn.live, points + turn.points) for turn, count in throws.items()) / 6**live
        assert expected_if_rolling(replace(fresh, turn=Turn(live, points))) == approx(rolling, abs=1e-6)
        assert worth(live, points) == approx(max(rolling, points if banking else 0), abs=1e-6)


@pytest.mark.parametrize("poison", [None, 6])
@pytest.mark.parametrize("banking", [None, "safe", "stake"])
@pytest.mark.parametrize("turn", [Turn(), Turn(3, 14), Turn(1, 0), Turn(1, 40), Turn(4, 300)])
def test_the_spread_of_a_turn_has_its_mean(poison, banking, turn):
    state = replace(start(poison=poison, banking=banking), turn=turn)
    spread = finish(turn_spread(state.options, turn))
    assert (spread.weight, spread.mean) == (approx(1), approx(expected_turn(state), abs=0.01))


def test_a_finished_game_has_no_points_to_come():
    end = scored(start(rounds=1, banking="stake"), 9, 3)
    assert (expected_turn(end), expected_if_rolling(end), best_move(end)) == (0, 0, "roll")


def test_luck_is_the_points_thrown_minus_the_mean_turn():
    assert luck(start(), ["roll 66666", "roll 22555", "roll 22555"]) == approx([30 - 16.064662, -16.064662])


def test_luck_in_an_unfinished_turn_counts_the_points_still_to_come():
    assert luck(start(), []) == [0, 0]
    assert luck(start(), ["roll 66666"]) == approx([30, 0])
    assert luck(start(), ["roll 22551"]) == approx([7 - 16.064662, 0])


def test_tie_break_turns_count_toward_luck():
    assert luck(start(rounds=1), ["roll 22555"] * 3) == approx([-2 * 16.064662, -16.064662])


@pytest.mark.parametrize("banking", ["stake", "safe"])
def test_banking_too_soon_is_not_bad_luck(banking):
    assert luck(start(banking=banking), ["roll 66666", "bank"]) == luck(start(banking=banking), ["roll 66666"])


def test_luck_averages_nothing_however_badly_one_banks():
    random, fresh, lucks = Random(0), start(banking="stake"), []
    for _ in range(3000):
        state, moves = fresh, []
        while state.to_move == 0:
            faces = "".join(random.choices("123456", k=state.turn.live))
            moves.append("bank" if state.can_bank and random.random() < 0.3 else f"roll {faces}")
            state = play(state, moves[-1])
        lucks.append(luck(fresh, moves)[0])
    assert abs(mean(lucks)) < 3 * stdev(lucks) / sqrt(len(lucks))


def test_luck_names_an_illegal_move():
    with pytest.raises(IllegalMove, match="move 2"):
        luck(start(), ["roll 66666", "bank"])

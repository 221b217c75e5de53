from itertools import product

import pytest

from dicecup import FiveDice, Game, IllegalMove
from dicecup.cards.coach import move_for
from dicecup.cards.review import grade, review
from dicecup.core.moves import Roll
from dicecup.core.replay import final
from tests.five_dice.games import careless_game


@pytest.mark.parametrize("seed", range(10))
def test_par_plus_luck_minus_lost_is_the_total(coach, seed):
    moves = careless_game(seed)
    game = review(coach, moves)
    assert game.total == final(FiveDice(), moves).total
    assert game.par + game.luck - game.lost == pytest.approx(game.total, abs=1e-9)
    assert (len(game.trail), game.trail[0], game.trail[-1]) == (14, game.par, game.total)
    assert len(game.decisions) == sum(move.startswith("roll") for move in moves)
    assert game.lost == sum(decision.lost for decision in game.decisions)
    for decision in game.decisions:
        assert final(FiveDice(), moves[: decision.moves_before]) == decision.state
        assert decision.lost == decision.best.expected - decision.played.expected >= 0


def test_a_game_can_be_reviewed_after_any_move(coach):
    moves = careless_game(3)
    for length in range(20):
        game, state = review(coach, moves[:length]), final(FiveDice(), moves[:length])
        assert game.total == coach.expected(state)
        assert game.par + game.luck - game.lost == pytest.approx(game.total, abs=1e-9)
        assert len(game.trail) == state.turns_played + 1


def test_luck_evens_out_over_all_throws_even_after_a_bad_hold(coach):
    start = ["roll 33516", "hold 345"]
    games = [review(coach, [*start, str(Roll(faces))]) for faces in product(range(1, 7), repeat=2)]
    assert sum(game.luck for game in games) / 36 == pytest.approx(review(coach, start).luck)
    assert len({game.lost for game in games}) == 1


def test_following_the_coach_loses_nothing(coach):
    game = Game.five_dice(seed="1")
    while not game.state.finished:
        game.roll()
        game.play(str(move_for(game.state, coach.choices(game.state)[0])))
    result = review(coach, game.record.moves)
    assert result.lost == 0
    assert all(each.grade == "best" and each.played == each.best for each in result.decisions)


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (["roll 12345"], [(2, 1, (), None)]),
        (["hold 1", "hold 125", "hold 12", "roll 111"], [(4, 1, (3, 3), None)]),
        (["hold 12", "roll 111", "roll 222"], [(2, 1, (3, 3), None), (4, 3, (3, 3), None)]),
        (["hold 12345", "score threes"], [(3, 1, None, "threes")]),
        (["hold 5"], []),
    ],
    ids=["no hold", "several holds", "carried over", "held and then scored", "not yet thrown"],
)
def test_what_counts_as_a_decision(coach, moves, expected):
    decisions = review(coach, ["roll 33516", *moves]).decisions
    assert [(each.move, each.moves_before, each.played.keep, each.played.box) for each in decisions] == expected


def test_a_blunder_is_shown_with_the_better_move(coach):
    (decision,) = review(coach, ["roll 66666", "score ones"]).decisions
    assert (decision.grade, decision.best.box) == ("blunder", "five_alike")
    assert decision.state == FiveDice(dice=(6,) * 5, throws=1)


def test_accuracy_is_the_share_of_par_that_the_choices_kept(coach):
    assert review(coach, ["roll 66666", "score five_alike"]).accuracy == 100
    assert review(coach, ["roll 12456", "hold 1234", "roll 1"]).accuracy == 99  # a tenth of a point is not flawless
    game = review(coach, careless_game(1))
    assert game.accuracy == round(100 * (1 - game.lost / 245.871)) < 50


def test_a_turn_is_graded_by_all_that_its_decisions_lost(coach):
    two_slips = ["roll 33516", "hold 2", "roll 3342", "score threes"]  # 1.4 and 4.1
    moves = [*two_slips, "roll 12345", "score long_run", "roll 66666", "score ones", "roll 11111", "roll 22222"]
    assert review(coach, moves).turn_grades == ("mistake", "best", "blunder")


def test_grades():
    losses = [0, 0.019, 0.02, 0.99, 1, 2.99, 3, 7.99, 8]
    assert list(map(grade, losses)) == ["best", "best", "good", "good", "slip", "slip", "mistake", "mistake", "blunder"]


def test_an_illegal_record_is_refused_at_its_move(coach):
    with pytest.raises(IllegalMove, match="move 3"):
        review(coach, ["roll 33516", "hold 12345", "roll 1"])

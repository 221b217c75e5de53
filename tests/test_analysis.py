"""`advise`, `review` and `simulate`, as a program uses them."""

import math

import pytest

from dicecup import BadOptions, DicecupError, Game, advise, review, simulate

STARTS = {
    "five-dice": lambda: Game.five_dice(seed="x"),
    "yatzy": lambda: Game.yatzy(["Ann", "Bo"], card="nordic", seed="x"),
    "drop-dead": lambda: Game.drop_dead(["Ann", "Bo"], rounds=5, banking="stake", seed="x"),
}


def coached(state):
    return advise(state)[0]


@pytest.mark.parametrize("name", STARTS)
def test_advice_can_be_played_as_it_comes_and_the_review_agrees(name):
    game = STARTS[name]()
    while choices := advise(game.state):
        assert {choice.moves[0] for choice in choices} <= set(game.state.legal_moves)
        for move in choices[0].moves:
            game.play(move)
    assert game.state.finished
    judged = review(game.record)
    for seat in getattr(judged, "seats", [judged]):
        assert {(decision.grade, decision.lost) for decision in seat.decisions} == {("best", 0)}


def test_the_wrong_thing_is_refused_by_name():
    game = Game.five_dice()
    with pytest.raises(TypeError, match=r"game\.state, not Game"):
        advise(game)
    with pytest.raises(TypeError, match=r"game\.record, not Game"):
        review(game)


def test_a_simulation_repeats_and_parts_the_mean_from_what_choices_lost():
    def hasty(state):
        return f"score {max(state.previews, key=state.previews.get)}"

    result = simulate(hasty, 30, seed="a")
    assert result == simulate(hasty, 30, seed="a") != simulate(hasty, 30, seed="b")
    assert (result.games, result.wins) == (30, None)
    assert result.mean + result.lost == pytest.approx(245.87, abs=20)
    assert 2 < result.error < 8
    assert math.isnan(simulate(hasty, 1).error)


def test_a_strategy_can_play_against_computers():
    result = simulate(coached, 10, game="yatzy", card="simple", against=["novice"])
    assert result.lost == 0
    assert result.wins > 0.6
    cautious = simulate(lambda state: "bank", 10, game="drop-dead", rounds=5, banking="stake")
    assert cautious.lost > 0 <= cautious.wins < 1


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ("roll 66666", "cannot choose its dice"),
        ("enter five_alike 50", "cannot choose its dice"),
        ([], "no move"),
        (None, "a move is a short text"),
        ("score chance", "already used"),
        (["score chance", "roll"], "after its turn had ended"),
    ],
)
def test_a_faulty_strategy_is_told_why(choice, cause):
    with pytest.raises(DicecupError, match=cause):
        simulate(lambda state: choice, 1, game="yatzy", against=["novice"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [({"games": 0}, "from 1 up"), ({"against": ["sharp"]}, "it has none"), ({"card": "nordic"}, "no option 'card'")],
)
def test_bad_arguments_are_refused(arguments, cause):
    with pytest.raises(BadOptions, match=cause):
        simulate(coached, **arguments)

import pytest

from dicecup.core.replay import steps
from dicecup.drop_dead.correcting import with_turn_total
from tests.drop_dead.positions import start


def corrected(opening, moves, turn, points):
    result = with_turn_total(list(steps(opening, moves)), turn, points)
    return [str(move) for move in result.moves], result.turns_lost


def test_only_the_corrected_turn_changes():
    moves = ["turn 3", "roll 11111", "dead 5", "turn 9", "roll 66666"]
    assert corrected(start(), moves, 1, 8) == (["turn 3", "turn 8", "turn 9", "roll 66666"], 0)


@pytest.mark.parametrize(
    ("opening", "moves", "kept", "lost"),
    [
        (start(target=30), ["turn 3", "turn 9", "turn 4", "dead 1"], 2, 2),
        (start(3, knockout="lowest"), ["turn 3", "turn 9", "turn 12", "turn 4"], 3, 1),
        (start(rounds=2), ["turn 3", "turn 3", "turn 0", "turn 0", "turn 5", "turn 6"], 4, 2),
        (start(rounds=2), ["turn 3", "turn 40", "turn 0", "turn 0"], 4, 0),
    ],
    ids=["it ends sooner", "another drops out", "there was no tie", "there is a tie now"],
)
def test_later_turns_go_only_where_they_would_not_have_been_played(opening, moves, kept, lost):
    assert corrected(opening, moves, 0, 40) == (["turn 40", *moves[1:kept]], lost)


def test_a_tie_that_no_longer_arose_costs_only_its_own_turns():
    round_one, tie_break, round_two = ["turn 20", "turn 3", "turn 3"], ["turn 9", "turn 1"], ["turn 5", "roll 11111"]
    moves, lost = corrected(start(3, knockout="lowest"), [*round_one, *tie_break, *round_two], 1, 4)
    assert (moves, lost) == (["turn 20", "turn 4", "turn 3", *round_two], 2)


def test_those_who_are_still_tied_keep_their_tie_break_turns():
    moves = ["turn 3", "turn 3", "turn 3", "turn 7", "turn 8", "turn 9"]
    assert corrected(start(3, rounds=1), moves, 0, 2) == (["turn 2", "turn 3", "turn 3", "turn 8", "turn 9"], 1)


def test_turns_that_were_taken_back_are_kept_for_redo_as_far_as_they_hold():
    entered = list(steps(start(target=100), ["turn 10", "turn 20", "turn 30", "turn 40", "turn 50"]))
    result = with_turn_total(entered[:2], 0, 70, taken_back=entered[2:])
    assert [str(move) for move in result.taken_back] == ["turn 30", "turn 40"]
    assert (result.state.totals, result.turns_lost) == ((70, 20), 1)

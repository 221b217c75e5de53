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

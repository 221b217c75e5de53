import pytest
from pytest import approx

from dicecup.drop_dead.review import decisions
from tests.drop_dead.positions import holding, scored, start

STAKE = start(banking="stake")
LAST_TURN = scored(start(rounds=1, banking="stake"), 20)


@pytest.mark.parametrize(
    ("state", "move", "lost", "grade"),
    [
        (holding(STAKE, 12), "bank", 0, "best"),
        (holding(STAKE, 7), "roll 1", 0, "best"),  # at the threshold, both are worth the same
        (holding(STAKE, 12), "dead 1", 12 - 31 / 3, "slip"),
        (holding(STAKE, 22), "roll 6", 5, "mistake"),
        (holding(STAKE, 40), "roll 6", 11, "blunder"),
        (holding(LAST_TURN, 19), "roll 2", 0, "best"),
        (holding(LAST_TURN, 19), "bank", 0, "blunder"),
        (holding(LAST_TURN, 21), "roll 6", 0, "blunder"),
        (holding(scored(start(rounds=2, banking="stake"), 70), 22), "roll 6", 5, "good"),  # far behind
        (holding(start(banking="safe"), 9), "bank", 7, "mistake"),
    ],
)
def test_a_choice_is_graded_by_what_was_known_and_not_by_the_throw(state, move, lost, grade):
    (decision,) = decisions(state, [move])
    assert (decision.seat, decision.lost, decision.grade) == (state.to_move, approx(lost), grade)


@pytest.mark.parametrize(
    ("state", "moves"),
    [
        (start(), ["roll 11111", "roll 22222"]),
        (start(banking="safe"), ["roll 11111", "roll 22222"]),
        (STAKE, ["roll 22221", "roll 2", "roll 44444", "turn 35"]),
        (holding(scored(start(rounds=2, banking="stake"), 0, 9, 0), 30), ["roll 2"]),
    ],
    ids=["no banking", "nothing at stake", "no points, or only a total", "already won"],
)
def test_there_is_no_decision_where_there_was_no_choice(state, moves):
    assert list(decisions(state, moves)) == []

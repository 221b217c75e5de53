from itertools import product

import pytest

from dicecup.cards.card import SIMPLE, UPPER_BOXES
from tests.five_dice.games import faces

THROWS = list(product(range(1, 7), repeat=5))


@pytest.mark.parametrize(
    ("box", "count", "worth"),
    [
        ("three_alike", 1656, sum),
        ("four_alike", 156, sum),
        ("full_house", 300, lambda dice: 25),
        ("short_run", 1200, lambda dice: 30),
        ("long_run", 240, lambda dice: 40),
        ("five_alike", 6, lambda dice: 50),
        ("chance", 7776, sum),
    ],
)
def test_how_many_of_all_throws_score_and_how_much(box, count, worth):
    scoring = [dice for dice in THROWS if SIMPLE.points(box, dice)]
    assert len(scoring) == count
    assert all(SIMPLE.points(box, dice) == worth(dice) for dice in scoring)


@pytest.mark.parametrize(("face", "box"), list(enumerate(UPPER_BOXES, 1)))
def test_an_upper_box_adds_its_own_face(face, box):
    assert all(SIMPLE.points(box, dice) == sum(die for die in dice if die == face) for dice in THROWS)


@pytest.mark.parametrize(
    ("dice", "box", "expected"),
    [
        ("12334", "short_run", 30),
        ("63451", "short_run", 30),
        ("54321", "short_run", 30),
        ("12356", "short_run", 0),
        ("13456", "long_run", 0),
        ("44412", "three_alike", 15),
        ("44412", "four_alike", 0),
        ("33333", "three_alike", 15),
        ("33333", "four_alike", 15),
        ("33333", "full_house", 0),
        ("33332", "full_house", 0),
        ("23232", "full_house", 25),
    ],
)
def test_throws_that_are_often_scored_wrongly(dice, box, expected):
    assert SIMPLE.points(box, faces(dice)) == expected


def test_the_highest_total():
    assert (
        sum(max(SIMPLE.points(box, dice) for dice in THROWS) for box in SIMPLE.boxes) + SIMPLE.upper_bonus
        == SIMPLE.highest_total
        == 375
    )

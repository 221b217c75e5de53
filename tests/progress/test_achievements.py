import pytest

from dicecup.app.drop_dead.table import DropDeadTable
from dicecup.app.five_dice.table import FiveDiceTable
from dicecup.progress.tally import Tally, earned_by
from dicecup.progress.weeks import DAY
from tests.app.driver import NOON
from tests.app.play import GREAT_GAME
from tests.progress.games import careless, daily, drop_dead, five_dice

ON_THE_CARD = {"first-card", "bonus", "five-alike", "no-zero", "above-par", "three-hundred"}
COMPUTER = (None, "sharp")


@pytest.mark.parametrize(
    ("changes", "total", "missed"),
    [
        ({}, 333, set()),
        ({6: "11122", 12: "66431"}, 300, set()),
        ({6: "11122", 12: "66331"}, 299, {"three-hundred"}),
        ({0: "11223"}, 297, {"bonus", "three-hundred"}),
        ({0: "11223", 11: "12345"}, 247, {"bonus", "three-hundred", "five-alike", "no-zero"}),
        ({0: "11223", 11: "12345", 12: "66665"}, 246, ON_THE_CARD - {"first-card", "above-par"}),
        ({0: "11223", 11: "12345", 12: "66664"}, 245, ON_THE_CARD - {"first-card"}),
    ],
)
def test_five_dice_at_each_threshold(changes, total, missed):
    game = five_dice([changes.get(turn, throw) for turn, throw in enumerate(GREAT_GAME)])
    assert (game.state.total, earned_by(game)) == (total, ON_THE_CARD - missed)


@pytest.mark.parametrize(
    ("game", "earned"),
    [
        (drop_dead([1, 0], {"rounds": 1}), set()),
        (drop_dead([1, 0], {"rounds": 1}, bots=COMPUTER), {"beat-computer"}),
        (drop_dead([0, 2], {"rounds": 1}, bots=COMPUTER), set()),
        (drop_dead([1, 0, 0, 0], {"rounds": 1, "teams": True}, 4, bots=(None, None, "bold", None)), set()),
        (drop_dead([2, 3], {"rounds": 1}, bots=COMPUTER), {"long-turn"}),
        (drop_dead([2, 0], {"rounds": 1, "poison": 1}), set()),
        (drop_dead([1, 1, 0, 1], {"rounds": 1}), {"tie-break"}),
        (drop_dead([1, 1, 0, 1], {"rounds": 1}, bots=COMPUTER), set()),
        (drop_dead([1, 0, 0, 0] * 2, {"knockout": "floor"}, 4), {"last-standing"}),
        (drop_dead([1, 0, 0] * 2, {"knockout": "floor"}, 3), set()),
        (drop_dead([2, 0], {"rounds": 1}, mode="real"), set()),
    ],
)
def test_drop_dead_counts_only_what_a_person_did(game, earned):
    assert earned_by(game) == earned


def test_every_achievement_can_be_earned():
    tally = Tally()
    tally.add(five_dice(GREAT_GAME))
    tally.add(drop_dead([1, 0, 0, 0, 2, 0, 0, 0], {"knockout": "floor"}, 4))
    tally.add(drop_dead([0, 0, 1, 0], {"rounds": 1}, bots=COMPUTER))
    for number in range(23):
        tally.add(careless(number))
    for day in range(6):
        tally.add(daily(day, NOON + day * DAY))
    named = {*FiveDiceTable.achievements, *DropDeadTable.achievements}
    assert named - tally.achievements == {"regular", "week-streak"}
    tally.add(careless(23))
    tally.add(daily(6, NOON - DAY))
    assert tally.achievements == named

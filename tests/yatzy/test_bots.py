import pytest

from dicecup import BadOptions
from dicecup.cards.card import CARDS
from dicecup.cards.installed import installed_coach
from dicecup.yatzy.bots import computer_moves
from dicecup.yatzy.kind import start
from dicecup.yatzy.review import review_seat
from tests.yatzy.games import card_with, computers_game


@pytest.mark.parametrize("card", CARDS.values(), ids=CARDS)
@pytest.mark.parametrize(("character", "share"), [("novice", 0.75), ("steady", 0.9), ("sharp", 1)])
def test_each_computer_keeps_its_share_of_par(card, character, share):
    """Par less the points lost has the same mean as the total, and far less noise."""
    records = [computers_game([character], seed, card.name).record for seed in range(20)]
    lost = [review_seat(installed_coach(card), start(record), record.moves, 0).lost for record in records]
    assert 1 - sum(lost) / len(lost) / card.par == pytest.approx(share, abs=0.035)


@pytest.mark.parametrize("character", ["novice", "steady"])
def test_the_weaker_ones_need_no_file_and_follow_the_joker(character):
    state = card_with("44444", five_alike=50)
    assert computer_moves(state, character, coach_for=None) == ("score fours",)


def test_an_unknown_character_is_refused():
    with pytest.raises(BadOptions, match="not 'bold'"):
        computer_moves(card_with("12345"), "bold", installed_coach)

from functools import cache
from itertools import combinations, product

import pytest

from dicecup import FiveDice, IllegalMove
from dicecup.cards.coach import perfect_game, positions_to_hold
from dicecup.core.chance import SeededDice
from dicecup.core.moves import Score
from dicecup.core.replay import steps
from tests.five_dice.games import careless_game, faces, position, throws_to


@cache
def searched(card, keep=(), throws=0):
    """The mean final total of throwing from a keep, by plain search through the rules: no table, no shortcuts."""
    if None not in card:
        return FiveDice(card).total
    return sum(chance * max(searched_choices(card, roll, throws + 1).values()) for roll, chance in throws_to(keep))


@cache
def searched_choices(card, dice, throws):
    state = FiveDice(card, dice, (), throws)
    keeps = {keep for size in range(5) for keep in combinations(dice, size)} if state.can_hold else ()
    boxes = {(None, box): searched(state.after(Score(box)).scores) for box in state.open_boxes}
    return boxes | {(keep, None): searched(card, keep, throws) for keep in keeps}


def test_the_published_values(coach):
    assert coach.expected(FiveDice()) == 245.871
    assert coach.expected(position(only=["chance"])) == pytest.approx(23.3333, abs=0.0005)
    assert coach.expected(position(only=["five_alike"])) == pytest.approx(2.3014, abs=0.0005)
    best = coach.choices(position("33516"))[0]
    assert (best.keep, best.box, round(best.expected, 2)) == ((3, 3), None, 243.31)


@pytest.mark.parametrize(
    "card",
    [
        position(only=["ones", "long_run"], sixes=30, fives=20, twos=10).scores,
        position(only=["fours", "three_alike"], sixes=30, fives=25, twos=10).scores,
        position(only=["sixes", "full_house"], fives=25, twos=6).scores,
    ],
    ids=["bonus at stake", "bonus won", "bonus out of reach"],
)
def test_every_choice_of_an_endgame_agrees_with_plain_search(coach, card):
    assert coach.expected(FiveDice(card)) == pytest.approx(searched(card), abs=0.0005)
    for (dice, _), throws in product(throws_to(()), (1, 2, 3)):
        found = {(keep, box): value for keep, box, value, _ in coach.choices(FiveDice(card, dice, (), throws))}
        assert found == pytest.approx(searched_choices(card, dice, throws), abs=0.0005)


@cache
def searched_bonus(card, keep=(), throws=0):
    """The chance of the bonus when every move is the plain search's best."""
    if None not in card:
        return FiveDice(card).bonus / 35
    chance_of_bonus = 0
    for roll, chance in throws_to(keep):
        choices = searched_choices(card, roll, throws + 1)
        chance_of_bonus += chance * searched_bonus_after(card, roll, throws + 1, *max(choices, key=choices.get))
    return chance_of_bonus


def searched_bonus_after(card, dice, throws, keep, box):
    if box:
        return searched_bonus(FiveDice(card, dice, (), throws).after(Score(box)).scores)
    return searched_bonus(card, keep, throws)


def test_every_chance_of_the_bonus_in_an_endgame_agrees_with_plain_search(coach):
    card = position(only=["ones", "long_run"], sixes=30, fives=20, twos=10).scores
    assert 0.1 < searched_bonus(card) < 0.9
    assert coach.bonus_chance(FiveDice(card)) == pytest.approx(searched_bonus(card), abs=0.0025)
    for (dice, _), throws in product(throws_to(())[::5], (1, 2, 3)):
        state = FiveDice(card, dice, (), throws)
        for choice in coach.choices(state):
            expected = searched_bonus_after(card, dice, throws, choice.keep, choice.box)
            assert coach.bonus_chance(state, choice) == pytest.approx(expected, abs=0.0025)
        assert coach.bonus_chance(state) == coach.bonus_chance(state, coach.choices(state)[0])


def test_the_bonus_is_certain_or_impossible_only_when_it_is(coach):
    assert coach.bonus_chance(position("12345", sixes=30, fives=25, fours=8)) == 1
    assert coach.bonus_chance(position("12345", sixes=0, fives=0, fours=0)) == 0
    assert 0 < coach.bonus_chance(position(only=["sixes", "fives"], fours=8)) < 0.005
    assert 0.99 < coach.bonus_chance(position(sixes=30, fives=20, fours=12)) < 1


def test_choices_are_legal_and_ordered_and_the_first_is_the_expected_total(coach):
    for _, _, state in steps(FiveDice(), careless_game(2)):
        choices = coach.choices(state)
        values = [choice.expected for choice in choices]
        assert values == sorted(values, reverse=True)
        assert values[:1] == ([coach.expected(state)] if state.dice else [])
        assert {choice.box for choice in choices if choice.box} == set(state.previews)
        assert any(choice.keep == () for choice in choices) == state.can_hold
        assert all(len(choice.keep or ()) < 5 for choice in choices)
    assert coach.expected(state) == state.total


def test_a_made_box_is_scored_rather_than_thrown_for_again(coach):
    assert coach.choices(position("12346", only=["short_run"]))[0].box == "short_run"


@pytest.mark.parametrize(
    ("keep", "held", "expected"),
    [("3", (), (2,)), ("3", (3,), (3,)), ("334", (1, 3, 5), (2, 3, 5)), ("", (1,), ())],
)
def test_positions_prefer_dice_already_held(keep, held, expected):
    assert positions_to_hold(position("23344", held=held), faces(keep)) == expected


def test_a_keep_that_the_dice_do_not_allow_is_refused():
    with pytest.raises(IllegalMove):
        positions_to_hold(position("23344"), (3, 3, 3))


def test_the_distribution_is_whole_and_has_the_published_mean(coach):
    assert sum(coach.distribution) == pytest.approx(1, abs=1e-12)
    assert sum(total * chance for total, chance in enumerate(coach.distribution)) == pytest.approx(245.8708, abs=5e-5)
    assert coach.distribution[375] > 0  # far too rare for a sample to find
    assert coach.distribution[:5] == (0,) * 5  # Chance alone is worth 5


def test_share_below_counts_lower_totals_only(coach):
    assert coach.share_below(-1) == coach.share_below(0) == 0
    assert coach.share_below(251) - coach.share_below(250) == pytest.approx(coach.distribution[250])
    assert coach.share_below(376) == pytest.approx(1)


def test_perfect_games_follow_the_distribution(coach):
    totals = [perfect_game(coach, SeededDice(str(seed))).total for seed in range(100)]
    gap = max(abs(sum(total < limit for total in totals) / 100 - coach.share_below(limit)) for limit in range(377))
    assert gap < 0.163  # Kolmogorov–Smirnov, at 1 %


def test_a_perfect_game_is_the_same_every_time(coach):
    """Everyone must see the same figure for a daily challenge."""
    assert perfect_game(coach, SeededDice("a")).scores == (3, 6, 6, 16, 15, 18, 19, 27, 25, 30, 40, 0, 25)

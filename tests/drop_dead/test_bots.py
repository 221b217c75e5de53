from math import sqrt
from random import Random

import pytest
from pytest import approx

from dicecup.core.errors import BadOptions
from dicecup.core.moves import Bank
from dicecup.drop_dead.bots import CHARACTERS, Advice, advise, decide
from dicecup.drop_dead.odds import best_move
from sitebuild.bench.odds_games import played_on, sharp_wins
from tests.drop_dead.positions import holding, scored, start


def staked(seats=2, **options):
    return start(seats, banking="stake", **options)


LOST_BY_BANKING = {
    "last round": holding(scored(staked(rounds=1), 40), 39),
    "last round, with others to play": holding(scored(staked(3, rounds=1), 40), 39),
    "target reached": holding(scored(staked(target=30), 400), 39),
    "the leaders are level": holding(scored(staked(3, rounds=1), 40, 40), 39),
    "the partner has played": holding(scored(staked(4, teams=True, rounds=1), 9, 50), 39),
    "lowest": holding(scored(staked(3, knockout="lowest"), 40, 50), 39),
    "under the floor": holding(scored(staked(3, knockout="floor", floor_step=50), 50, 0, 50, 0), 39),
    "tie-break to win": holding(scored(staked(rounds=1), 9, 9, 40), 39),
    "tie-break to stay": holding(scored(staked(3, knockout="lowest"), 9, 9, 20, 40), 39),
}

WON_BY_BANKING = {
    "last round": holding(scored(staked(rounds=1), 4), 5, live=5),
    "target": holding(scored(staked(target=5), 0), 5, live=5),
    "teams": holding(scored(staked(4, teams=True, rounds=1), 0, 0, 4), 5, live=5),
    "the last two": holding(scored(staked(knockout="lowest"), 4), 5, live=5),
    "alone on the floor": holding(scored(staked(knockout="floor"), 0, 0, 3), 5, live=5),
    "tie-break": holding(scored(staked(rounds=1), 9, 9, 4), 5, live=5),
    "no stake": holding(scored(start(rounds=1, banking="safe"), 4), 5, live=5),
}


@pytest.mark.parametrize("name", LOST_BY_BANKING)
def test_nobody_banks_into_a_certain_loss(name):
    state = LOST_BY_BANKING[name]
    assert best_move(state) == "bank"
    assert {decide(state, character) for character in CHARACTERS} == {"roll"}
    assert advise(state)[:2] == ("roll", "banking_loses")


@pytest.mark.parametrize("name", WON_BY_BANKING)
def test_everybody_banks_a_certain_win(name):
    state = WON_BY_BANKING[name]
    assert best_move(state) == "roll"
    assert {decide(state, character) for character in CHARACTERS} == {"bank"}
    assert advise(state)[:2] == ("bank", "banking_wins")


@pytest.mark.parametrize(
    "state",
    [
        holding(staked(rounds=1), 200),
        holding(scored(staked(rounds=1), 9), 9),
        holding(scored(staked(4, teams=True, rounds=1), 90), 9),
        holding(scored(staked(3, knockout="lowest"), 40), 9),
    ],
    ids=["a rival is to play", "level", "the partner is to play", "another may score less"],
)
def test_the_hint_calls_nothing_certain_that_is_not(state):
    assert advise(state).reason == "not_worth_the_risk"


def test_the_hint_has_the_numbers_for_its_sentence():
    assert advise(holding(staked(), 12)) == Advice("bank", "not_worth_the_risk", 12, approx(31 / 3), approx(1 / 3), 7)
    assert advise(holding(staked(), 12, live=2))[:2] == ("roll", "worth_the_risk")


@pytest.mark.parametrize(
    "state", [staked(), holding(start(), 90), holding(start(banking="safe"), 90), scored(staked(rounds=1), 9, 3)]
)
def test_everybody_rolls_with_nothing_at_stake(state):
    assert {decide(state, character) for character in CHARACTERS} == {"roll"}
    assert advise(state).reason == "nothing_at_stake"


@pytest.mark.parametrize(("character", "banks_from"), [("careful", 4), ("sharp", 7), ("bold", 14)])
def test_where_each_banks_with_one_die_early_in_a_game(character, banks_from):
    assert [decide(holding(staked(), banks_from + step), character) for step in (-1, 0)] == ["roll", "bank"]


def test_an_unknown_character_is_refused_by_name():
    with pytest.raises(BadOptions, match="reckless"):
        decide(staked(), "reckless")


def test_sharp_takes_risks_when_behind_and_few_when_ahead():
    assert decide(holding(scored(staked(rounds=2), 70), 12), "sharp") == "roll"
    assert decide(holding(scored(staked(rounds=2), 0, 0), 22, live=2), "sharp") == "bank"


def test_sharp_rolls_on_from_a_tie_since_one_clean_throw_wins():
    assert decide(holding(scored(staked(rounds=1), 20), 20), "sharp") == "roll"


@pytest.mark.parametrize("ending", [{"target": 30}, {"rounds": 2}, {"knockout": "lowest"}, {"knockout": "floor"}])
@pytest.mark.parametrize(("seats", "variants"), [(2, {"poison": 6}), (5, {}), (8, {}), (6, {"teams": True})])
def test_sharp_banks_only_legally_and_never_to_lose(ending, seats, variants):
    banked = 0
    table = staked(seats, floor_step=30, **ending, **variants)
    for state in (state for seed in range(3) for state in played_on(table, Random(seed), sharp_side=1)):
        if decide(state, "sharp") == "bank":
            after = state.after(Bank())
            banked += 1
            assert state.to_move not in after.out
            assert not after.finished or state.to_move in after.winners
    assert banked


@pytest.mark.parametrize(
    ("seats", "options", "games"),
    [(2, {"rounds": 2}, 1500), (4, {"knockout": "lowest"}, 1200), (4, {"teams": True, "target": 10}, 1000)],
)
@pytest.mark.slow
def test_sharp_beats_best_mean_play(seats, options, games):
    table = staked(seats, **options)
    fair = 1 / table.standings.sides
    assert sharp_wins(table, range(games)) / games > fair + 2 * sqrt(fair * (1 - fair) / games)

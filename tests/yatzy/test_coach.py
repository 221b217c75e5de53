"""The coach on the classic and Nordic cards, and in a turn that decides the game, against a plain search."""

from dataclasses import replace
from functools import cache
from itertools import combinations, product

import pytest

from dicecup.cards.card import CARDS, CLASSIC, NORDIC, SIMPLE
from dicecup.cards.installed import installed_coach
from dicecup.cards.reasons import Why, advice, main_reason
from dicecup.cards.review import review
from dicecup.cards.solution import STEPS_TO_A_POINT
from dicecup.core.moves import Score
from dicecup.yatzy.kind import KIND, start
from dicecup.yatzy.review import review_seat
from tests.five_dice.games import throws_to
from tests.yatzy.games import card_with, computers_game, to_the_last_turn


@cache
def searched(card, worth, keep=(), throws=0):
    """The mean worth of the full card, by plain search through the rules: no table, no shortcuts."""
    if card.finished:
        return worth(card)
    return sum(p * max(searched_choices(card, worth, roll, throws + 1).values()) for roll, p in throws_to(keep))


@cache
def searched_choices(card, worth, dice, throws):
    state = replace(card, dice=dice, throws=throws)
    keeps = {keep for size in range(5) for keep in combinations(dice, size)} if state.can_hold else ()
    boxes = {(None, box): searched(state.after(Score(box)), worth) for box in state.previews}
    return boxes | {(keep, None): searched(card, worth, keep, throws) for keep in keeps}


def total(card):
    return card.total


def every_position(card):
    return [replace(card, dice=dice, throws=throws) for (dice, _), throws in product(throws_to(()), (1, 2, 3))]


ENDGAMES = {
    "extras, and the bonus at stake": card_with(only=["fours", "long_run"], five_alike=50, sixes=30, fives=20),
    "jokers without extras": card_with(only=["full_house", "short_run"]),
    "a joker for nothing": card_with(only=["ones", "twos"], five_alike=50),
    "the 50 still to get": card_with(only=["five_alike", "four_alike"]),
    "nordic": card_with(card=NORDIC, only=["threes", "two_pairs"], sixes=30, fives=25),
}


@pytest.mark.parametrize("name", ENDGAMES)
def test_every_choice_of_an_endgame_agrees_with_plain_search(name):
    card = ENDGAMES[name]
    coach, half_a_step = installed_coach(card.card), 0.5 / STEPS_TO_A_POINT[card.card.name]
    assert coach.expected(card) == pytest.approx(searched(card, total), abs=half_a_step)
    for state in every_position(card):
        found = {(choice.keep, choice.box): choice.expected for choice in coach.choices(state)}
        assert found == pytest.approx(searched_choices(card, total, state.dice, state.throws), abs=half_a_step)


@pytest.mark.parametrize(
    "card",
    [
        card_with(card=SIMPLE, only=["chance"], to_beat=27),
        card_with(only=["fours"], five_alike=50, sixes=30, fives=25, to_beat=156),
        card_with(only=["long_run"], five_alike=50, to_beat=120),
        card_with(card=NORDIC, only=["two_pairs"], to_beat=18),
    ],
    ids=["a tie in reach", "the bonus", "only a joker wins", "nordic"],
)
def test_a_deciding_turn_goes_by_the_chance_of_winning(card):
    def wins(full):
        return (full.total > card.to_beat) + (full.total == card.to_beat) / 2

    for state in every_position(card):
        choices = installed_coach(card.card).choices(state)
        found = {(choice.keep, choice.box): choice.win_chance for choice in choices}
        assert found == pytest.approx(searched_choices(card, wins, state.dice, state.throws))
        assert choices[0].win_chance == max(found.values())


def test_the_hint_the_best_computer_and_the_review_all_play_to_win():
    coach, game = installed_coach(SIMPLE), to_the_last_turn("three_alike")
    game.play("roll 33334")  # 16 wins now, though throwing two dice again has the better mean
    assert coach.choices(replace(game.state.current, to_beat=None))[0].keep == (3, 3, 3)
    best, _, reason = advice(coach, game.state.current)
    assert (best.box, reason.kind, reason.better) == ("three_alike", Why.WINS_MORE, 1)
    assert KIND.computer_moves(game.state, "sharp") == ("score three_alike",)
    for move in "hold 1234", "roll 1", "roll 1", "score three_alike":
        game.play(move)
    thrown_away = review_seat(coach, start(game.record), game.record.moves, 1)
    assert thrown_away.decisions[0].grade == thrown_away.turn_grades[-1] == "blunder"
    assert thrown_away.par + thrown_away.luck - thrown_away.lost == pytest.approx(18)


def test_a_move_that_gives_up_points_for_the_game_loses_nothing():
    coach, game = installed_coach(SIMPLE), to_the_last_turn("four_alike")
    game.play("roll 11116")  # 16 wins: more ones never get there
    best = coach.choices(game.state.current)[0]
    assert best.expected < coach.expected(game.state.current) - 1
    for move in coach.best_moves(game.state.current):
        game.play(move)
    (decision,) = review_seat(coach, start(game.record), game.record.moves, 1).decisions
    assert (decision.grade, decision.lost) == ("best", 0)


@pytest.mark.parametrize("card", CARDS.values(), ids=CARDS)
def test_each_seat_has_its_own_review_and_every_mistake_a_reason(card):
    coach, game = installed_coach(card), computers_game(["novice", "sharp"], 3, card.name)
    novice, sharp = (review_seat(coach, start(game.record), game.record.moves, seat) for seat in (0, 1))
    assert (sharp.lost, sharp.accuracy) == (0, 100)
    assert novice.lost > 10
    for seat, points in zip((novice, sharp), game.state.totals, strict=True):
        assert seat.par + seat.luck - seat.lost == pytest.approx(points) == seat.total
        assert len(seat.turn_grades) == card.turns
    for decision in novice.decisions:
        assert game.record.moves[decision.move - 1] == str(decision.made)
        reason = main_reason(coach, decision.state, decision.best, decision.played)
        assert (reason.kind is Why.AS_GOOD) == (decision.grade == "best")


def test_the_extra_is_a_reason():
    coach, state = installed_coach(CLASSIC), card_with("22226", 2, only=["chance"], five_alike=50)
    best, _, reason = advice(coach, state)
    assert (best.keep, reason.kind, reason.better) == ((2, 2, 2, 2), Why.EXTRA, pytest.approx(1 / 6))


def test_nothing_that_was_not_entered_is_judged():
    moves = ["enter chance 5", "roll 66612", "score ones", "roll 66612", "hold 45", "roll 111", "enter twos 2"]
    game = review(installed_coach(SIMPLE), moves, real_dice=True)
    assert ([each.move for each in game.decisions], game.entered_turns, len(game.trail)) == ([5], 3, 4)
    assert game.par + game.luck - game.lost == pytest.approx(game.total)

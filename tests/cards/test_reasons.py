"""Every reason's figures are counted again here, throw by throw through the rules."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from dicecup import FiveDice
from dicecup.cards.card import SIMPLE, UPPER_BOXES
from dicecup.cards.novice import novices_game
from dicecup.cards.reasons import Why, advice, main_reason
from dicecup.cards.review import review
from dicecup.core.moves import Score
from tests.five_dice.games import careless_game, faces, position, throws_to

POSITIONS_A_CARD = 30


class Counted:
    """What happens to one card's turn when the coach's first choice is followed after each throw."""

    def __init__(self, coach, card):
        self.coach, self.card = coach, card
        self.after_keep = cache(self._after_keep)
        self.after_throw = cache(self._after_throw)
        self.scored = cache(lambda dice, box: FiveDice(card, dice, (), 3).after(Score(box)))
        self.bonus = cache(lambda dice, box: coach.bonus_chance(self.scored(dice, box)))

    def endings(self, state, choice):
        if choice.box:
            return {(state.dice, choice.box): 1}
        return self.after_keep(choice.keep, state.throws)

    def _after_keep(self, keep, throws):
        endings = Counter()
        for roll, chance in throws_to(keep):
            for ending, then in self.after_throw(roll, throws + 1).items():
                endings[ending] += chance * then
        return endings

    def _after_throw(self, dice, throws):
        state = FiveDice(self.card, dice, (), throws)
        return self.endings(state, self.coach.choices(state)[0])

    def figures(self, state, better, other, reason):
        if reason.kind is Why.SAVES_BOX:
            assert reason.box == other.box
            now = [SIMPLE.points(choice.box, state.dice) for choice in (better, other)]
            totals = [self.coach.expected(self.scored(state.dice, choice.box)) for choice in (better, other)]
            return (totals[0] - now[0]) - (totals[1] - now[1]), now[1] - now[0]
        measure = {
            Why.BONUS: self.bonus,
            Why.MAKES_BOX: lambda dice, box: SIMPLE.points(reason.box, dice) >= reason.least,
            Why.FREE_THROW: lambda dice, box: SIMPLE.points(reason.box, dice) >= reason.least,
            Why.FEWER_ZEROS: lambda dice, box: SIMPLE.points(box, dice) == 0,
            Why.SAVES_CHANCE: lambda dice, box: box != "chance",
            Why.SCORES_MORE: lambda dice, box: SIMPLE.points(box, dice),
            Why.TURN_POINTS: lambda dice, box: SIMPLE.points(box, dice),
        }.get(reason.kind, lambda dice, box: self.coach.expected(self.scored(dice, box)))
        return tuple(
            sum(chance * measure(*ending) for ending, chance in self.endings(state, choice).items())
            for choice in (better, other)
        )

    def check(self, state, better, other, reason):
        assert (reason.better, reason.other) == pytest.approx(self.figures(state, better, other, reason), abs=1e-6)
        if reason.kind is Why.AS_GOOD:
            assert 0 <= reason.better - reason.other < 0.02
        elif reason.kind is Why.FEWER_ZEROS:
            assert round(100 * reason.better) < round(100 * reason.other)
        elif reason.kind in (Why.BONUS, Why.MAKES_BOX, Why.FREE_THROW, Why.SAVES_CHANCE):
            assert round(100 * reason.better) > round(100 * reason.other)
            assert reason.better >= 0.08
        else:
            places = 2 if reason.kind is Why.FINAL_TOTAL else 1
            assert round(reason.better, places) > round(reason.other, places)
        if reason.kind is Why.FREE_THROW:
            least = min(SIMPLE.points(other.box, dice) for dice, _ in self.endings(state, better))
            assert least >= SIMPLE.points(other.box, state.dice)
        if reason.kind is Why.MAKES_BOX and reason.box in UPPER_BOXES and better.keep:
            assert SIMPLE.points(reason.box, better.keep), "the dice held have nothing to do with the box"
        assert reason.box in (None, *state.open_boxes)


@pytest.mark.slow
def test_thousands_of_reasons_have_true_figures_that_favour_the_better_move(coach):
    chooser, kinds = random.Random(14), Counter()
    games = [novices_game("a"), novices_game("b"), novices_game("c"), careless_game(1)]
    for card in dict.fromkeys(each.state.scores for moves in games for each in review(coach, moves).decisions):
        counted = Counted(coach, card)
        for _ in range(POSITIONS_A_CARD):
            state = FiveDice(card, tuple(sorted(chooser.choices(range(1, 7), k=5))), (), chooser.randint(1, 3))
            best, rival, reason = advice(coach, state)
            assert best == coach.choices(state)[0]
            kinds[reason.kind] += 1
            if rival:
                counted.check(state, best, rival, reason)
                played = chooser.choice(coach.choices(state)[1:10])
                reason = main_reason(coach, state, best, played)
                counted.check(state, best, played, reason)
                kinds[reason.kind] += 1
    assert kinds.total() > 2500
    assert set(kinds) == set(Why) - {Why.WINS_MORE, Why.EXTRA}  # those need Yatzy, whose tests have them
    assert kinds[Why.FINAL_TOTAL] < kinds.total() / 50


def choice(coach, state, move):
    return next(each for each in coach.choices(state) if move in (each.box, "".join(map(str, each.keep or ()))))


@pytest.mark.parametrize(
    ("state", "played", "kind", "box"),
    [
        (position("44446", 3), "four_alike", Why.BONUS, None),
        (position("23455"), "short_run", Why.FREE_THROW, "long_run"),
        (position("34445"), "44", Why.MAKES_BOX, "fours"),  # and not Five alike, at 9 in 100 against 3
        (position("23455"), "55", Why.MAKES_BOX, "long_run"),
        (position("11266", 3, only=["long_run", "five_alike"]), "long_run", Why.SAVES_BOX, "long_run"),
        (position("12456"), "chance", Why.SAVES_CHANCE, "chance"),
        (position("12345", 3), "short_run", Why.SCORES_MORE, None),
        (position("12366", only=["chance"]), "366", Why.TURN_POINTS, None),
    ],
)
def test_the_reason_is_the_one_that_a_teacher_would_give(coach, state, played, kind, box):
    reason = main_reason(coach, state, coach.choices(state)[0], choice(coach, state, played))
    assert (reason.kind, reason.box) == (kind, box)


def test_a_hint_argues_against_what_the_player_might_really_do(coach):
    state = position("66612")
    assert 6 not in (advice(coach, state).rival.keep or ())
    assert advice(coach, replace(state, held=(1, 2))).rival.keep == faces("66")
    assert advice(coach, position("22223", 3)).rival.box == "four_alike"  # it scores 11, and Twos only 8

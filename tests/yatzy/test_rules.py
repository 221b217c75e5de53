import copy
import pickle

import pytest

from dicecup import BadOptions, BadRecord, DicecupError, Game, IllegalMove, MalformedMove, Record
from dicecup.cards.card import CARDS, NORDIC, UPPER_BOXES
from dicecup.cards.scorecard import Joker
from dicecup.core.details import Details
from dicecup.core.moves import Score
from dicecup.five_dice.kind import KIND as FIVE_DICE
from dicecup.progress.fair_play import read_throws
from dicecup.yatzy.kind import KIND, earners
from tests.yatzy.games import card_with, computers_game, played, to_the_last_turn

FIFTY = ("roll 66666", "score five_alike")


def test_seats_take_turns_each_on_their_own_card():
    state = played("roll 33355", "score two_pairs", "roll 12345", players=("Ann", "Bo"), card="nordic").state
    assert (state.to_move, state.totals, state.dice, state.winners) == (1, (16, 0), (1, 2, 3, 4, 5), ())
    assert [card.boxes for card in state.cards] == [{"two_pairs": 16}, {}]
    assert copy.deepcopy(state) == pickle.loads(pickle.dumps(state)) == state


def test_each_seat_has_its_own_dice():
    game = Game.yatzy(["Ann", "Bo"], seed="x")
    first = game.roll()
    game.score("chance")
    assert game.roll() != first


def test_equal_totals_share_the_win():
    game = to_the_last_turn("fives")
    assert (game.state.to_move, game.state.current.to_beat) == (1, 20)
    game.play("enter fives 15")
    assert (game.state.to_move, game.state.winners, game.state.legal_moves) == (None, (0, 1), ())


@pytest.mark.parametrize(
    ("dice", "lower_boxes"),
    [
        ("33355", (10, 16, 9, 0, 0, 0, 19, 19, 0)),
        ("22226", (4, 0, 6, 8, 0, 0, 0, 14, 0)),
        ("54321", (0, 0, 0, 0, 15, 0, 0, 15, 0)),
        ("23456", (0, 0, 0, 0, 0, 20, 0, 20, 0)),
        ("12346", (0, 0, 0, 0, 0, 0, 0, 16, 0)),
        ("44444", (8, 0, 12, 16, 0, 0, 0, 20, 50)),
    ],
)
def test_the_nordic_boxes(dice, lower_boxes):
    assert tuple(card_with(dice, card=NORDIC).previews.values())[6:] == lower_boxes


def test_a_joker_goes_to_its_own_box_then_a_lower_one_then_for_nothing():
    own = card_with("44444", five_alike=50)
    assert (own.joker, own.previews) == (Joker("own_box", "fours", 100), {"fours": 20})
    with pytest.raises(IllegalMove, match="joker, and must go into Fours"):
        own.after(Score("long_run"))
    lower = card_with("44444", five_alike=0, fours=8)
    assert lower.joker == Joker("lower_box", "fours", 0)
    assert list(lower.previews.values()) == [20, 20, 25, 30, 40, 20]
    nothing = card_with("44444", only=["ones", "sixes"], five_alike=50)
    assert (nothing.joker, nothing.previews) == (Joker("zero", "fours", 100), {"ones": 0, "sixes": 0})
    assert nothing.after(Score("ones")).total == 150


def test_five_alike_is_no_joker_before_its_box_is_filled_or_on_other_cards():
    for state in card_with("44444", fours=4), card_with("44444", card=CARDS["simple"], five_alike=50):
        assert (state.joker, state.previews["full_house"], state.after(Score("chance")).extra) == (None, 0, 0)


def test_the_extra_does_not_count_towards_the_bonus():
    card = played(*FIFTY, "roll 44444", "score fours").state.cards[0]
    assert (card.upper, card.bonus, card.extra, card.total) == (20, 0, 100, 170)


@pytest.mark.parametrize("card", CARDS.values(), ids=CARDS)
def test_the_highest_total_can_be_scored(card):
    game = played(*FIFTY, card=card.name)
    for box in game.state.current.open_boxes:
        game.play(str(game.state.current.entries(box)[-1]))
    assert game.state.totals == (card.highest_total,)


def test_a_scorepad_offers_what_the_dice_could_score():
    def offered(state, box):
        return [(entry.points, entry.extra) for entry in state.entries(box)]

    assert offered(card_with(), "long_run") == [(0, False), (40, False)]
    assert offered(card_with(five_alike=50), "long_run") == [(0, False), (40, False)]  # a joker would go above
    assert offered(card_with(five_alike=50, twos=4), "long_run")[2:] == [(40, True)]
    assert offered(card_with(five_alike=50), "fours")[-2:] == [(16, False), (20, True)]
    assert offered(card_with(only=["ones"], five_alike=50), "ones")[-2:] == [(0, True), (5, True)]
    assert offered(card_with(chance=5), "chance") == []


def test_an_entry_is_stored_as_entered_and_can_end_a_turn_that_has_dice():
    game = played("Enter five alike, 50", "roll 12345", "hold 1", "ENTER Long-Run 40 extra")
    assert game.record.moves[::3] == ("enter five_alike 50", "enter long_run 40 extra")
    assert (game.state.totals, game.state.dice) == ((190,), ())


@pytest.mark.parametrize(
    ("moves", "error", "cause"),
    [
        (["enter fours 7"], IllegalMove, "cannot hold 7; it takes 0, 4, 8, 12, 16, 20"),
        (["enter fours 20 extra"], IllegalMove, "50 in Five alike"),
        ([*FIFTY, "enter chance 23 extra"], IllegalMove, "cannot score 23"),
        (["enter ones 1", "enter ones 2"], IllegalMove, "already used"),
        (["enter one_pair 4"], MalformedMove, "no box 'one_pair'"),
        (["enter chance"], MalformedMove, "a box and its points"),
        (["enter extra"], MalformedMove, "a box and its points"),
        (["roll 12345", "bank"], IllegalMove, "Yatzy has no banking"),
    ],
)
def test_a_bad_move_is_refused_with_its_cause(moves, error, cause):
    with pytest.raises(error, match=cause) as refusal:
        played(*moves)
    assert refusal.value.move == len(moves)


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        ([], {}, "1 to 8 names"),
        (list("ABCDEFGHI"), {}, "not 9"),
        ("Ann", {}, "list of names"),
        (None, {}, "list of names"),
        (["Ann", " "], {}, "needs a name"),
        (["Ann"], {"card": "maxi"}, "not 'maxi'"),
        (["Ann"], {"card": ["nordic"]}, "card must be"),
        (["Ann"], {"rounds": 3}, "no option 'rounds'"),
    ],
)
def test_bad_players_and_options_are_refused_with_their_cause(players, options, cause):
    with pytest.raises(BadOptions, match=cause):
        Game.yatzy(players, **options)


@pytest.mark.parametrize(("given", "name"), [(None, "classic"), ("off", "classic"), (" Nordic ", "nordic")])
def test_the_card_as_people_type_it(given, name):
    assert Game.yatzy(["Ann"], card=given).state.card.name == name


@pytest.mark.parametrize("kind", [KIND, FIVE_DICE], ids=lambda kind: kind.name)
def test_only_real_dice_can_be_entered_without_faces(kind):
    record = Record(kind.name, ("roll 12345", "Enter five_alike 50"), ("Ann",))
    kind.check_details(record, Details("a", "real", 0))
    with pytest.raises(BadRecord, match="move 2: only a game with real dice"):
        kind.check_details(record, Details("a", "standard", 0))


def test_the_check_of_fair_play_takes_no_score_without_a_throw():
    with pytest.raises(DicecupError, match="no throw"):
        read_throws(["enter five_alike 50"])


def test_achievements_go_to_the_people_who_earned_them():
    game = played(*FIFTY, "enter chance 5", "roll 11111", "score ones", players=("Ann", "Sharp"))
    while not game.state.finished:
        card = game.state.current
        game.play(str(card.entries(card.open_boxes[0])[0]))
    earned = earners(game.record, Details("a", "real", 0, bots=(None, "sharp")), game.state)
    assert earned == {"beat-sharp": {0}, "extra-hundred": {0}, "nordic-bonus": set(), "full-table": set()}
    assert not KIND.achievements(game.record, Details("a", "real", 0, bots=("novice", None)), game.state)


def test_the_nordic_bonus_and_a_full_table_are_achievements():
    game = played(players=["A", "B", "C", "D"], card="nordic")
    while not game.state.finished:
        card = game.state.current
        box = card.open_boxes[0]
        game.play(str(card.entries(box)[-1 if box in UPPER_BOXES and game.state.to_move == 2 else 0]))
    earned = earners(game.record, Details("a", "real", 0), game.state)
    assert (earned["nordic-bonus"], earned["full-table"]) == ({2}, {0, 1, 2, 3})


def test_a_long_table_ends_after_equal_turns():
    state = computers_game(["novice"] * 8, 1, "nordic").state
    assert (state.turns_played, state.round) == (120, 15)

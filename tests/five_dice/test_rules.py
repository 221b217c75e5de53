import pytest

from dicecup import BadRecord, FiveDice, Game, IllegalMove, MalformedMove, Record
from dicecup.core.details import Details
from dicecup.core.replay import final
from dicecup.five_dice.kind import KIND
from tests.five_dice.games import careless_game, position


def after(*moves, start=None):
    return final(start or FiveDice(), moves)


def test_a_throw_fills_the_free_positions_from_the_left():
    assert after("roll 33516", "hold 24", "roll 642").dice == (6, 3, 4, 1, 2)


def test_holding_one_of_two_equal_dice_holds_only_that_die():
    assert after("roll 23344", "hold 3", "roll 1111").dice == (1, 1, 3, 1, 1)


def test_a_hold_lasts_until_the_next_hold_or_the_end_of_the_turn():
    assert after("roll 33516", "hold 12", "roll 111", "roll 222").dice == (3, 3, 2, 2, 2)
    assert after("roll 33516", "hold 12", "hold 5").held == (5,)
    assert after("roll 33516", "hold 12", "roll 111", "hold").held == ()
    assert after("roll 33516", "hold 12", "score ones") == position(ones=1)


def test_open_boxes_preview_their_points_once_dice_are_thrown():
    assert FiveDice().previews == {}
    assert position("22333", only=("twos", "full_house", "long_run")).previews == {
        "twos": 4,
        "full_house": 25,
        "long_run": 0,
    }


def test_a_zero_fills_its_box():
    state = after("roll 12346", "score five_alike")
    assert (state.boxes, state.turns_played) == ({"five_alike": 0}, 1)
    assert "five_alike" not in state.open_boxes


@pytest.mark.parametrize(("dice", "bonus", "total"), [("11234", 0, 62), ("11134", 35, 98), ("11111", 35, 100)])
def test_the_bonus_comes_as_soon_as_the_upper_section_reaches_63(dice, bonus, total):
    before = position(dice, sixes=30, fives=20, twos=10)
    state = after("score ones", start=before)
    assert (state.bonus, state.total) == (bonus, total)
    assert (before.upper, before.bonus) == (60, 0)


def test_lower_boxes_do_not_count_towards_the_bonus():
    assert position(sixes=30, five_alike=50).bonus == 0


def test_a_second_five_alike_is_no_joker_and_earns_nothing_extra():
    state = after("roll 44444", "score five_alike", "roll 44444", "score long_run")
    assert state.total == 50


@pytest.mark.parametrize(
    ("moves", "error", "cause"),
    [
        (["hold 1"], IllegalMove, "before the turn's first throw"),
        (["hold"], IllegalMove, "before the turn's first throw"),
        (["score ones"], IllegalMove, "before the turn's first throw"),
        (["roll 12345", "score ones", "score twos"], IllegalMove, "before the turn's first throw"),
        (["roll 12345"] * 3 + ["hold 1"], IllegalMove, "after the third throw"),
        (["roll 12345"] * 4, IllegalMove, "only three throws"),
        (["roll 12345", "hold 12345", "roll 1"], IllegalMove, "all five dice are held"),
        (["roll 12345", "score ones", "roll 12345", "score ones"], IllegalMove, "Ones is already used"),
        (["roll 22345", "score ones", "roll 12345", "score ones"], IllegalMove, "Ones is already used"),
        (["roll 1234"], IllegalMove, "5 dice are thrown now, but this throw has 4"),
        (["roll 12345", "hold 1234", "roll 66"], IllegalMove, "1 die is thrown now, but this throw has 2"),
        (["roll 12345", "bank"], IllegalMove, "no banking"),
        (["roll 12345", "score sevens"], MalformedMove, "no box 'sevens'"),
        (["roll 12347"], MalformedMove, "1 to 6"),
        *(([*careless_game(1), move], IllegalMove, "game is over") for move in ("roll 12345", "hold", "score ones")),
    ],
)
def test_a_refusal_names_its_cause_and_move_and_changes_nothing(moves, error, cause):
    game = Game.resume(Record("five-dice", tuple(moves[:-1])))
    before = game.state, game.record
    with pytest.raises(error, match=cause) as refusal:
        game.play(moves[-1])
    assert refusal.value.move == len(moves)
    assert moves[-1] in refusal.value.cause
    assert (game.state, game.record) == before


@pytest.mark.parametrize("length", [15, 194, 196])
def test_a_deal_must_have_every_face_that_a_game_could_show(length):
    record = Record("five-dice")
    KIND.check_details(record, Details("a", "shared", 0, deal="1" * 195))
    with pytest.raises(BadRecord, match="deal"):
        KIND.check_details(record, Details("a", "shared", 0, deal="1" * length))

import pytest

from tests.app.play import ALL_DEAD, GREAT_GAME, go, set_up, type_throw


@pytest.fixture
def five_dice(page):
    return go(page, "real")


@pytest.fixture
def drop_dead(page):
    return set_up(page, "real-dice", "ending-rounds", rounds=1).press("start")


def test_five_dice_takes_a_face_for_each_die_not_held(five_dice):
    page = type_throw(type_throw(five_dice, "33516").press("die-1", "die-2"), "342").press("box-threes")
    assert page.record.moves == ("roll 33516", "hold 12", "roll 342", "score threes")
    assert "seed" not in page.record.extra


def test_five_dice_takes_back_a_face_the_keypad_a_throw_and_a_box(five_dice):
    page = type_throw(type_throw(five_dice, "11111").press("box-ones"), "33516").press("die-1", "roll", "face-6")
    assert [die["face"] for die in page.table["dice"]] == [3, 6, 0, 0, 0]
    assert [die["face"] for die in page.press("undo").table["dice"]] == [3, 0, 0, 0, 0]
    assert [die["face"] for die in page.press("undo").table["dice"]] == [3, 3, 5, 1, 6]
    assert page.press("undo").record.moves == ("roll 11111", "score ones")
    assert page.press("undo", "undo").record.moves == ()
    assert not page.can("undo")


def test_real_dice_are_kept_but_never_ranked(five_dice):
    for throw, box in zip(GREAT_GAME, five_dice.table["boxes"], strict=True):
        type_throw(five_dice, throw).press(box["id"])
    result = five_dice.wait(1000).table["result"]
    assert (result["figure"], result["standing"], result["unlocked"]) == (333, "Real dice: not ranked", [])
    assert (five_dice.table["best"], len(five_dice.stored("history/"))) == ("Best –", 1)
    assert five_dice.press("again").table["subtitle"] == "Real dice"


def test_drop_dead_takes_exactly_as_many_faces_as_there_are_live_dice(drop_dead):
    page = type_throw(type_throw(drop_dead, "25113"), "11")
    assert page.notice.startswith("This throw needs 3 dice, and 2 went in.")
    assert page.press("face-4", "face-6").notice.startswith("This throw has only 3 dice.")
    assert page.press("roll").record.moves == ("roll 25113", "roll 114")


def test_a_throw_that_ended_a_turn_can_be_taken_back(drop_dead):
    page = type_throw(type_throw(drop_dead, "66666"), ALL_DEAD).press("undo").wait(5000)
    assert page.table["turn"] == {"name": "Player 1", "points": 30}
    assert page.can("face-1")


def test_taking_back_the_last_throw_takes_the_game_out_of_the_history(drop_dead):
    page = type_throw(type_throw(drop_dead, "11111"), ALL_DEAD).wait(1200)
    assert type_throw(page, ALL_DEAD).wait(1000).table["result"]["headline"] == "Player 1 wins"
    assert page.press("undo").reload().stored("history/") == {}
    assert type_throw(type_throw(page, "66666"), ALL_DEAD).table["result"]["headline"] == "Player 2 wins"
    assert go(page).controls["history"]["value"] == "1"


def test_the_table_throws_for_the_computer_which_only_banks(page):
    set_up(page, "real-dice", "banking", seat_0="careful").press("start").wait(60_000)
    assert page.record.moves == ()
    type_throw(type_throw(type_throw(page, "66666"), "22221"), "6").wait(800)
    assert page.record.moves[-1] == "bank"
    assert page.press("undo").record.moves == ("roll 66666", "roll 22221")

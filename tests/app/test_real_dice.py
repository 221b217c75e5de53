from random import Random

import pytest

from dicecup import Record, replay
from tests.app.play import ALL_DEAD, GREAT_GAME, games_in_history, go, old_scorepad, set_up, type_throw


@pytest.fixture
def five_dice(page):
    return old_scorepad(page)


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
    assert five_dice.press("again").record.extra["mode"] == "standard"


def test_drop_dead_takes_exactly_as_many_faces_as_there_are_live_dice(drop_dead):
    page = type_throw(type_throw(drop_dead, "25113"), "11")
    assert status(page)[0].startswith("This throw needs 3 dice, and 2 went in.")
    assert status(page.press("face-4", "face-6"))[0].startswith("This throw has only 3 dice.")
    assert page.press("roll").record.moves == ("roll 25113", "roll 114")


def test_a_throw_that_ended_a_turn_can_be_taken_back(drop_dead):
    page = type_throw(type_throw(drop_dead, "66666"), ALL_DEAD).press("undo").wait(5000)
    assert (page.table["turn"]["name"], page.table["turn"]["points"]) == ("Player 1", 30)
    assert page.can("face-1")


def test_taking_back_the_last_throw_takes_the_game_out_of_the_history(drop_dead):
    page = type_throw(type_throw(drop_dead, "11111"), ALL_DEAD).wait(1200)
    assert type_throw(page, ALL_DEAD).wait(1000).table["result"]["headline"] == "Player 1 wins"
    assert page.press("undo").reload().stored("history/") == {}
    assert type_throw(type_throw(page, "66666"), ALL_DEAD).table["result"]["headline"] == "Player 2 wins"
    assert games_in_history(page) == "1"


def test_the_table_throws_for_the_computer_which_only_banks(page):
    set_up(page, "real-dice", "banking", seat_0="careful").press("start").wait(60_000)
    assert page.record.moves == ()
    assert status(page)[0].endswith("the computer.")
    type_throw(type_throw(page, "66666"), "22221").press("face-6").wait(5000)
    assert page.table["dice"][0]["face"] == 6
    assert page.record.moves[-1] == "bank"
    assert page.press("undo", "undo").record.moves == ("roll 66666",)
    assert page.press("redo").wait(2000).record.moves == ("roll 66666", "roll 22221", "bank")


def status(page):
    return page.table["status"]["text"], page.table["status"].get("detail")


def type_total(page, points):
    return page.press(*(f"digit-{digit}" for digit in str(points)), "roll")


def test_the_keys_have_pips_and_the_deadly_ones_are_marked(page):
    set_up(page, "real-dice").press("start")
    assert [key["face"] for key in page.table["keypad"] if key["state"] == "deadly"] == [2, 5]


def test_a_throw_in_which_dice_die_takes_one_tap_and_invents_no_faces(drop_dead):
    page = type_throw(drop_dead.press("dead-3"), "46").wait(2000)
    assert not page.can("dead-3")
    assert page.press("dead-2").record.moves == ("dead 3", "roll 46", "dead 2")
    assert status(page)[0] == "Player 1 drops dead with 10"


def test_a_double_tap_kills_the_dice_once(drop_dead):
    assert drop_dead.press("dead-1").wait(200).press("dead-1").record.moves == ("dead 1",)
    assert drop_dead.wait(1000).press("dead-1").record.moves == ("dead 1", "dead 1")


@pytest.mark.slow
def test_a_throw_takes_under_two_taps_on_average(page):
    set_up(page, "real-dice", "ending-rounds", rounds=20).press("start")
    random, taps, throws = Random(1), 0, 0
    while "result" not in page.table:
        faces = random.choices(range(1, 7), k=replay(page.record).turn.live)
        dead = faces.count(2) + faces.count(5)
        keys = [f"dead-{dead}"] if dead else [*(f"face-{face}" for face in faces), "roll"]
        page.press(*keys).wait(500)
        taps, throws = taps + len(keys), throws + 1
    assert taps / throws < 2


def test_a_table_can_enter_only_each_turns_total(drop_dead):
    page = drop_dead.press("entry", "roll")
    assert status(page)[0].startswith("Type the turn’s total first")
    type_total(page.press("digit-9", "undo"), 23).reload()
    assert type_total(page, 0).record.moves == ("turn 23", "turn 0")
    assert page.table["result"]["headline"] == "Player 1 wins"


def test_a_total_under_what_the_turn_already_has_is_refused(drop_dead):
    page = type_total(type_throw(drop_dead, "66666").press("entry"), 12)
    assert (status(page)[0], page.record.moves) == ("This turn already has 30 points.", ("roll 66666",))


def test_bank_counts_a_fully_typed_throw_and_waits_for_a_half_typed_one(page):
    type_throw(set_up(page, "real-dice", "banking").press("start"), "11111").press("face-6")
    assert not page.can("bank")
    page.press(*["face-6"] * 4)
    assert page.controls["bank"]["label"] == "Bank 35"
    assert page.press("bank").record.moves == ("roll 11111", "roll 66666", "bank")


def test_the_hint_leaves_the_keypad_out(page):
    type_throw(set_up(page, "real-dice", "banking").press("start"), "11111").press("hint")
    assert page.table["status"]["coach"]
    assert page.can("face-1")


def test_undo_says_whose_throw_it_took_and_redo_puts_it_back_even_after_a_reload(drop_dead):
    page = type_throw(type_throw(drop_dead, "13466"), ALL_DEAD).press("undo")
    assert status(page)[0] == "Taken back: Player 1’s throw 2 2 2 5 5."
    page.press("undo").reload().press("redo", "redo")
    assert page.record.moves == ("roll 13466", f"roll {ALL_DEAD}")
    assert not page.can("redo")
    assert not page.press("undo", "dead-1").can("redo")


def test_redo_puts_back_a_throw_with_its_holds(five_dice):
    page = type_throw(type_throw(five_dice, "33516").press("die-1", "die-2"), "342").press("box-threes")
    whole = page.record.moves
    assert page.press("undo", "undo", "undo").record.moves == ()
    assert page.press("redo", "redo", "redo").record.moves == whole


def test_faces_tapped_just_after_a_turn_or_before_a_reload_are_kept(drop_dead):
    page = type_throw(drop_dead, ALL_DEAD).press("face-1", "face-3").wait(5000).press("face-4").reload()
    assert page.press("face-6", "face-6", "roll").record.moves == (f"roll {ALL_DEAD}", "roll 13466")
    assert page.stored("keypad/") == {}


def test_faces_typed_for_one_game_never_reach_the_next(five_dice):
    page = old_scorepad(five_dice.press("face-6"))
    assert [die["face"] for die in page.table["dice"]] == [0] * 5


def test_the_screen_stays_on_while_it_keeps_score(five_dice):
    assert type_throw(five_dice, "33516").table["awake"]
    assert set_up(five_dice, "real-dice").press("start").table["awake"]
    assert not five_dice.press("pause").table["awake"]


def test_an_earlier_box_is_corrected_where_it_was_mistyped(five_dice):
    page = type_throw(type_throw(five_dice, "33516").press("die-1", "die-2"), "342").press("box-threes")
    type_throw(page, "44412").press("box-fours", "face-6", "corrections", "correct-threes")
    assert not page.can("correct")
    page.press("right-die-1", value="4").press("right-die-5", value="4").press("right-box", value="fours")
    assert "The turn now in Fours will move to Threes, for 0 points." in page.words
    moves = ("roll 43516", "hold 12", "roll 344", "score fours", "roll 44412", "score threes")
    assert page.press("correct").reload().record.moves == moves
    assert page.table["dice"][0]["face"] == 6


def test_a_correction_after_the_end_replaces_the_game_in_the_history(five_dice):
    for throw, box in zip(GREAT_GAME, five_dice.table["boxes"], strict=True):
        type_throw(five_dice, throw).press(box["id"])
    five_dice.wait(1000).press("corrections", "correct-chance").press("right-die-1", value="1").press("correct")
    (stored,) = five_dice.wait(1000).stored("history/").values()
    assert replay(Record.from_json(stored)).total == five_dice.table["result"]["figure"] == 328
    assert games_in_history(five_dice) == "1"


def test_progress_finds_no_habits_in_real_dice(five_dice):
    for throw, box in zip(GREAT_GAME, five_dice.table["boxes"], strict=True):
        type_throw(five_dice, throw).press(box["id"])
    assert len(five_dice.stored("history/")) == 1
    assert "reviews" not in go(five_dice.wait(1000), "progress").wait(1000).storage


def test_dropping_dead_has_its_moment_and_the_next_player_need_not_wait(drop_dead):
    assert {"type": "moment", "name": "dropped-dead"} in drop_dead.press("dead-5").cues
    assert drop_dead.can("face-1")


def faces(throw):
    return [f"face-{face}" for face in throw]


def test_a_fully_typed_throw_counts_when_the_next_key_is_not_enter(drop_dead):
    assert status(drop_dead)[0].endswith("each face and Enter.")
    assert status(drop_dead.press(*faces("66644")))[0] == "Tap Enter to count this throw."
    page = drop_dead.press("dead-3").wait(1000).press(*faces("64"), "dead-2")
    assert page.table["seats"][0]["total"] == 36
    assert page.press(*faces("11111"), "entry").record.moves[-1] == "roll 11111"


@pytest.mark.parametrize(
    ("typed", "key"),
    [(faces("66"), "dead-1"), (faces("25113"), "dead-2"), (faces("66"), "entry"), (["entry", "digit-7"], "entry")],
)
def test_no_key_discards_an_unfinished_entry(drop_dead, typed, key):
    entry = drop_dead.press(*typed).stored("keypad/")
    assert status(drop_dead.press(key))[0] == "Finish this entry and tap Enter, or take it back with Undo."
    assert (drop_dead.stored("keypad/"), drop_dead.record.moves) == (entry, ())


def test_dead_dice_meant_for_a_computer_that_has_banked_are_not_the_next_players(page):
    set_up(page, "real-dice", "banking", seat_0="careful").press("start", "dead-4").wait(1000)
    assert page.press("face-6", "dead-1").record.moves == ("dead 4", "roll 6", "bank")


def test_a_corrected_box_keeps_redo_and_is_taken_back_by_undo(five_dice):
    page = type_throw(type_throw(five_dice, "33316").press("box-threes"), "44412").press("box-fours", "undo", "undo")
    page.press("face-1", "corrections", "correct-threes").press("right-box", value="fours").press("correct", "undo")
    assert page.press("redo", "redo").record.moves == ("roll 33316", "score fours", "roll 44412", "score threes")
    assert page.press("undo", "undo", "undo").record.moves == ("roll 33316", "score threes")


def test_a_card_with_only_each_turns_last_dice_is_not_blamed_for_stopping(five_dice):
    throws = ("11123", "22213", "33312", "44412", "55512", "66612", "44421", "66662", "22333", "12346", "23456")
    for throw, box in zip((*throws, "12466", "34566"), five_dice.table["boxes"], strict=True):
        type_throw(five_dice, throw).press(box["id"])
    assert "Accuracy" not in five_dice.wait(5000).words
    words = five_dice.press("review").words
    assert "13 turns were entered without their earlier throws" in words
    assert [claim for claim in ("Blunder", "flawless", "Luck", "Accuracy") if claim in words] == []
    assert "habits" not in go(five_dice, "progress").wait(1000).words

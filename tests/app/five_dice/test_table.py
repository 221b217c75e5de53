import pytest

from dicecup import replay
from tests.app.play import GREAT_GAME, finish_five_dice, go


def faces(page):
    return "".join(str(die["face"]) for die in page.table["dice"])


def held(page):
    return [number for number, die in enumerate(page.table["dice"], 1) if die["pressed"]]


def boxes_on_offer(page):
    return [box["id"] for box in page.table["boxes"] if box["enabled"]]


def test_a_first_visit_shows_dice_a_card_and_roll(page):
    assert (page.table["screen"], page.panel, page.notice) == ("five-dice", None, None)
    offered = {name for name in page.controls if page.can(name)}
    unseen = {"ask", "say-dice", "say-totals", "say-open"}
    offers = {"offer-daily", "offer-drop-dead", "offer-yatzy"}
    assert offered == unseen | {"roll", "menu", "sound", "pause", "about-boxes"} | offers
    assert [die["label"] for die in page.table["dice"]] == ["Die 1", "Die 2", "Die 3", "Die 4", "Die 5"]
    assert page.storage == {}


def test_a_whole_game_is_scored_stored_and_played_again(page):
    finish_five_dice(page, GREAT_GAME)
    result = page.table["result"]
    assert (result["headline"], result["figure"], page.table["best"]) == ("A new best!", 333, "Best 333")
    assert list(page.stored("history/").values()) == [page.record.to_json()]
    assert [(told["game"], told["score"]) for told in page.told("finished")] == [("five-dice", 333)]
    assert len(page.told("started")) == 1
    assert not page.can("undo")

    finish_five_dice(page.press("again"), GREAT_GAME)
    assert page.table["result"]["headline"] == "Final score"  # equalling the best does not beat it
    assert len(page.stored("history/")) == 2


@pytest.mark.parametrize(
    ("throw", "box", "points"),
    [
        ("12334", "short_run", 30),
        ("44412", "three_alike", 15),
        ("33333", "four_alike", 15),
        ("33333", "full_house", 0),
    ],
)
def test_a_box_scores_what_it_previewed(page, throw, box, points):
    assert page.rig(throw).press("roll").controls[f"box-{box}"]["points"] == points
    assert page.press(f"box-{box}").table["total"] == points


def test_previews_mark_the_best_the_scoring_and_the_zero(page):
    page.rig("44412").press("roll")
    looks = {box["id"][4:]: box["state"] for box in page.table["boxes"] if box["state"] != "zero"}
    assert looks == {"ones": "scores", "twos": "scores", "fours": "scores", "three_alike": "best", "chance": "best"}
    assert page.controls["box-fours"]["label"] == "Fours 12 points"
    assert len(boxes_on_offer(page)) == 13


def test_holding_one_of_two_threes_holds_that_die_only(page):
    page.rig("23344", "1111").press("roll", "die-3")
    assert held(page) == [3]
    assert [die["tag"] for die in page.table["dice"]] == ["", "", "HELD", "", ""]
    assert faces(page.press("roll")) == "11311"


def test_two_quick_taps_hold_both_dice(page):
    seen = page.press("roll").rev
    assert held(page.tap("die-1", rev=seen).tap("die-4", rev=seen)) == [1, 4]
    assert page.tap("roll", rev=seen).table["roll"]["detail"] == "1 left"


def test_the_record_keeps_one_hold_for_each_throw(page):
    page.rig("23344").press("roll", "die-1", "die-2", "die-3", "die-1")
    assert page.record.moves == ("roll 23344", "hold 23")
    assert page.press("die-2", "die-3").record.moves == ("roll 23344",)


def test_no_fourth_throw_no_late_hold_and_no_throw_of_nothing(page):
    page.press("roll", "die-1", "die-2", "die-3", "die-4", "die-5")
    assert not page.can("roll")
    page.press("die-5", "roll", "roll")
    before = page.record
    assert page.tap("roll").tap("die-1").record == before
    assert held(page) == []


def test_undo_at_sixty_plus_three_takes_the_bonus_back(page):
    for box, throw in zip(("twos", "threes", "fours", "fives", "sixes"), GREAT_GAME[1:], strict=False):
        page.rig(throw).press("roll", f"box-{box}")
    page.rig("11146").press("roll", "die-2")
    before = page.table
    assert (before["bonus"]["progress"], before["total"]) == ("60/63", 60)
    assert page.press("box-ones").table["total"] == 98
    assert page.said[-1] == "Ones: 3. Bonus 35! Total 98."
    assert page.reload().press("undo").table == before


def test_undo_ends_with_the_next_throw(page):
    assert not page.press("roll", "box-chance", "roll").can("undo")


def test_undo_gives_no_second_chance_at_a_throw(page):
    first = faces(page.press("roll"))
    assert faces(page.press("box-chance", "undo")) == first
    assert page.table["roll"]["detail"] == "2 left"


def test_a_double_tap_on_a_box_scores_once(page):
    seen = page.press("roll").rev
    page.tap("box-chance", rev=seen).tap("box-chance", rev=seen).tap("box-ones", rev=seen).tap("box-chance")
    assert list(replay(page.record).boxes) == ["chance"]


def test_a_double_tap_on_roll_throws_once(page):
    seen = page.rev
    assert len(page.tap("roll", rev=seen).tap("roll", rev=seen).record.moves) == 1


def test_the_result_cannot_be_skipped_and_is_ready_within_a_second(page):
    for box in page.table["boxes"]:
        page.press("roll", box["id"])
    assert page.tap("again").table["title"] == "Game over"
    assert page.wait(999).frame["keys"]["Enter"] == "again"
    assert "Space" not in page.frame["keys"]
    assert page.press("again").table["title"] == "Turn 1/13"


def test_every_throw_is_announced_even_one_equal_to_the_last(page):
    page.rig("33516", "33516", "33516").press("roll", "roll", "roll")
    assert page.said == [
        "Turn 1, throw 1: 3 3 5 1 6. Makes 18 in Chance. 2 throws left.",
        "Turn 1, throw 2: 3 3 5 1 6. Makes 18 in Chance. 1 throw left.",
        "Turn 1, throw 3: 3 3 5 1 6. Makes 18 in Chance. Choose a box.",
    ]


def test_a_hold_names_its_face_and_a_throw_says_what_was_kept_and_what_it_makes(page):
    page.rig("33516", "355").press("roll", "die-1", "die-2", "die-3", "die-3", "roll", "say-totals")
    assert page.said[3:] == [
        "Die 3 showing 5, held.",
        "Die 3 showing 5, released.",
        "Turn 1, throw 2: 3 3 3 5 5. Kept: 3 3. Makes 19 in Three alike and 25 in Full house. 1 throw left.",
        "Total 0. Bonus of 35: 0 of the 63 points needed, level with the pace.",
    ]


def test_pause_covers_the_table_and_takes_no_moves(page):
    before = page.press("roll").table
    page.press("pause").tap("roll").tap("die-1").tap("box-chance").tap("hint")
    assert page.view["cover"]["title"] == "Paused"
    assert page.frame["keys"] == {
        "Space": "resume",
        "Enter": "resume",
        "Escape": "resume",
        "Ctrl+p": "resume",
        "Ctrl+m": "sound",
    }
    assert page.press("resume").table == before


def test_the_table_takes_no_moves_under_a_panel(page):
    go(page, "help").tap("roll").press("sound")
    assert page.record is None
    assert page.frame["keys"] == {"Ctrl+p": "pause", "Ctrl+m": "sound"}
    assert page.event("back").panel["title"] == "Dicecup"
    assert page.event("back").panel is None


def test_single_key_shortcuts_can_be_switched_off(page):
    assert page.frame["keys"]["3"] == "die-3"
    go(page, "settings", "shortcuts", "close").reload()
    assert set(page.frame["keys"]) == {"Space", "Enter", "Escape", "Ctrl+p", "Ctrl+m"}

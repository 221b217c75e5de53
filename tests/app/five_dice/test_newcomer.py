"""The card explains itself, and the first game teaches."""

from dicecup.cards.card import SIMPLE
from tests.app.play import GREAT_GAME, finish_five_dice, go


def status(page):
    return page.table["status"]["text"], page.table["status"].get("detail")


def score(page, **boxes):
    for box, faces in boxes.items():
        page.rig(faces).press("roll", f"box-{box}")
    return page.table["bonus"]


def test_each_picture_scores_in_its_box_and_fixed_values_are_shown(page):
    for box, control in zip(SIMPLE.boxes, page.table["boxes"], strict=True):
        assert SIMPLE.points(box, tuple(face or 6 for face in (*control["needs"], 0, 0, 0, 0)[:5])) > 0
    values = {control["text"]: control["value"] for control in page.table["boxes"] if "value" in control}
    assert values == {"Full house": "25", "Short run": "30", "Long run": "40", "Five alike": "50"}


def test_asking_about_a_box_scores_nothing(page):
    before = page.press("roll").record
    page.press("ask", value="box-full_house")
    assert status(page) == ("Full house: Three of one face, two of another", "Scores 25 points.")
    assert "Scores 25 points." in page.said[-1]
    assert "63" in status(page.press("ask", value="bonus"))[0]
    assert "63" in status(page.press("ask", value="no such box"))[0]
    assert page.record == before
    assert "63" not in status(page.press("die-1"))[0]
    assert len(page.press("about-boxes").blocks("legend")[0]["items"]) == 9


def test_the_bonus_shows_its_pace_until_it_is_earned_or_out_of_reach(page):
    assert score(page, threes="33331")["figure"] == "+3"
    assert score(page, fours="44123", ones="11223")["label"].endswith("2 points behind the pace")
    assert score(page, fives="12356")["figure"] == "−12"
    assert score(page, twos="13456")["state"] == "missed"  # 27, and Sixes can add only 30
    assert page.table["bonus"]["progress"] == "Out of reach"


def test_a_bonus_that_needs_every_last_die_is_still_in_reach(page):
    assert score(page, ones="11123", twos="22221", threes="33331", fours="12356", fives="55123")["state"] == "behind"
    assert (score(page, sixes="66666")["state"], page.table["bonus"]["figure"]) == ("earned", "35")


def test_only_the_first_game_teaches(page):
    steps = ("roll", "die-1", "roll", "roll", "box-chance", "roll")
    lessons = [status(page.press(step))[1] for step in steps]
    assert None not in lessons
    assert len(set(lessons)) == len(steps)
    assert page.panel is None
    finish_five_dice(page).press("again")
    assert {status(page.press(step))[1] for step in steps} == {None}


def test_a_zero_with_throws_left_points_at_undo(page):
    page.rig("12346").press("roll", "box-five_alike")
    assert status(page) == ("Five alike: 0 points", "You had 2 throws left. Undo takes it back.")
    assert page.table["undo"]["advised"]
    page.press("undo").rig("12346", "12346").press("roll", "roll", "box-five_alike")
    assert not page.table["undo"]["advised"]


def test_the_first_screen_has_the_name_a_goal_and_the_other_games(page):
    assert (page.table["welcome"], status(page)[0], page.panel) == (True, "Can you reach 200? Roll to begin.", None)
    assert [offer["text"] for offer in page.table["offers"]] == ["Today’s dice", "Drop Dead", "Yatzy"]
    assert page.press("ask", value="box-chance").press("offer-yatzy").frame["game"] == "yatzy"
    assert not {"offers", "welcome"} & go(page, "five-dice", "roll").table.keys()


def test_a_result_has_one_next_step_and_shows_the_way_to_the_next_level(page):
    result = finish_five_dice(page, GREAT_GAME).table["result"]
    assert ("next" in result, result["again"]["tone"]) == (False, "primary")
    bar = result["level"]
    assert (bar["label"], bar["value"], bar["caption"]) == ("+333 XP · Level 1", 333, "Midnight felt in 167 XP")
    assert status(page.press("again"))[0] == "Can you beat your best of 333?"

"""Hints, the review, and the coached game."""

import pytest

from dicecup import replay
from tests.app.play import GREAT_GAME, finish_five_dice, go


def advised(page):
    return {name: control.get("tag") for name, control in page.controls.items() if control.get("advised")}


def test_the_first_hint_warns_that_it_makes_the_game_practice(page):
    assert "practice" in page.rig("23451").press("roll", "hint").words
    assert "hinted" not in page.press("no").record.extra
    assert list(advised(page.press("hint", "yes"))) == ["box-long_run"]
    assert page.reload().table["subtitle"] == "Practice"
    assert page.press("hint").panel is None
    result = finish_five_dice(page).table["result"]
    assert (result["standing"], result["unlocked"], page.table["best"]) == ("Practice: not ranked", [], "Best –")


def test_a_hint_says_why_and_lasts_for_one_throw(page):
    status = page.rig("33516").press("roll", "hint", "yes").table["status"]
    assert status["text"] == "Hold 3 3 · beats holding 5 by 1.1"
    assert status["detail"] == "It gets 9 or more in Threes more often: 54% against 4%."
    assert page.said[-1] == f"{status['text']}. {status['detail']}"
    assert advised(page.press("roll")) == {}


def test_a_hint_marks_dice_to_hold_and_to_release_and_one_tap_follows_it(page):
    page.rig("33516").press("roll", "die-1", "die-5", "hint", "yes")
    assert advised(page) == {"die-2": "keep", "die-5": "let go"}
    assert page.table["status"]["text"].startswith("Hold 3 3 · beats holding 3 6 by")
    roll, hint = page.controls["roll"], page.controls["hint"]
    assert (roll["tone"], roll["detail"], hint["tone"], hint["text"]) == ("plain", "3 dice", "primary", "Apply")
    page.press("hint")
    assert (replay(page.record).held, advised(page), page.controls["roll"]["tone"]) == ((1, 2), {}, "primary")
    assert "coach" not in page.press("hint").table["status"]


def test_a_hint_calls_a_zero_giving_up(page):
    page.rig(*["23466"] * 3).press("roll", "roll", "roll", "box-chance")
    status = page.rig(*["23566"] * 3).press("roll", "roll", "roll", "hint", "yes").table["status"]
    assert status["text"].startswith("Give up Ones")


def test_a_double_tap_on_hint_does_not_apply_it(page):
    page.rig("33516", "23451").press("roll", "hint", "yes", "roll")
    aimed_at = page.rev
    assert page.press("hint").tap("hint", rev=aimed_at).table["total"] == 0


def test_a_box_that_a_hint_scored_can_be_taken_back(page):
    assert page.rig("23451").press("roll", "hint", "yes", "hint").table["total"] == 40
    assert page.press("undo").table["total"] == 0


@pytest.mark.parametrize("file", [None, "bm90IGEgdGFibGU=", "?"])
def test_without_the_coach_the_game_stays_ranked(page, file):
    page.answers["coach-file"] = lambda effect: file
    assert page.press("roll", "hint", "yes").notice.startswith("The coach could not be loaded.")
    assert "hinted" not in page.record.extra


def test_a_hint_that_arrives_after_the_next_throw_is_dropped(page):
    page.delays["coach-file"] = 3000
    assert advised(page.press("roll", "hint", "yes", "roll").wait(10_000)) == {}
    assert "hinted" not in page.record.extra


def test_the_review_adds_up_and_lists_mistakes_by_cost_without_their_answers(page):
    finish_five_dice(page).press("review")
    par, luck, lost, total = (float(figure.replace("−", "-")) for figure, _ in page.blocks("figures")[0]["items"])
    assert (par, total) == (245.9, page.table["total"])
    assert par + luck + lost == pytest.approx(total)
    costs = [float(card["badge"].partition("−")[2]) for card in page.blocks("card")]
    assert costs == sorted(costs, reverse=True)
    assert sum(costs) == pytest.approx(-lost, abs=0.7)
    assert {label for moves in page.blocks("moves") for label, _, _ in moves["items"]} == {"Your move"}
    trail = page.blocks("chart")[0]["values"]
    assert (round(trail[0], 1), trail[-1]) == (par, total)
    accuracy = f"Accuracy {100 * (par + lost) / par:.0f}%"
    assert page.blocks("meter")[0]["label"] == accuracy
    assert accuracy in page.table["result"]["lines"]


def test_a_review_opens_from_the_history(page):
    from_result = finish_five_dice(page, GREAT_GAME).press("review").panel["blocks"]
    go(page.reload(), "history")
    row = next(name for name in page.controls if name.startswith("game-"))
    assert page.press(row).panel["blocks"] == from_result


def test_the_review_steps_through_every_decision_with_its_card_dice_and_reason(page):
    finish_five_dice(page, GREAT_GAME).press("review", "step-through")
    assert not page.can("step-back")
    for turn, faces in enumerate(GREAT_GAME):
        (position,), (card,) = page.blocks("position"), page.blocks("card")
        assert "".join(str(die["face"]) for die in position["dice"]) == faces
        assert [box["state"] == "filled" for box in position["boxes"]] == [box < turn for box in range(13)]
        assert card["title"] == f"Turn {turn + 1}, throw 1"
        assert page.blocks("text")[0]["text"].endswith(".")
        page.tap("step-on")
    assert not page.can("step-on")


def test_show_why_gives_the_better_move_with_its_dice_drawn(page):
    finish_five_dice(page, GREAT_GAME).press("review", "why-6")
    mine, (label, move, dice) = page.blocks("moves")[0]["items"]
    assert (mine, label, move, dice["faces"]) == (["Your move", "Score Threes", None], "Better", "Hold", [3, 3, 3])
    assert page.press("step-mistake").blocks("card")[0]["title"] == "Turn 4, throw 1"


def test_trying_again_hides_the_answer_until_the_move_is_made(page):
    finish_five_dice(page, GREAT_GAME).press("review", "retry-6")
    assert (page.blocks("card"), advised(page)) == ([], {})
    page.press("position-die-1", "position-die-2", "position-die-3", "drill-throw")
    assert page.blocks("card")[0]["badge"] == "Best move"
    assert page.press("drill-done").panel["title"] == "Review"


def test_playing_on_starts_from_that_position_as_practice(page):
    played = finish_five_dice(page, GREAT_GAME).record
    page.press("review", "retry-6", "drill-throw", "drill-play-on")
    assert page.record.moves == played.moves[:5]
    assert (replay(page.record).dice, page.table["subtitle"]) == ((3, 3, 3, 1, 2), "Practice")
    assert page.record.extra["seed"] != played.extra["seed"]
    assert finish_five_dice(page.reload()).table["result"]["standing"] == "Practice: not ranked"
    assert played.to_json() in page.stored("history/").values()


def test_playing_on_asks_before_it_drops_another_try(page):
    played = finish_five_dice(page, GREAT_GAME).record
    trying = page.press("review", "retry-6", "drill-throw", "drill-play-on", "roll").record
    page.press("menu", "five-dice", "review", "retry-6", "drill-throw", "drill-play-on")
    assert "will be lost: Practice" in page.words
    assert go(page.press("no"), "continue-retry").record == trying != played


def test_a_coached_game_ticks_a_best_move_and_corrects_any_other(page):
    everyday = page.press("roll").record
    go(page, "coached").rig("33516", "342")
    assert "tick" not in page.press("roll").table["status"]
    assert page.press("die-1", "die-2", "roll").table["status"]["tick"]
    assert page.said[-1] == "Best move."
    status = page.press("box-chance").table["status"]
    assert status["text"] == "With 2 3 3 3 4, holding 3 3 3 was better"
    assert status["detail"] == "It saves Chance for a worse turn, 100% of the time."
    assert page.reload().table["status"] == status
    assert finish_five_dice(page).table["result"]["standing"] == "Coached game: not ranked"
    assert page.table["result"]["lines"][0].endswith("was better")
    assert page.press("again").table["subtitle"] == "Coached game"
    assert go(page, "five-dice").record == everyday

"""Drills, and the habits in Progress."""

import json

import pytest

from dicecup.five_dice.drills import WAITS, position_of
from dicecup.five_dice.first_drills import FIRST_DRILLS
from tests.app.driver import Page
from tests.app.play import GREAT_GAME, export, finish_five_dice, go, import_file


def shown(page):
    return "".join(str(die["face"]) for die in page.blocks("position")[0]["dice"])


def drills(page):
    return go(page, "drills").wait(200)


def play_four_sixes_as_three_alike(page):
    """A game whose worst habit is to pass up the upper box."""
    for box in "three_alike", "four_alike":
        page.rig(*["66661"] * 3).press("roll", "roll", "roll", f"box-{box}")
    return finish_five_dice(page).press("again")


def test_a_newcomer_gets_the_first_drills_with_a_verdict_only_after_the_move(page):
    first, second, *_ = ("".join(map(str, position_of(drill).dice)) for drill in FIRST_DRILLS)
    assert (shown(drills(page)), page.blocks("card")) == (first, [])
    assert not any(control.get("advised") for control in page.controls.values())
    (card,) = page.press("position-box-ones").blocks("card")
    assert (card["title"], page.blocks("moves")[0]["items"][1][:2]) == ("Not this time", ["Better", "Score Sixes"])
    assert shown(page.press("drill-next")) == second


def test_a_missed_drill_comes_back_later_and_a_solved_one_does_not(page):
    missed = shown(drills(page))
    solved = shown(page.press("position-box-ones", "drill-next"))
    assert page.press("position-box-twos").blocks("card")[0]["title"] == "That’s it"
    assert shown(drills(page.reload())) not in (missed, solved)
    assert shown(drills(page.wait(WAITS[0]).reload())) == missed
    assert "You missed this one before." in page.words


def test_the_players_own_mistakes_come_before_a_newcomers(page):
    drills(finish_five_dice(page, GREAT_GAME))
    assert "From one of your games." in page.words
    assert shown(page) == "66666"  # as Three alike, with Five alike open


def test_a_double_tap_does_not_skip_the_verdict(page):
    drills(finish_five_dice(page, GREAT_GAME))
    aimed_at = page.rev
    assert page.press("drill-throw").tap("drill-next", rev=aimed_at).blocks("card")


def test_a_habits_drills_run_out_and_say_when_more_come(page):
    finish_five_dice(page, [f"2345{face}" for face in range(2, 6)] * 4)
    go(page, "progress").wait(200).press("drill-stopping")
    for _ in range(3 + 5):  # three of the player's own, and a newcomer's five
        boxes = [box for box in page.blocks("position")[0]["boxes"] if box["enabled"]]
        page.press(boxes[0]["id"], "drill-next")
    assert "That is all for now. One that you missed comes back in 10 min." in page.words


def test_the_answers_move_with_an_export(page):
    drills(page).press("position-box-ones")
    other = import_file(Page(), export(page))
    assert other.storage["drills"] == page.storage["drills"]


@pytest.mark.parametrize("missed", [7, [["no position", 0, 0]], [[next(iter(FIRST_DRILLS)), 0, 9]]])
def test_damaged_answers_are_set_aside_and_damaged_reviews_are_made_again(page, missed):
    go(finish_five_dice(page, GREAT_GAME), "progress").wait(200)
    reviews = page.storage["reviews"]
    page.storage |= {"drills": json.dumps({"format": 1, "missed": missed}), "reviews": reviews[:-9]}
    assert shown(drills(page.reload())) == "66666"
    assert (len(page.stored("aside/")), page.storage["reviews"]) == (1, reviews)


def test_progress_names_the_three_costliest_habits_with_a_trend_and_a_lesson(page):
    for _ in range(3):
        play_four_sixes_as_three_alike(page)
    go(page, "progress").wait(200)
    assert "The trend shows after six games." in page.words
    page.press("close")
    for _ in range(3):
        finish_five_dice(page, GREAT_GAME).press("again")
    cards = go(page, "progress").wait(200).blocks("card")
    costs = [float(card["badge"].removesuffix(" points a game")) for card in cards]
    assert len(cards) == 3
    assert costs == sorted(costs, reverse=True)
    assert any(card["blocks"][1]["blocks"][0]["text"].startswith("Falling") for card in cards)
    lost = page.blocks("chart")[0]["values"]
    assert len(lost) == 6
    assert min(lost[:3]) > max(lost[3:])


def test_progress_needs_no_coach_for_games_that_it_has_reviewed(page):
    before = go(finish_five_dice(page), "progress").wait(200).panel
    page.answers["coach-file"] = lambda effect: None
    assert go(page.reload(), "progress").panel == before

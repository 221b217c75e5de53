"""Hint, review and trying again."""

import pytest

from dicecup import replay
from tests.app.play import GREAT_GAME, finish_five_dice, go


def advised(page):
    return [name for name, control in page.controls.items() if control.get("advised")]


def test_the_first_hint_warns_that_it_makes_the_game_practice(page):
    assert "practice" in page.rig("23451").press("roll", "hint").words
    assert "hinted" not in page.press("no").record.extra
    assert advised(page.press("hint", "yes")) == ["box-long_run"]
    assert page.reload().table["subtitle"] == "Practice"
    assert page.press("hint").panel is None
    result = finish_five_dice(page).table["result"]
    assert (result["standing"], result["unlocked"], page.table["best"]) == ("Practice: not ranked", [], "Best –")


def test_a_hint_points_at_dice_gives_chances_and_costs_and_lasts_for_one_throw(page):
    page.rig("33516").press("roll", "hint", "yes")
    status = page.table["status"]
    assert advised(page) == ["die-1", "die-2"]
    assert status["text"].startswith("Hold 3 3: ") and "% of the time" in status["text"]
    assert status["detail"].count("costs") == 2
    assert page.said[-1] == f"{status['text']}. {status['detail']}."
    assert advised(page.press("die-1")) == ["die-1", "die-2"]
    assert advised(page.press("roll")) == []


@pytest.mark.parametrize("table", [None, "bm90IGEgdGFibGU=", "?"])
def test_without_the_coach_the_game_stays_ranked(page, table):
    page.answers["coach-file"] = lambda effect: table
    assert page.press("roll", "hint", "yes").notice.startswith("The coach could not be loaded.")
    assert "hinted" not in page.record.extra


def test_a_hint_that_arrives_after_the_next_throw_is_dropped(page):
    page.delays["coach-file"] = 3000
    assert advised(page.press("roll", "hint", "yes", "roll").wait(10_000)) == []
    assert "hinted" not in page.record.extra


def test_the_review_adds_up_and_puts_the_costliest_decisions_first(page):
    finish_five_dice(page).press("review")
    par, luck, lost, total = (float(figure.replace("−", "-")) for figure, _ in page.blocks("figures")[0]["items"])
    assert (par, total) == (245.9, page.table["total"])
    assert par + luck + lost == pytest.approx(total)
    costs = [float(card["badge"].partition("−")[2] or 0) for card in page.blocks("card")]
    assert len(costs) == 3 + 13
    assert costs[:3] == sorted(costs[3:], reverse=True)[:3]
    assert sum(costs[3:]) == pytest.approx(-lost, abs=0.7)
    trail = page.blocks("chart")[0]["values"]
    assert (round(trail[0], 1), trail[-1]) == (par, total)


def test_a_review_opens_from_the_history(page):
    from_result = finish_five_dice(page, GREAT_GAME).press("review").panel["blocks"]
    go(page.reload(), "history")
    assert page.press(page.blocks("menu")[0]["controls"][0]["id"]).panel["blocks"] == from_result


def test_trying_again_starts_from_that_position_as_practice(page):
    played = finish_five_dice(page, GREAT_GAME).record
    page.press("review", "every-6")
    assert page.record.moves == played.moves[:5]
    assert (replay(page.record).dice, page.table["subtitle"]) == ((3, 3, 3, 1, 2), "Practice")
    assert page.record.extra["seed"] != played.extra["seed"]
    assert finish_five_dice(page.reload()).table["result"]["standing"] == "Practice: not ranked"
    assert played.to_json() in page.stored("history/").values()


def test_trying_again_asks_before_it_drops_another_try(page):
    played = finish_five_dice(page, GREAT_GAME).record
    page.press("review", "every-6", "roll")
    trying = page.record
    page.press("menu", "five-dice", "review", "every-6")
    assert "will be lost: Practice" in page.words
    assert page.press("no", "close", "menu", "continue-retry").record == trying != played

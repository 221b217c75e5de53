import json
from random import Random

import pytest

from dicecup import replay
from tests.app.driver import Page
from tests.app.play import go
from tests.app.yatzy.pads import enter, fill_all_but, scorepad, totals, values


def test_a_score_is_the_box_and_one_of_its_values_and_only_that_is_stored(page):
    scorepad(page, "Ann", "Bo").press("box-fours")
    assert (page.panel["title"], values(page)) == ("Ann · Fours", ["0", "4", "8", "12", "16", "20"])
    assert enter(page.press("points-12"), full_house=25).reload().record.moves == (
        "enter fours 12",
        "enter full_house 25",
    )
    assert (totals(page), page.can("box-fours"), page.table["awake"]) == ([12, 25], False, True)
    assert "seed" not in page.record.extra


def test_a_second_tap_on_a_value_writes_nothing_for_the_next_player(page):
    revision = scorepad(page, "Ann", "Bo").press("box-ones").rev
    assert page.tap("points-3", rev=revision).tap("points-3", rev=revision).record.moves == ("enter ones 3",)


def test_each_card_offers_its_own_values(page):
    assert values(scorepad(page, "Ann", card="nordic").press("box-short_run")) == ["0", "15"]
    assert values(page.press("close", "box-one_pair")) == ["0", "2", "4", "6", "8", "10", "12"]


@pytest.mark.parametrize(("card", "bonus"), [("classic", 35), ("nordic", 50)])
def test_it_adds_the_bonus(page, card, bonus):
    assert totals(enter(scorepad(page, "Ann", card=card), sixes=30, fives=25)) == [55]
    assert totals(enter(page, fours=8)) == [63 + bonus]


def test_the_extra_100_is_offered_once_the_yatzy_box_holds_50(page):
    assert "points-40-extra" not in scorepad(page, "Ann").press("box-long_run").controls
    enter(page.press("close"), five_alike=50).press("box-fours", "points-20-extra")
    assert totals(page.press("box-long_run", "points-40-extra")) == [50 + 120 + 140]


def test_a_correction_keeps_later_scores_and_redo_and_undo_takes_it_back(page):
    enter(scorepad(page, "Ann", "Bo"), fours=12, ones=3, chance=20).press("undo", "score-0-fours")
    assert page.controls["points-12"]["current"]
    assert totals(page.press("points-16").reload().press("redo")) == [36, 3]
    assert totals(page.press("undo", "undo")) == [12, 3]


def test_a_score_in_the_wrong_box_moves_to_a_free_one(page):
    enter(scorepad(page, "Ann"), fours=12, ones=3, twos=4).press("undo", "score-0-fours")
    assert not {"ones", "twos"} & dict(page.controls["right-box"]["options"]).keys()
    assert page.press("right-box", value="sixes").press("points-12").record.moves == ("enter sixes 12", "enter ones 3")


def test_extras_go_with_the_50_that_earned_them_and_the_sheet_says_so(page):
    enter(scorepad(page, "Ann"), five_alike=50).press("box-fours", "points-20-extra", "score-0-five_alike")
    assert "extra points go too" in page.words
    assert totals(page.press("points-0")) == [20]
    assert totals(page.press("undo")) == [170]


def test_the_result_can_be_corrected_and_counts_for_no_best(page):
    fill_all_but(scorepad(page, "Ann", "Bo"), "chance")
    enter(enter(page, chance=20), chance=19).wait(1000)
    assert (page.table["result"]["headline"], "review" in page.controls) == ("Ann wins", False)
    page.press("scorepad", "score-1-chance", "points-29", "close")
    assert (page.table["result"]["headline"], page.table["finale"]["wins"]["label"]) == ("Bo wins", "Bo: 1 win")
    [row] = go(page, "history").blocks("menu")[0]["controls"]
    assert (row["label"], row["value"]) == ("Scorepad · Classic", "29")
    assert [column["total"] for column in page.press(row["id"]).blocks("all-cards")[0]["columns"]] == [20, 29]
    assert "Your best at Yatzy" not in go(page, "progress").words
    assert (page.press("close", "again").table["screen"], totals(page)) == ("scorepad", [0, 0])


def test_starting_one_costs_no_game_in_progress(page):
    go(page.press("roll"), "yatzy").press("start", "roll")
    before = page.stored("table/")
    enter(scorepad(page, "Ann", "Bo"), ones=3)
    assert before.items() < page.stored("table/").items()
    go(page, "five-dice")
    assert totals(go(page, "continue-yatzy-real")) == [3, 0]


def test_a_second_scorepad_asks_before_it_replaces_the_first(page):
    go(enter(scorepad(page, "Ann", "Bo"), ones=3), "real", "start")
    assert "Yatzy scorepad, Turn 1/13" in page.words
    assert totals(page.press("no", "close")) == [3, 0]
    assert totals(go(page, "real", "start", "yes")) == [0, 0]


def test_it_takes_the_names_just_typed_in_the_setup_and_seats_no_computer():
    page = (
        Page(link="yatzy").press("add-player", "card-nordic").press("name-0", value="Ann").press("name-2", value="Cy")
    )
    assert [each["control"]["id"] for each in page.press("setup-scorepad").blocks("select")] == ["first"]
    assert (page.press("start").record.players, replay(page.record).card.name) == (("Ann", "Cy"), "nordic")
    assert json.loads(page.storage["yatzy-setup"])["seats"] == ["person", "steady", "person"]


def test_the_status_says_whose_turn_it_is_and_what_just_happened(page):
    def status():
        return page.table["status"]["text"], page.table["status"]["detail"]

    enter(scorepad(page, "Ann", "Bo"), ones=3, twos=8)
    assert status() == ("Ann’s turn", "Bo: 8 points in Twos")
    page.press("undo")
    assert status() == ("Bo’s turn", "Taken back: Twos.")


@pytest.mark.parametrize("seed", range(3))
def test_undo_and_redo_retrace_any_mix_of_scores_and_corrections(page, seed):
    def tap_any(*kinds):
        page.press(random.choice([name for name in page.controls if name.startswith(kinds) and page.can(name)]))

    random, seen = Random(seed), [enter(scorepad(page, "Ann", "Bo"), five_alike=50).record.moves]
    for _ in range(20):
        tap_any("box-", "score-")
        if "right-box" in page.controls and random.random() < 0.5:
            page.press("right-box", value=random.choice(page.controls["right-box"]["options"])[0])
        tap_any("points-")
        if page.record.moves != seen[-1]:
            seen.append(page.record.moves)
    assert [page.press("undo").record.moves for _ in seen[1:]] == seen[-2::-1]
    page.reload()
    assert [page.press("redo").record.moves for _ in seen[1:]] == seen[1:]

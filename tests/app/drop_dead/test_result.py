import pytest

from tests.app.drop_dead.games import finished
from tests.app.play import finish_drop_dead, go, set_up

HOUR = 3_600_000
FOUR = ("Ann", "Bo", "Cy", "Di")


def podium(page):
    return [(step["place"], step["names"]) for step in page.table["finale"]["podium"]]


@pytest.mark.parametrize(
    ("turns", "rules", "steps"),
    [
        ([5, 30, 12], {"rounds": 1}, [(1, "Bo"), (2, "Cy"), (3, "Ann")]),
        ([12, 30, 12], {"rounds": 1}, [(1, "Bo"), (2, "Ann and Cy")]),
        ([30, 5, 7, 30, 9], {"rounds": 1}, [(1, "Ann"), (2, "Di"), (3, "Cy")]),
        ([5, 30, 12], {"rounds": 1, "teams": True}, [(1, "Bo and Di"), (2, "Ann and Cy")]),
        ([1, 2, 3, 4, 50, 60, 70, 90], {"knockout": "lowest"}, [(1, "Cy"), (2, "Di"), (3, "Bo")]),
    ],
    ids=["by total", "level", "after a tie-break", "teams", "by who stayed in longest"],
)
def test_the_podium(turns, rules, steps):
    assert podium(finished(turns, FOUR, **rules)) == steps


@pytest.mark.parametrize(
    ("turns", "story"),
    [
        ([5, 30, 0, 4, 40], ["A comeback from 29 points behind in round 2", "Best turn: Ann, 40 in round 3"]),
        ([20, 5, 0, 4, 3], ["In the lead after every round", "Best turn: Ann, 20 in round 1"]),
        ([5, 9, 8, 0, 3], ["Best turn: Bo, 9 in round 1"]),
    ],
)
def test_the_story_tells_only_what_happened(turns, story):
    assert finished(turns, ("Ann", "Bo"), rounds=3).table["result"]["lines"] == story


def test_the_chart_has_each_total_after_each_round_that_was_played():
    race = finished([9, 1, 5, 3], knockout="lowest").table["finale"]["race"]
    lines = {line["emblem"]["picture"]: line["totals"] for line in race["lines"]}
    assert (race["rounds"], lines) == (2, {"cat": [0, 9, 12], "fish": [0, 1], "heart": [0, 5, 5]})


def test_the_evenings_wins_add_up_by_name_until_a_long_break():
    def play(before, turns, players, hours_later):
        return finished(turns, players, rounds=1, storage=before.storage, now=before.now + int(hours_later * HOUR))

    def wins(page):
        return page.table["finale"]["wins"]["label"]

    page = finished([9, 1], rounds=1)
    assert wins(page) == "Ann: 1 win"
    for _ in range(6):
        page = play(page, [9, 1], ("Bo", "Cy", "Ann"), 0.5)
    page = play(page, [1, 9], ("Bo", "Ann", "Cy"), 0.5)
    assert wins(page) == wins(page.reload()) == "Bo: 6 wins, Ann: 2 wins"
    assert wins(play(page, [1, 9], ("Ann", "Cy", "Bo"), 20)) == "Cy: 1 win"


def test_an_achievement_stands_under_the_player_who_earned_it():
    page = finished([61, 50, 0, 0, 50], rounds=2)
    assert page.table["result"]["headline"] == "Bo wins"
    assert [seat["earned"] for seat in page.table["seats"]] == [["Charmed life"], [], []]
    assert page.table["result"]["unlocked"] == []


def test_progress_shows_how_near_a_persons_best_turn_came_to_a_long_one():
    page = finished([55, 42], bots=["sharp", None, None], rounds=1)
    badges = [badge for block in go(page, "progress").blocks("badges") for badge in block["items"]]
    assert [badge["progress"] for badge in badges if badge["id"] == "long-turn"] == ["42 of 60"]


def test_the_next_day_brings_the_setup_and_the_game_stays_in_history(page):
    finish_drop_dead(set_up(page, name_0="Ann").press("start"))
    assert "result" in page.wait(HOUR).reload().table
    assert page.wait(24 * HOUR).reload().can("start")
    assert page.controls["name-0"]["typed"] == "Ann"
    assert len(page.stored("history/")) == 1


def test_the_standings_end_by_place_and_with_each_teams_total():
    six = (*FOUR, "Ed", "Flo")
    places = finished([5, 30, 12, 12, 9], six, rounds=1).table["finale"]["places"]
    assert [(each["place"], *each["seats"]) for each in places] == list(zip("122456", [1, 2, 3, 4, 0, 5], strict=True))
    places = finished([5, 30, 12, 12, 9], six, rounds=1, teams=True).table["finale"]["places"]
    assert [each["team"] for each in places] == [["Team B", "39"], ["Team A", "17"], ["Team C", "12"]]


def test_the_evenings_wins_know_a_name_however_it_is_typed():
    first = finished([9], ("Cy", "Bo"), rounds=1)
    second = finished([9], ("cy", "Bo"), rounds=1, storage=first.storage, now=first.now + HOUR)
    assert second.table["finale"]["wins"]["label"] == "cy: 2 wins"


def test_a_game_without_choices_offers_no_review_and_opens_from_history_as_its_scorepad():
    page = finished([9, 1], rounds=1)
    assert "review" not in page.controls
    [row] = go(page, "history").blocks("menu")[0]["controls"]
    assert page.press(row["id"]).panel["title"] == "Scorepad"
    assert "Luck" not in page.words

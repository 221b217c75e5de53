import re

from dicecup.cards.card import CARDS
from tests.app.driver import NOON, Page
from tests.app.play import go
from tests.app.yatzy.games import rounds, stored, turns

HOUR = 3_600_000


def finished(last_throws, players=("Ann", "Bo"), card="simple", before=None, **how):
    """All are level until the last box, Chance, which these throws fill."""
    earlier = rounds(card, CARDS[card].turns - 1, len(players))
    *others, last = last_throws
    now = before.now + HOUR if before else NOON
    moves = earlier + turns(*(f"chance {faces}" for faces in others))
    game = stored(moves, players, card, id=f"{now:032x}", started_at=now, **how)
    page = Page((before.storage if before else {}) | game, now=now)
    return page.rig(last).press("roll", "box-chance").wait(3000)


def test_the_result_has_the_podium_the_race_and_the_evenings_wins():
    page = finished(["11112", "66665", "33334"], ("Ann", "Bo", "Cy"))
    finale = page.table["finale"]
    assert page.table["result"]["headline"] == "Bo wins"
    assert [step["names"] for step in finale["podium"]] == ["Bo", "Cy", "Ann"]
    assert [line["totals"][-1] - line["totals"][-2] for line in finale["race"]["lines"]] == [6, 16, 29]
    assert {len(line["totals"]) for line in finale["race"]["lines"]} == {14}
    assert finished(["66665", "11112"], ("Bo", "Ann"), before=page).table["finale"]["wins"]["label"] == "Bo: 2 wins"


def test_equal_totals_share_the_win_and_one_player_beats_nobody():
    assert finished(["12346", "12346"]).table["result"]["headline"] == "Ann and Bo win"
    alone = finished(["12346"], ("Ann",))
    assert alone.table["result"]["headline"] == f"Ann scores {alone.table['seats'][0]['total']}"
    assert alone.table["finale"]["wins"] is None


def test_each_persons_luck_and_choices_lead_from_par_to_their_total():
    computer, ann = finished(["11112", "66665"], ("Computer", "Ann"), bots=["novice", None]).table["seats"]
    luck, choices = (int(figure.replace("−", "-")) for figure in re.findall("[+−][0-9]+", ann["note"]))
    assert (246 + luck + choices, choices < -50, "note" in computer) == (ann["total"], True, False)


def test_without_the_coachs_file_the_result_judges_nobody():
    page = finished(["11112", "66665"])
    page.answers["coach-file"] = lambda effect: None
    assert [seat.get("note") for seat in page.reload().wait(3000).table["seats"]] == [None, None]


def test_a_best_and_an_achievement_stand_under_whoever_earned_them():
    page = finished(["11112", "66665"], ("Computer", "Ann"), bots=["sharp", None])
    assert [seat["earned"] for seat in page.table["seats"]] == [[], ["A new best!", "Sharper"]]


def test_history_and_progress_keep_bests_by_card_and_the_record_against_each_computer():
    won = finished(["11112", "66665"], ("Computer", "Ann"), bots=["novice", None])
    best = won.table["seats"][1]["total"]
    page = finished(["66665", "11112"], ("Computer", "Ann"), "classic", before=won, bots=["sharp", None])
    rows = go(page, "history").blocks("menu")[0]["controls"]
    assert [row["label"] for row in rows] == ["Yatzy · Classic", "Yatzy · Simple"]
    assert rows[0]["detail"].endswith(f"Computer wins · You scored {best - 23} points")
    assert page.press(rows[0]["id"]).panel["title"] == "Review"
    go(page, "progress")
    assert page.blocks("figures")[-1]["items"] == [[str(best - 23), "Classic"], ["–", "Nordic"], [str(best), "Simple"]]
    against = [["Novice bot", "1", "0", "0"], ["Steady bot", "0", "0", "0"], ["Sharp bot", "0", "1", "0"]]
    assert page.blocks("grid")[-1]["rows"] == against


def test_an_achievement_of_the_whole_table_is_named_once():
    page = finished(["11112", "66665", "33334", "12346"], ("Ann", "Bo", "Cy", "Di"))
    assert page.table["result"]["unlocked"] == ["Game night"]
    assert [seat["earned"] for seat in page.table["seats"]] == [[], ["A new best!"], [], []]

from tests.app.drop_dead.games import pad, resumed


def test_partners_stand_side_by_side_over_their_teams_total():
    page = resumed([1, 2, 30, 40, 5], ("Ann", "Bo", "Cy", "Di"), teams=True).press("scorepad")
    [block] = page.blocks("scorepad")
    assert [player["name"] for player in block["players"]] == ["Ann", "Cy", "Bo", "Di"]
    assert pad(page) == [["1", "1", "30", "2", "40"], ["2", "5", "", "", ""], ["Total", "6", "30", "2", "40"]]
    assert block["teams"] == [["Team A", "36"], ["Team B", "42"]]


def test_only_a_turn_thrown_with_real_dice_can_be_corrected():
    assert not resumed([7, 8]).press("scorepad").can("turn-0")


def test_an_earlier_turn_is_corrected_without_retyping_what_followed():
    page = resumed([7, 8, 9], mode="real").press("dead-2", "face-6", "scorepad", "turn-1")
    assert "Bo scored 8 in round 1." in page.words
    assert not page.press("right-total", value="1x").can("correct")
    assert pad(page.press("right-total", value="18").press("correct"))[-1] == ["Total", "7", "18", "9"]
    assert page.table["awake"]
    assert page.reload().record.moves == ("turn 7", "turn 18", "turn 9", "dead 2")
    assert page.table["dice"][0]["face"] == 6


def test_a_correction_that_ends_the_game_sooner_says_what_will_be_lost():
    page = resumed([7, 8, 9, 1, 2], mode="real", target=50).press("scorepad", "turn-1").press("right-total", value="80")
    assert "the last 2 turns entered will be lost" in page.words
    assert page.press("correct", "close").table["result"]["headline"] == "Bo wins"

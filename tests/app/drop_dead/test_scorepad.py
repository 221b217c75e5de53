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
    assert "2 later turns no longer count" in page.words
    assert page.press("correct", "close").table["result"]["headline"] == "Bo wins"


def correct(page, turn, points):
    return page.press("scorepad", f"turn-{turn}").press("right-total", value=points).press("correct", "close")


def points(page):
    return [int(move.removeprefix("turn ")) for move in page.record.moves]


def test_a_correction_takes_a_number_as_it_is_written_locally():
    assert points(correct(resumed([7, 8], mode="real", target=5000), 0, "1.200")) == [1200, 8]


def test_a_correction_keeps_what_redo_would_put_back():
    page = correct(resumed([10, 20, 30, 40, 50], mode="real").press("undo", "undo", "undo"), 0, "11").reload()
    assert points(page.press("redo", "redo", "redo")) == [11, 20, 30, 40, 50]


def test_undo_and_redo_pass_through_a_correction_in_the_order_that_things_were_done():
    page = correct(resumed([10, 20], mode="real"), 0, "11").press("entry", "digit-3", "roll").reload()
    assert [points(page.press("undo").reload()) for _ in range(3)] == [[11, 20], [10, 20], [10]]
    assert [points(page.press("redo").reload()) for _ in range(3)] == [[10, 20], [11, 20], [11, 20, 3]]


def test_a_correction_made_again_keeps_the_turns_that_followed_the_first():
    page = correct(resumed([10, 20, 30], mode="real").press("undo"), 0, "11").press("undo")
    assert page.table["status"]["text"] == "Taken back: the correction."
    assert points(correct(page, 0, "12").press("redo")) == [12, 20, 30]


def test_undo_brings_back_the_throws_and_turns_that_a_correction_cost():
    page = resumed([7, 8, 9, 1], mode="real", target=50).press("dead-2")
    before = page.record.moves
    assert "result" in correct(page, 1, "80").wait(1000).table
    assert (page.press("undo").record.moves, page.stored("history/")) == (before, {})


def test_a_correction_counts_a_turn_that_is_only_typed_among_those_that_go():
    page = resumed([7, 8, 9], mode="real", target=50).press("face-6", "scorepad", "turn-1")
    assert "1 later turn no longer counts" in page.press("right-total", value="80").words

"""What replay, advise and review say of Drop Dead."""

import pytest

from dicecup.cli.reports import percent


def test_replay_shows_the_table(run):
    data, text = run("replay", "roll 15264", "roll 341", "bank", rounds=1, banking="stake")
    assert data == {"finished": False, "totals": [8, 0], "to_move": 1, "out": [], "winners": []}
    assert text[1:] == ["Ann 8", "Bo 0 to move"]


def test_advise_on_drop_dead(run):
    data, _ = run("advise", rounds=1)
    assert data == {"expected_turn": pytest.approx(16.064662), "win_chance": pytest.approx([0.5, 0.5]), "best": "roll"}
    data, text = run("advise", "roll 22551", "roll 6", "roll 1", banking="stake")
    assert (data["best"], data["expected_turn"]) == ("bank", 7)
    assert "bank" in text[1]
    data, text = run("advise", "roll 22222", "roll 11111", "roll 22222", rounds=1)
    assert data["win_chance"] == [0, 1]
    assert text[-2:] == ["Ann 0 0%", "Bo 5 100%"]


def test_review_of_drop_dead_gives_each_seats_luck(run):
    data, text = run("review", "roll 22222", "roll 66666", "roll 55555", rounds=1)
    assert data == {"luck": pytest.approx([-16.064662, 30 - 16.064662])}
    assert text[1:] == ["Ann -16.06", "Bo +13.94"]


def test_only_certainties_are_shown_as_certain():
    assert list(map(percent, (0, 0.001, 5 / 9, 0.999, 1))) == ["0%", "<1%", "56%", ">99%", "100%"]


def test_advise_says_what_the_hint_says_in_a_last_turn(run):
    data, text = run("advise", "roll 13466", "bank", "roll 14446", "roll 22251", rounds=1, banking="stake")
    assert (data["best"], text[1]) == ("roll", "Best: roll. Banking now loses the game.")
    assert data["win_chance"] == pytest.approx([0.4, 0.6], abs=0.01)
    data, _ = run("advise", "roll 22222", "roll 14446", rounds=1, banking="stake")
    assert (data["best"], data["win_chance"]) == ("bank", [0, 1])


def test_review_grades_banking(run):
    data, text = run("review", "roll 22221", "roll 6", "roll 6", "roll 5", banking="stake")
    assert [(each["move"], each["played"], each["best"], each["grade"]) for each in data["decisions"]] == [
        (3, "roll", "roll", "best"),
        (4, "roll", "bank", "slip"),
    ]
    assert text[-1] == "4 Ann 12 1 roll 1.67 slip Another throw is not worth the risk."

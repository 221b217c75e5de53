"""What replay, advise and review say of Yatzy."""

import json

import pytest

from dicecup.cli import main
from tests.yatzy.games import computers_game, played, to_the_last_turn


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, game):
        path = tmp_path / "game.json"
        path.write_text(game.record.to_json())
        assert main([command, str(path), "--json"]) == 0
        data = json.loads(capsys.readouterr().out)
        assert main([command, str(path)]) == 0
        return data, [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]

    return run


def test_replay_shows_the_cards_side_by_side(run):
    moves = ["roll 66666", "score five_alike", "roll 12345", "score long_run", "roll 44444", "score fours"]
    data, text = run("replay", played(*moves, players=["Ann", "Bo"]))
    assert data == {
        "finished": False,
        "cards": [
            {"boxes": {"fours": 20, "five_alike": 50}, "bonus": 0, "extra": 100, "total": 170},
            {"boxes": {"long_run": 40}, "bonus": 0, "extra": 0, "total": 40},
        ],
        "totals": [170, 40],
        "to_move": 1,
        "winners": [],
    }
    assert {"Yatzy, classic card, turn 2 of 13", "Ann Bo", "Large straight 40", "Total 170 40"} <= set(text)


def test_advise_lists_only_the_boxes_that_a_joker_may_go_into(run):
    data, _ = run("advise", played("roll 66666", "score five_alike", *["roll 44444"] * 3))
    assert [choice.keys() for choice in data["choices"]] == [{"score", "expected", "bonus_chance"}]
    assert (data["choices"][0]["score"], data["choices"][0]["expected"]) == ("fours", data["expected"])


def test_advise_orders_a_deciding_turn_by_the_chance_of_winning(run):
    game = to_the_last_turn("three_alike")
    game.play("roll 33334")
    data, text = run("advise", game)
    chances = [choice["win_chance"] for choice in data["choices"]]
    assert (data["choices"][0]["score"], chances[0], chances) == ("three_alike", 1, sorted(chances, reverse=True))
    assert text[3].startswith("Best: score Three of a kind, rather than hold")


def test_review_has_each_seat(run):
    game = computers_game(["novice", "sharp"], 1, "nordic")
    data, _ = run("review", game)
    assert [seat["total"] for seat in data["seats"]] == list(game.state.totals)
    for seat in data["seats"]:
        assert seat["par"] + seat["luck"] - seat["lost"] == pytest.approx(seat["total"])
    assert run("advise", game)[0]["choices"] == []


def test_a_scorepad_has_no_accuracy(run):
    data, text = run("review", played("enter chance 5"))
    assert [data["seats"][0][key] for key in ("accuracy", "lost", "decisions")] == [None, 0, []]
    assert "Turns not judged, since their throws were not entered: 1." in text

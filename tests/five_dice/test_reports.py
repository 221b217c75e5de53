"""What replay, advise and review say of Five Dice."""

import pytest

from tests.cli.conftest import run
from tests.five_dice.games import careless_game

__all__ = ["run"]  # the fixture


def test_replay_shows_the_card(run):
    data, text = run("replay", "Roll 3, 3, 3, 1, 1", "score full house")
    assert data == {"finished": False, "boxes": {"full_house": 25}, "bonus": 0, "total": 25}
    assert {"Five Dice, turn 2 of 13", "Full house 25", "Ones", "Total 25"} <= set(text)


def test_advise_lists_keeps_and_boxes_best_first(run):
    data, text = run("advise", "roll 33516")
    assert data["choices"][0] == {"keep": [3, 3], "expected": data["expected"], "bonus_chance": data["bonus_chance"]}
    assert data["expected"] == pytest.approx(243.31, abs=0.005)
    assert len(data["choices"]) == 23 + 13
    assert text[2].startswith("Best: hold 3 3, rather than hold 5. It gets 9 or more in Threes more often")
    assert text[4] == "hold 3 3 243.31 best 68%"


def test_advise_offers_only_boxes_after_the_third_throw(run):
    data, text = run("advise", *["roll 12345"] * 3)
    assert all(choice.keys() == {"score", "expected", "bonus_chance"} for choice in data["choices"])
    assert text[4].startswith("score Long run")


def test_advise_has_no_choices_between_turns_or_at_the_end(run):
    assert run("advise")[0] == {"expected": 245.871, "bonus_chance": pytest.approx(0.6898, abs=0.0025), "choices": []}
    total = run("replay", *careless_game(1))[0]["total"]
    assert run("advise", *careless_game(1)) == (
        {"expected": total, "bonus_chance": 0, "choices": []},
        [f"Five Dice, finished with {total}"],
    )


def test_review_spells_decisions_as_record_moves(run):
    data, text = run("review", "roll 33516", "hold 2", "roll 3342", "score threes")
    assert [(each["move"], each["played"], each["best"]) for each in data["decisions"]] == [
        (2, "hold 2", "hold 12"),
        (4, "score threes", "hold 123"),
    ]
    assert [each["habit"] for each in data["decisions"]] == ["wrong_dice", "stopping"]
    assert data["accuracy"] == 98
    assert text[-2:] == [
        "4 1 3 3 3 4 2 score Threes hold 3 3 3 4.08 mistake"
        " The throw risks nothing, and gets 12 or more in Threes 31% of the time.",
        "2 1 3 3 5 1 6 hold 3 hold 3 3 1.37 slip It gets 9 or more in Threes more often: 54% against 21%.",
    ]


def test_review_names_the_players_own_dice_when_they_were_best(run):
    (decision,) = run("review", "roll 23455", "hold 1235", "roll 6")[0]["decisions"]
    assert (decision["played"], decision["best"], decision["lost"]) == ("hold 1235", "hold 1235", 0)


def test_review_adds_up_to_the_total(run):
    data, text = run("review", *careless_game(1))
    assert data["total"] == run("replay", *careless_game(1))[0]["total"]
    assert data["par"] + data["luck"] - data["lost"] == pytest.approx(data["total"], abs=1e-9)
    assert any("of perfectly played games" in line for line in text)

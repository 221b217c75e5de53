import json

from tests.app.play import go, import_file


def review_of(page, moves, **options):
    record = {"format": 1, "game": "drop-dead", "players": ["Ann", "Bo"], "options": options, "moves": moves}
    go(import_file(page, json.dumps(record)), "history")
    return page.press(page.blocks("menu")[0]["controls"][0]["id"])


def test_banking_choices_are_graded_with_the_worst_first(page):
    ann = ["roll 22221", "roll 6", "roll 6", "roll 6", "bank"]
    review_of(page, [*ann, "roll 11111", "bank"], rounds=1, banking="stake")
    assert page.blocks("grid")[1]["rows"] == [["Ann", "2 of 3", "1.7"], ["Bo", "0 of 1", "0.0"]]
    worst, other = page.blocks("card")
    assert (worst["title"], worst["badge"]) == ("Bo, Round 1/1", "Blunder")
    assert [line["text"] for line in worst["blocks"]] == [
        "Banked 5 with 5 dice left.",
        "That lost the game for certain. Rolling on still had a chance.",
    ]
    assert other["blocks"][0]["text"] == "Risked 12 on 1 die."


def test_nothing_is_said_of_choices_where_there_were_none(page):
    words = review_of(page, ["roll 11111", "dead 5", "turn 0"], rounds=1).words.lower()
    assert "ann wins" in words
    assert "choice" not in words
    assert "bank" not in words

"""Yatzy at one table: turns, cards, jokers and computers."""

import pytest

from dicecup.cards.card import CARDS
from tests.app.driver import Page
from tests.app.yatzy.games import rounds, table, turns


def status(page):
    return page.table["status"]["text"], page.table["status"].get("detail")


def totals(page):
    return [seat["total"] for seat in page.table["seats"]]


def open_to(page):
    """The boxes that can be pressed, and their points."""
    return {box["id"][4:]: box["points"] for box in page.table["boxes"] if box["enabled"]}


def row(block, name):
    return next(row["cells"] for row in block["rows"] if row["id"] == name)


def milliseconds_until_roll(page):
    began = page.now
    while not page.can("roll"):
        assert page.wait(50).now - began < 20_000
    return page.now - began


def test_the_setup_opens_ready_and_a_game_against_a_computer_ends_on_the_podium():
    page = Page(link="yatzy").press("start")
    for _ in range(13):
        page.press("roll")
        page.press(f"box-{next(iter(open_to(page)))}").wait(6000)
    assert page.table["result"]["winner"]
    assert len(page.stored("history/")) == 1


def test_each_card_has_its_own_boxes_under_the_names_that_its_players_know():
    lower = {card: [box["text"] for box in table(card=card).table["boxes"][6:]] for card in CARDS}
    alike, straights = ["Three of a kind", "Four of a kind"], ["Small straight", "Large straight"]
    assert lower["classic"] == lower["simple"] == [*alike, "Full house", *straights, "Yatzy", "Chance"]
    assert lower["nordic"] == ["One pair", "Two pairs", *alike, *straights, "Full house", "Chance", "Yatzy"]


def test_the_nordic_card_scores_and_explains_itself():
    page = table("roll 33355", card="nordic")
    assert (page.table["title"], page.table["bonus"]["value"]) == ("Turn 1/15", "50")
    assert open_to(page).items() >= {"one_pair": 10, "two_pairs": 16, "three_alike": 9, "full_house": 19}.items()
    assert status(page.press("ask", value="box-long_run")) == ("Large straight: Exactly 2 3 4 5 6", "Scores 20 points.")
    assert status(page.press("ask", value="box-full_house"))[1] == "Scores the sum of all five dice."


def test_a_scored_card_stays_in_front_and_then_the_next_person_is_called():
    page = table("roll 33355").press("box-full_house")
    assert page.said[-1] == "Ann: 25 points in Full house. Total 25. Bo’s turn."
    assert (page.table["in_front"], totals(page), page.can("roll")) == (0, [25, 0], False)
    assert [die["face"] for die in page.table["dice"]] == [3, 3, 3, 5, 5]
    assert page.controls["box-full_house"]["current"]
    assert (page.wait(1200).table["call"], page.table["in_front"], page.can("roll")) == ("Bo’s turn", 1, False)
    assert (page.wait(600).table["call"], page.can("roll")) == ("", True)
    assert status(page) == ("Bo’s turn", "Ann: 25 points in Full house")
    assert page.controls["box-full_house"]["points"] is None


def test_one_player_alone_hands_over_to_nobody():
    page = table("roll 33355", players=["Ann"]).press("box-full_house")
    assert page.can("roll")
    assert status(page) == ("Full house: 25 points", None)


@pytest.mark.parametrize("after", [0, 1300, 5000])
def test_a_box_can_be_taken_back_until_the_next_throw(after):
    page = table("roll 33355").press("box-threes").wait(after).press("undo").wait(5000)
    assert (page.table["in_front"], page.table["call"], page.record.moves) == (0, "", ("roll 33355",))
    assert not page.press("box-full_house").wait(5000).press("roll").can("undo")


def test_a_hasty_zero_holds_the_computer_back_and_its_own_boxes_cannot_be_undone():
    page = table("roll 33355", bots=[None, "novice"]).press("box-five_alike").wait(2900)
    assert status(page)[1] == "You had 2 throws left. Undo takes it back."
    assert page.can("undo")
    milliseconds_until_roll(page)
    assert not page.can("undo")
    assert "Undo" not in page.table["status"]["detail"]


def test_all_cards_show_every_box_the_bonus_and_the_extra():
    played = turns("five_alike 44444", "ones 11234", "fours 44444", "twos 22134")
    [cards] = table(*played).press("all-cards").blocks("all-cards")
    assert [(each["name"], each["total"], each["playing"]) for each in cards["columns"]] == [
        ("Ann", 170, True),
        ("Bo", 6, False),
    ]
    assert [row(cards, name) for name in ("box-fours", "bonus", "extra")] == [[20, ""], ["20/63", "6/63"], [100, ""]]


def test_the_rail_keeps_the_one_persons_total_while_a_computer_plays():
    page = table("roll 33355", bots=[None, "steady"]).press("box-full_house").wait(1500)
    assert (page.table["in_front"], page.table["total"]) == (1, 25)


_LOWER = ["three_alike", "four_alike", "full_house", "short_run", "long_run", "chance"]


@pytest.mark.parametrize(
    ("filled", "allowed", "words"),
    [
        ([], {"fours": 20}, ("Joker: it must go into Fours", "The box of its face comes first.")),
        (
            ["fours"],
            dict(zip(_LOWER, [20, 20, 25, 30, 40, 20], strict=True)),
            ("Joker: it fits any lower box", "Fours is already filled."),
        ),
        (
            ["fours", *_LOWER],
            dict.fromkeys(["ones", "twos", "threes", "fives", "sixes"], 0),
            ("Joker: choose a box for a zero", "Fours and the lower boxes are filled."),
        ),
    ],
)
def test_a_joker_says_where_it_may_go_and_why(filled, allowed, words):
    played = turns("five_alike 12246", *(f"{box} 12246" for box in filled))
    page = table(*played, players=["Ann"]).rig("44444").press("roll")
    assert (open_to(page), status(page)) == (allowed, words)
    assert f"{words[0]}. {words[1]}" in page.said[-1]
    assert status(page.press("ask", value="box-ones")) == words


def test_the_extra_100_is_promised_cheered_and_written_beside_the_yatzy():
    page = table(*turns("five_alike 66666"), "roll 44444", players=["Ann"])
    assert status(page)[1].endswith("It earns 100 extra.")
    assert page.press("box-fours").table["total"] == 170
    assert {"type": "moment", "name": "bonus", "text": "Extra +100"} in page.cues
    assert page.controls["box-five_alike"]["detail"] == "+100"
    assert "detail" not in page.press("undo").controls["box-five_alike"]


def test_a_computers_turn_shows_its_holds_and_takes_no_taps():
    page = table(*turns("chance 66655"), bots=[None, "steady"]).rig("66612", "34", "65")
    seen = set()
    while page.table["in_front"] == 1:
        assert not [
            name for name in page.controls if name.startswith(("die-", "box-", "roll", "hint")) and page.can(name)
        ]
        seen.add(tuple(die["pressed"] for die in page.table["dice"]))
        page.wait(50)
    assert (True, True, True, False, False) in seen
    assert {cue["speed"] for cue in page.cues if cue["type"] == "tumble"} == {"quick"}
    assert page.said[-1].startswith("Bo: ")


def test_a_computers_turn_takes_about_three_seconds_and_hurrying_changes_only_that():
    patient, hasty = (table(*turns("chance 66655"), bots=[None, "sharp"]).rig("66612", "34", "65") for _ in range(2))
    three_quick_throws = 1200
    assert 2500 <= milliseconds_until_roll(patient) + three_quick_throws <= 3500
    assert hasty.frame["keys"]["Space"] == hasty.table["roll"]["while_disabled"] == "hurry"
    assert milliseconds_until_roll(hasty.press("hurry")) <= 500
    assert hasty.record.moves == patient.record.moves
    assert milliseconds_until_roll(hasty.press("roll", "box-sixes")) > 2000


def test_someone_who_keeps_tapping_to_hurry_a_computer_does_not_spend_their_own_throws():
    page = table(*turns("chance 66655"), bots=[None, "steady"])
    for _ in range(10):
        page.press(page.frame["keys"]["Space"]).wait(200)
    assert page.record.moves[-1].startswith("score")
    assert page.wait(600).can("roll")


@pytest.mark.parametrize("stop", ["pause", "menu"])
def test_a_computer_waits_while_the_table_is_covered_and_goes_on_after_a_reload(stop):
    whole = table(*turns("chance 66655"), bots=[None, "steady"]).wait(5000)
    page = table(*turns("chance 66655"), bots=[None, "steady"]).wait(500).press(stop)
    so_far = page.record.moves
    assert page.wait(5000).record.moves == so_far != whole.record.moves
    assert page.reload().wait(5000).record.moves == whole.record.moves


def test_keys_repeat_the_dice_every_total_and_the_open_boxes():
    page = table(*rounds("nordic", 12), "roll 33355", "hold 1 2 3", card="nordic")
    for key in "dto":
        page.press(page.frame["keys"][key])
    assert page.said[-3:] == [
        "Turn 13, throw 1: 3 3 3 5 5. Kept: 3 3 3. Makes 19 in Full house. 2 throws left.",
        "Ann, 19 points. Bo, 19 points. Bonus of 50: out of reach.",
        "Open: 19 in Full house, 19 in Chance and 0 in Yatzy.",
    ]

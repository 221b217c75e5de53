"""What How to play says, against calculation."""

import re
from fractions import Fraction
from itertools import product

import pytest

from dicecup import FiveDice, Game
from dicecup.cards.card import SIMPLE
from dicecup.cards.installed import installed_coach
from dicecup.drop_dead.options import Options
from dicecup.games import GAMES
from tests.app.driver import Page
from tests.app.play import go

THROWS = list(product(range(1, 7), repeat=5))


@pytest.fixture
def words(page):
    return go(page, "help").words


def test_the_chances_of_a_long_run(words):
    def with_two_throws(*held):
        once = Fraction(sum(SIMPLE.points("long_run", (*held, face)) > 0 for face in range(1, 7)), 6)
        return round(100 * (once + (1 - once) * once))

    quoted = re.search(r"2 3 4 5 becomes a long run (\d+)%.*?1 2 3 4, only (\d+)%", words).groups()
    assert tuple(map(int, quoted)) == (with_two_throws(2, 3, 4, 5), with_two_throws(1, 2, 3, 4))


def test_the_mean_and_the_top_score(words):
    assert f"averages {installed_coach(SIMPLE).expected(FiveDice()):.1f} points" in words
    assert (
        f"top score is {35 + sum(max(SIMPLE.points(box, dice) for dice in THROWS) for box in SIMPLE.boxes)}." in words
    )


def test_how_often_perfect_play_earns_the_bonus_and_reaches_300(words):
    coach = installed_coach(SIMPLE)
    bonus, high = (round(10 * chance) for chance in (coach.bonus_chance(FiveDice()), sum(coach.distribution[300:])))
    assert f"bonus in {bonus} games out of 10, and reaches 300 in {high} out of 10" in words


def test_the_turn_that_explains_drop_dead_is_one_that_the_rules_play(page):
    legends = go(page, "drop-dead", "menu", "help").blocks("legend")
    game = Game.drop_dead(["Ann", "Bo"])
    for faces, _, so_far in legends[0]["items"]:
        game.play("roll " + "".join(map(str, faces)))
        assert so_far == f"The turn has {game.state.totals[0] or game.state.turn.points} points."
    assert game.state.to_move == 1


@pytest.mark.parametrize(("language", "folder"), [("en", ""), ("pt-BR", "pt-BR/"), ("en-XA", "")])
def test_each_game_links_to_its_page_in_the_players_language(language, folder):
    page = Page(language=language, languages={"en": "English", "pt-BR": "Português"})
    assert [link["address"] for link in go(page, "help").blocks("link")] == [f"{folder}{kind.name}/" for kind in GAMES]


def test_a_portals_copy_links_to_no_page():
    assert go(Page(portal=True), "help").blocks("link") == []


def test_ones_is_the_cheapest_box_to_give_up(words):
    def with_a_zero_in(box):
        return installed_coach(SIMPLE).expected(FiveDice(tuple(0 if each == box else None for each in SIMPLE.boxes)))

    assert "Ones is usually the cheapest place" in words
    assert max(SIMPLE.boxes, key=with_a_zero_in) == "ones"


def test_the_clean_throws_and_the_points_to_bank_from(page):
    [odds] = [grid for grid in go(page, "help").blocks("grid") if grid["label"] == "Odds by live dice"]
    assert [row[:2] for row in odds["rows"]] == [[str(n), f"{100 * (4 / 6) ** n:.0f}%"] for n in (5, 4, 3, 2, 1)]
    assert [row[2] for row in odds["rows"][2:]] == ["84", "28", "7"]


def test_the_floors_and_the_poison_target(words):
    usual, poison = Options.from_dict({}), Options.from_dict({"poison": 1})
    assert f"floor goes {', '.join(str(usual.floor(number)) for number in range(1, 6))}." in words
    assert f"step is {poison.floor_step} with poison" in words
    assert f"target is {poison.target:,}." in words

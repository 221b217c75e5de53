"""The coach at the Yatzy table, with its card's file and without."""

import pytest

from dicecup.cards.card import CARDS
from dicecup.cards.installed import installed_coach
from dicecup.play import replay
from tests.app.driver import Page, coach_file
from tests.app.yatzy.games import rounds, stored, table, turns


def fetched(page):
    return [effect["card"] for effect in page.told("coach-file") if effect["card"] != "simple"]


def without_network(moves, **how):
    page = Page(stored(moves, **how), link="five-dice")
    page.answers["coach-file"] = lambda effect: None
    return page.event("link", link="yatzy")


def test_a_cards_file_is_fetched_once_and_only_when_that_card_is_played():
    assert fetched(Page(link="yatzy").press("menu").wait(5000)) == []
    assert fetched(table("roll 33355", card="nordic", hinted=True).press("hint").wait(5000)) == ["nordic"]


@pytest.mark.parametrize("card", CARDS)
def test_a_hint_names_its_cost_and_gives_that_cards_best_move_and_chance_of_the_bonus(card):
    page = table("roll 33355", "roll 33355", "roll 33355", card=card).press("hint")
    assert "will not count" in page.words
    coach, turn = installed_coach(CARDS[card]), replay(page.record).current
    assert page.press("yes").controls[f"box-{coach.choices(turn)[0].box}"]["advised"]
    assert page.table["bonus"]["progress"] == f"0/63 · {coach.bonus_chance(turn):.0%}"
    assert page.press("hint").record.moves[-1] == f"score {coach.choices(turn)[0].box}"


def test_in_the_turn_that_decides_the_game_the_hint_goes_by_the_chance_of_winning():
    played = [*rounds("simple", 12), *turns("chance 66663"), "roll 66654", "hold 1 2 3 4", "roll 4"]
    page = table(*played, card="simple", hinted=True).press("hint")
    assert page.table["status"]["text"] == "Score Chance · 50% to win"
    page = table(*rounds("simple", 12), *turns("chance 66665"), *played[-3:], card="simple", hinted=True)
    assert page.press("hint").table["status"]["text"] == "Hold 5 6 6 6 · 8% to win"


def test_the_review_takes_one_person_at_a_time_and_adds_up():
    played = [*rounds("nordic", 14, seats=3), *turns("five_alike 66666", "five_alike 12246"), "roll 12246"]
    page = table(*played, card="nordic", players=["Ann", "Bot", "Cy"], bots=[None, "novice", None])
    page.press("box-five_alike").wait(1000).press("review")
    assert [name for _, name in page.controls["review-seat"]["options"]] == ["Ann", "Cy"]
    for seat in (0, 2):
        [figures] = page.press("review-seat", value=str(seat)).blocks("figures")
        par, luck, lost, total = (float(value.replace("−", "-")) for value, _ in figures["items"])
        assert (par, total) == (248.4, replay(page.record).totals[seat])
        assert par + luck + lost == pytest.approx(total)
    assert len(page.press("step-through").blocks("position")[0]["boxes"]) == 15


def test_a_review_shows_a_joker_with_only_the_boxes_it_could_go_into():
    rest = [f"{box} 12246" for box in CARDS["classic"].boxes if box not in ("five_alike", "fours")]
    page = table(*turns("five_alike 66666", "fours 44444", *rest)[:-1], players=["Ann"])
    page.press("box-chance").wait(1000).press("review", "step-through", "step-on")
    boxes = page.blocks("position")[0]["boxes"]
    assert [box["text"] for box in boxes if box["points"] is not None] == ["Fours", "Yatzy"]


@pytest.mark.parametrize("character", ["novice", "steady"])
def test_without_the_file_the_weaker_computers_play_and_a_hint_costs_nothing(character):
    page = without_network(turns("chance 66655"), bots=[None, character]).wait(4000).press("roll", "hint", "yes")
    assert page.notice == "The coach could not be loaded. Check your connection and try again."
    assert not page.record.extra.get("hinted")


@pytest.mark.parametrize("comes_back", [lambda page: page.press("fetch-coach"), lambda page: page.event("online")])
def test_the_best_computer_says_what_it_lacks_and_plays_once_it_has_it(comes_back):
    page = without_network(turns("chance 66655"), bots=[None, "sharp"]).wait(5000)
    assert page.table["status"]["text"] == "Bo needs this card’s coach, which could not be fetched."
    assert len(page.record.moves) == 2
    page.answers["coach-file"] = lambda effect: coach_file(effect["card"])
    assert comes_back(page).wait(5000).can("roll")


def test_the_game_can_go_on_against_a_weaker_computer_and_then_counts_as_that():
    page = without_network(turns("chance 66655"), bots=[None, "sharp"]).press("weaker-computer").wait(5000)
    assert page.can("roll")
    assert page.record.extra["bots"] == [None, "steady"]

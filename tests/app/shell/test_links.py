import base64

import pytest

from dicecup.cards.card import SIMPLE
from tests.app.driver import Page, seeded
from tests.app.play import (
    GREAT_GAME,
    finish_drop_dead,
    finish_five_dice,
    go,
    old_scorepad,
    set_up,
    shared_link,
    type_throw,
)

# Links of this release, which must deal the same dice for ever.
DICE_LINK = "dice=AABHUaJrf-UHvS6ulhoRMWQjQiEJe6O4ep1OppZir6Q9AGPs9lC4oiowNtMUptMxJ6zQ3jGB9_2AEZF5mhW-wUdKAA"
TABLE_LINK = "table=WyI1ZjlmMmRjMjIxNzZkYmY0ZGE0MmRjZjhjYmYxYTlkMSIsW251bGwsbnVsbF0seyJyb3VuZHMiOjV9XR1fLg"


def play_with_holds(page):
    for box in SIMPLE.boxes:
        page.press("roll", "die-2", "die-5", "roll", "die-2", "roll", f"box-{box}")
    return page.wait(1000)


def test_released_links_deal_the_same_dice():
    assert finish_five_dice(Page(link=DICE_LINK)).table["total"] == 333
    page = finish_drop_dead(Page(link=TABLE_LINK))
    assert [seat["total"] for seat in page.table["seats"]] == [97, 47]


def test_a_friend_who_plays_alike_gets_the_same_game_unranked(page):
    link = shared_link(play_with_holds(page))
    friend = play_with_holds(Page(link=link))
    assert friend.record.moves == page.record.moves
    assert friend.table["result"]["standing"] == f"Friend scored {page.table['total']} · Not ranked"
    assert play_with_holds(Page(link=shared_link(friend)).press("yes")).record.moves == page.record.moves
    assert bytes.fromhex(page.record.extra["seed"]) not in base64.urlsafe_b64decode(link[5:] + "==")


def test_a_friend_who_holds_otherwise_gets_the_dice_that_would_have_come(page):
    link = shared_link(finish_five_dice(page))
    with seeded(1):
        same_seed = play_with_holds(Page())
    assert play_with_holds(Page(link=link)).record.moves == same_seed.record.moves


def test_real_dice_can_be_sent_too(page):
    for throw, box in zip(GREAT_GAME, old_scorepad(page).table["boxes"], strict=True):
        type_throw(page, throw).press(box["id"])
    assert finish_five_dice(Page(link=shared_link(page.wait(1000)))).record.moves == page.record.moves


def test_a_drop_dead_link_brings_the_rules_and_the_computers_but_no_names(page):
    set_up(page, "banking", "poison", "ending-rounds", people=3, rounds=2, name_0="Ann", seat_2="bold").press("start")
    friend = finish_drop_dead(Page(link=shared_link(finish_drop_dead(page))).reload())
    assert (friend.record.moves, friend.record.options) == (page.record.moves, page.record.options)
    assert friend.record.players == ("Player 1", "Player 2", "Computer")
    assert friend.table["result"]["unlocked"] == []


def test_a_link_costs_no_game_in_progress(page):
    mine = page.press("roll").record
    theirs = page.event("link", link=DICE_LINK).press("roll").record
    assert go(page, "five-dice").record == mine
    assert page.reload(DICE_LINK).record == theirs
    table = set_up(page).press("start", "roll").record
    assert page.event("link", link=TABLE_LINK).press("no").record == table


def test_the_menu_leads_back_to_a_friends_game():
    page = Page(link=DICE_LINK).press("roll")
    begun = page.record
    assert go(go(page, "five-dice"), "continue-shared").record == begun


@pytest.mark.parametrize("link", [DICE_LINK, TABLE_LINK], ids=["dice", "table"])
def test_a_link_cut_or_changed_anywhere_is_refused(page, link):
    start = link.index("=") + 1
    damaged = [link[:end] for end in range(start, len(link))]
    damaged += [link[:at] + ("B" if link[at] == "A" else "A") + link[at + 1 :] for at in range(start, len(link))]
    for each in [*damaged, link + "A", link[:-9] + "é" + link[-9:], link * 50]:
        assert page.event("link", link=each).notice == "That link cannot be played. It is cut short or damaged."
        page.wait(20_000)
    assert page.storage == {}


@pytest.mark.parametrize("ending", [".", ").", "!?", "”", "%20", "?fbclid=IwAR1", "&utm_source=chat"])
@pytest.mark.parametrize("equals", ["=", "%3D", "%253d"])
def test_links_survive_what_chat_apps_do_to_them(ending, equals):
    assert Page(link="daily" + ending).frame["slot"] == "daily"
    assert Page(link="Drop-Dead" + ending).frame["slot"] == "drop-dead"
    assert Page(link=TABLE_LINK.replace("=", equals) + ending).record.extra["mode"] == "shared"
    assert Page(link=DICE_LINK.replace("=", equals) + ending).table["subtitle"] == "Friend’s dice"

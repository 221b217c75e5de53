"""What a portal or a parent page hears from the game, and what changes inside a portal."""

from tests.app.driver import Page
from tests.app.play import GREAT_GAME, finish_five_dice, go, old_scorepad, type_throw


def finishes(page):
    return [(told["score"], told["mode"], told["ranked"]) for told in page.told("finished")]


def test_a_played_game_is_ranked_and_named_by_its_id(page):
    finish_five_dice(page, GREAT_GAME)
    assert finishes(page) == [(333, "standard", True)]
    assert page.told("finished")[0]["game_id"] == page.record.extra["id"]


def test_a_typed_game_is_not_ranked_and_is_told_again_only_when_corrected(page):
    for throw, box in zip(GREAT_GAME, old_scorepad(page).table["boxes"], strict=True):
        type_throw(page, throw).press(box["id"])
    page.wait(1000).press("undo", "box-chance")
    assert finishes(page) == [(333, "real", False)]
    type_throw(page.wait(1000).press("undo", "undo"), "11111").press("box-chance")
    assert finishes(page) == [(333, "real", False), (308, "real", False)]
    assert len({told["game_id"] for told in page.told("finished")}) == 1


def test_in_a_portal_a_share_carries_the_portals_address_and_no_link_leads_out():
    page = Page(portal=True)
    page.answers["portal-address"] = lambda effect: f"https://portal.example/game?link={effect['link'][:5]}"
    message = finish_five_dice(page).press("share").blocks("copyable")[0]["text"]
    assert message.endswith("https://portal.example/game?link=dice=")
    assert len(page.told("portal-address")) == 1
    assert go(page, "settings").blocks("link") == []


def test_a_portal_that_gives_no_address_leaves_the_sites_own():
    page = Page(portal=True)
    page.answers["portal-address"] = lambda effect: None
    assert "https://dice.example/#dice=" in finish_five_dice(page).press("share").words


def test_only_a_site_with_a_server_has_a_privacy_statement(page):
    assert "privacy-statement" not in go(page, "settings").controls
    online = Page({"online/sharing": '{"format":1,"on":false}'}, leaderboard="https://scores.test")
    assert "has no trackers" in go(online, "settings", "privacy-statement").words

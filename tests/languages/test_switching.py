"""Choosing a language in Settings, as far as Python is concerned."""

from sitebuild.languages.pseudo import PSEUDO, accented
from tests.app.driver import Page
from tests.app.play import finish_drop_dead, go, set_up

OFFERED = {"en": "English", PSEUDO: "Pseudo"}


def test_the_open_sheet_and_the_game_change_language_and_nothing_is_lost(catalogues):
    page = Page(languages=OFFERED)
    page.rig("33516")
    page.press("roll", "die-1", "menu", "settings")
    page.answers["language"] = lambda effect: None
    page.tap("language", PSEUDO).wait(1)
    assert page.effects[-1]["code"] == PSEUDO
    page.event("language", language=PSEUDO, catalogue=catalogues[PSEUDO], languages=OFFERED, chosenLanguage=PSEUDO)
    assert page.panel["title"] == accented("Settings")
    assert page.controls["language"]["typed"] == PSEUDO
    assert page.table["dice"][0]["pressed"]
    assert f'"language":"{PSEUDO}"' in page.storage["view/five-dice"]


def test_a_language_that_cannot_be_fetched_says_so_and_the_choice_goes_back():
    page = Page(languages=OFFERED).press("menu", "settings")
    page.answers["language"] = lambda effect: effect["code"]
    page.tap("language", PSEUDO).wait(1)
    assert page.notice == "Pseudo is not on this device yet. Connect to download it."
    assert page.controls["language"]["typed"] == "auto"


def test_so_does_one_that_was_wanted_at_launch():
    assert "Pseudo is not on this device" in Page(languages=OFFERED, missingLanguage=PSEUDO).notice


def test_default_names_follow_the_language_in_play_in_the_next_game_and_in_history(catalogues):
    page = set_up(Page(), people=3, name_0="Player 9", seat_2="sharp", first=1).press("start", "roll")
    moves = page.record.moves
    page.event("language", language="de", catalogue=catalogues["de"])
    assert [seat["name"] for seat in page.table["seats"]] == ["Spieler 2", "Computer", "Player 9"]
    assert page.record.moves == moves
    finish_drop_dead(page).event("language", language="en")
    assert "Spieler" not in page.words + go(page, "history").words
    assert page.press("close", "again").record.players == ("Player 2", "Computer", "Player 9")

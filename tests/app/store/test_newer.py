"""Saves from a newer version are not damaged: they stay where they are, and what was set aside comes back."""

import json

import pytest

from tests.app.driver import Page
from tests.app.play import export, finish_five_dice, go, import_file, progress, set_up

NEWER = "it has format 2, from a newer version of Dicecup"


def with_format(storage, old, new):
    return {key: text.replace(f'{{"format":{old}', f'{{"format":{new}', 1) for key, text in storage.items()}


def set_aside(storage, *prefixes, cause=NEWER):
    """As the first release does with what it cannot read. It then counts its tally again."""
    kept = {key: text for key, text in storage.items() if not key.startswith((*prefixes, "tally"))}
    moved = [{"key": key, "cause": cause, "text": text} for key, text in storage.items() if key.startswith(prefixes)]
    return kept | {f"aside/{number}": json.dumps(entry) for number, entry in enumerate(moved)}


@pytest.fixture
def in_use(page):
    for _ in range(3):
        finish_five_dice(page).press("again")
    page.press("roll", "sound")
    return go(set_up(page, name_0="Ann").press("start", "roll"), "five-dice")


def test_an_older_version_plays_on_beside_newer_saves_and_changes_none(in_use):
    newer = with_format(in_use.storage, 1, 2) | {"tally": "in a newer form"}
    theirs = {key: text for key, text in newer.items() if '"format":2' in text}
    older = Page(dict(newer), now=in_use.now)
    assert "from a newer version" in older.notice
    assert older.told("update") == []
    finish_five_dice(older).press("again", "roll", "box-chance", "sound", "sound")
    assert older.reload().table["title"] == "Turn 2/13"
    set_up(older).press("start", "roll")
    go(older, "history")
    assert theirs.items() <= older.storage.items()
    assert older.stored("aside/") == older.stored("tally") == {}
    assert {entry["text"] for entry in json.loads(export(older))["aside"]} == set(theirs.values())

    again = Page(with_format(older.storage, 2, 1))
    assert (len(again.stored("history/")), again.stored("beside/")) == (4, {})
    assert progress(again) == progress(Page(again.stored("history/")))
    assert again.frame["sound"]["pressed"] is False
    assert len(json.loads(export(again))["games"]) == 4 + 4  # both versions' games in progress


def test_an_open_tab_reloads_once_a_newer_version_has_saved(page):
    page.press("roll")
    page.storage |= with_format(page.stored("table/"), 1, 2) | {"stamp": "the newer version's"}
    newer = page.stored("table/")
    page.press("die-1")
    assert (len(page.told("update")), page.stored("table/")) == (1, newer)


def test_a_tab_that_no_reload_made_newer_does_not_go_on_reloading(page):
    older = Page(with_format(page.press("roll").storage, 1, 2))
    older.storage["stamp"] = "another tab's"
    assert older.catch_up().told("update") == []
    assert len(older.event("app", install=None, update=True).told("update")) == 1


def test_a_newer_versions_settings_survive_a_change_of_the_others(page):
    page.storage["settings"] = '{"format":1,"mascot":"owl"}'
    assert json.loads(page.reload().press("sound").storage["settings"])["mascot"] == "owl"


@pytest.mark.parametrize("cause", [NEWER, "it has a value that this version does not know"])
def test_what_an_older_version_set_aside_comes_back_at_launch(in_use, cause):
    stored = set_aside(in_use.storage, "table/", "history/", "settings", "setup", cause=cause)
    page = Page(stored | {"settings": '{"format":1}'})
    assert page.notice == "5 saved games were brought back."
    assert (page.stored("aside/"), page.stored("history/")) == ({}, in_use.stored("history/"))
    assert (page.record, page.frame["sound"]["pressed"]) == (in_use.record, False)
    assert progress(page) == progress(in_use)
    assert go(go(page, "drop-dead"), "new", "yes").controls["name-0"]["typed"] == "Ann"
    assert page.reload().notice is None


def test_an_account_that_was_set_aside_comes_back_but_never_travels_in_a_file(page):
    account = {"online/account": '{"format":1,"token":"ABCD","name":"Ann"}'}
    assert Page(set_aside(account, "online/")).stored("online/") == account
    file = json.loads(export(page)) | {"aside": [json.loads(text) for text in set_aside(account, "online/").values()]}
    assert import_file(page, json.dumps(file)).reload().stored("online/") == {}


def test_games_that_an_export_holds_as_set_aside_come_back_on_import(in_use):
    aside = [json.loads(text) for key, text in set_aside(in_use.storage, "history/").items() if key.startswith("aside")]
    page = import_file(Page(), json.dumps(json.loads(export(Page())) | {"aside": aside}))
    assert page.notice == "Imported 3 games."
    assert (page.stored("history/"), page.stored("aside/")) == (in_use.stored("history/"), {})


def test_what_is_still_damaged_stays_aside_without_a_word_or_a_write():
    page = Page({"table/five-dice": "{", "settings": '{"format":1,"theme":7}'}).press("sound")
    before = dict(page.storage)
    assert (page.reload().notice, page.storage) == (None, before)

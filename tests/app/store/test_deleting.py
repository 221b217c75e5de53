"""Deleting one game, or all that the device holds."""

import pytest

from tests.app.driver import Page
from tests.app.play import GREAT_GAME, export, finish_five_dice, go, import_file, progress, set_up


@pytest.fixture
def in_use(page):
    """An ordinary game, then a great one whose result is on the table."""
    return finish_five_dice(finish_five_dice(page).press("again"), GREAT_GAME)


def ask_to_delete_the_latest(page):
    go(page, "history", "deleting")
    return page.press(next(name for name in page.controls if name.startswith("delete-")))


def test_deleting_a_game_names_it_first_and_takes_its_points_with_it(in_use):
    [first, _] = in_use.stored("history/").items()
    assert "Five Dice, 333, 6 Jan 2027" in ask_to_delete_the_latest(in_use).words
    assert len(in_use.press("no").stored("history/")) == 2

    ask_to_delete_the_latest(in_use).press("yes")
    assert [name for name in in_use.controls if name.startswith("game-")] == [first[0].replace("history/", "game-")]
    assert (in_use.stored("history/"), in_use.record) == (dict([first]), None)
    assert progress(in_use) == progress(in_use.reload()) == progress(Page(dict([first])))


def test_a_deleted_game_comes_back_by_an_import_but_not_by_itself(in_use):
    backup, copy = export(in_use), {f"incoming/portal-1/{key}": text for key, text in in_use.stored("history/").items()}
    ask_to_delete_the_latest(in_use).press("yes").storage.update(copy)
    assert len(in_use.reload().stored("history/")) == 1
    assert import_file(in_use, backup).notice == "Imported 1 game."


def test_deleting_all_names_each_loss_and_leaves_a_first_visit(in_use):
    in_use.storage |= {"online/account": '{"format":1}', "aside/0": "{", "newer": '{"format":2}'}
    set_up(in_use.reload().press("sound")).press("start", "roll")
    before = dict(in_use.storage)
    losses = go(in_use, "settings", "delete-all").blocks("list")[0]["items"]
    assert losses[0].startswith("2 finished games, with 3")
    assert losses[1:] == [
        "1 game in progress",
        "2 saves that cannot be read",
        "Your recovery code, and any scores not yet sent",
        "Your settings",
    ]
    assert in_use.press("no").storage == before

    assert "deleted from this device" in in_use.press("delete-all", "yes").notice
    assert set(in_use.storage) == {"stamp", "view/last", "view/five-dice"}
    fresh = Page()
    assert (in_use.panel, in_use.frame, in_use.table) == (None, fresh.frame, fresh.table)
    assert progress(in_use.wait(60_000)) == progress(fresh)


def test_another_tab_does_not_bring_back_what_was_deleted(in_use):
    other = Page(in_use.press("again", "roll").storage)
    go(in_use.catch_up(), "settings", "delete-all", "yes")
    other.press("box-chance")
    assert (other.stored("table/"), other.stored("history/"), other.table["total"]) == ({}, {}, 0)


def test_nothing_is_called_deleted_while_storage_cannot_be_read(in_use):
    before = dict(in_use.storage)
    in_use.answers["read"] = lambda effect: None
    assert "could not be read" in go(in_use, "settings", "delete-all", "yes").notice
    assert in_use.storage == before


def test_nor_after_a_launch_that_could_not_read_it():
    assert "will stay there" in go(Page(unread=True), "settings", "delete-all", "yes").notice

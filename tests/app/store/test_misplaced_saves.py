"""Saves that were made apart: on a portal, in a visit that could not read storage, or before it was cleared."""

import json

import pytest

from dicecup.progress.weeks import DAY
from tests.app.driver import NOON, Page
from tests.app.play import export, finish_five_dice, games_in_history, go, import_file, progress
from tests.progress.games import careless, history


def incoming(source, entries):
    """As web/platform/storage/keys.js hands them over."""
    saves = {key: text for key, text in entries.items() if key != "stamp" and not key.startswith("view/")}
    return {f"incoming/{source}-1/{key}": text for key, text in saves.items()}


def portals_copy(page, room):
    """All but the older games."""
    older = list(page.stored("history/"))[:-room]
    return {key: text for key, text in page.storage.items() if key not in older and key != "stamp"}


def on_a_new_device(copy):
    return Page(copy | incoming("portal", {"tally": copy["tally"]}))


def totals(page):
    """Without the charts, which need each game's moves."""
    go(page, "progress")
    found = [page.blocks(kind)[0] for kind in ("meter", "figures", "badges")]
    found += [games_in_history(page), go(page).controls["daily"]["value"]]
    page.press("close")
    return found


@pytest.fixture
def veteran():
    page = Page(history(careless(number, NOON - DAY + number) for number in range(30)))
    finish_five_dice(page.event("link", link="daily"))
    return go(page, "five-dice").press("roll", "sound")


@pytest.mark.parametrize("source", ["portal", "visit"])
def test_a_visit_that_began_with_an_empty_profile_loses_nothing_of_either(veteran, source):
    visit = finish_five_dice(Page(now=NOON + DAY)).press("again", "roll", "box-ones")
    theirs, mine = (veteran, visit) if source == "portal" else (visit, veteran)
    page = Page(mine.storage | incoming(source, theirs.storage), now=visit.now)
    assert page.stored("history/") == veteran.stored("history/") | visit.stored("history/")
    assert totals(page) == totals(Page(page.stored("history/"), now=page.now))
    assert (page.record, page.stored("incoming/")) == (visit.record, {})

    assert "1 unfinished game is waiting" in go(page, "settings").words
    assert veteran.record.to_dict() in json.loads(export(page))["games"]
    assert page.reload().record == visit.record
    assert finish_five_dice(page).reload().record == veteran.record
    assert page.stored("waiting/") == {}


def test_a_device_without_games_takes_the_portals_settings_and_one_in_use_keeps_its_own(veteran):
    for mine, sound in [(Page().press("roll"), False), (finish_five_dice(Page()), True)]:
        mine.press("sound", "sound")
        assert Page(mine.storage | incoming("portal", veteran.storage)).frame["sound"]["pressed"] is sound


def test_a_device_in_use_takes_the_portals_account_whole_and_only_if_it_has_none(veteran):
    theirs = {"online/account": '{"format":1,"token":"A","name":"Ann"}', "online/sharing": '{"format":1,"on":true}'}
    own = {"online/account": '{"format":1,"token":"B","name":"Bo"}'}
    assert Page(veteran.storage | incoming("portal", theirs)).stored("online/") == theirs
    assert Page(veteran.storage | own | incoming("portal", theirs)).stored("online/") == own


def test_a_game_that_the_portal_has_played_on_or_finished_counts_once(page):
    away = Page(dict(page.press("roll").storage)).press("box-ones")
    assert Page(page.storage | incoming("portal", away.storage)).record == away.record
    merged = Page(page.storage | incoming("portal", finish_five_dice(away).storage))
    assert (merged.record, merged.stored("history/")) == (None, away.stored("history/"))


def test_incoming_saves_stay_while_the_history_cannot_be_read(veteran):
    page = finish_five_dice(Page())
    page.storage |= incoming("portal", veteran.storage)
    read, page.answers["read"] = page.answers["read"], lambda effect: None
    assert len(page.reload().stored("incoming/portal-1/history/")) == 31
    page.answers["read"] = read
    assert (len(page.reload().stored("history/")), page.stored("incoming/")) == (32, {})


@pytest.mark.parametrize("key", ["settings", "table/five-dice", "history/1-a"])
def test_a_damaged_incoming_save_is_set_aside(page, key):
    page = Page(finish_five_dice(page).storage | incoming("portal", {key: "{"}))
    assert [json.loads(entry)["text"] for entry in page.stored("aside/").values()] == ["{"]
    assert page.stored("incoming/") == {}


def test_totals_outlive_the_games_that_a_portal_had_no_room_for(veteran):
    page = on_a_new_device(portals_copy(veteran, room=5))
    assert (totals(page), page.record) == (totals(veteran), veteran.record)
    assert "26 earlier games count in your totals" in go(page, "history").words

    for each in (page, veteran):
        finish_five_dice(go(each, "five-dice"))
    del page.storage["tally"]  # as when a new version counts again
    assert totals(page.reload()) == totals(veteran)
    assert totals(on_a_new_device(portals_copy(page, room=2))) == totals(veteran)


def test_totals_are_carried_to_a_device_with_games_of_its_own(veteran):
    mine = finish_five_dice(Page(now=NOON + 5000))
    page = Page(mine.storage | incoming("portal", portals_copy(veteran, room=5)))
    assert totals(page) == totals(Page(veteran.stored("history/") | mine.stored("history/")))


def test_the_device_that_has_every_game_counts_none_twice_when_the_copy_comes_back(veteran):
    away = finish_five_dice(on_a_new_device(portals_copy(veteran, room=5)))
    home = Page(veteran.storage | incoming("portal", portals_copy(away, room=5)))
    assert (totals(home), home.stored("carried")) == (totals(away), {})
    assert progress(home) == progress(Page(home.stored("history/")))


def test_importing_the_games_that_had_no_room_counts_none_twice(veteran):
    page = import_file(on_a_new_device(portals_copy(veteran, room=5)), export(veteran))
    assert totals(page) == totals(veteran)
    del page.storage["tally"]
    assert (totals(page.reload()), page.stored("carried")) == (totals(veteran), {})


def test_storage_cleared_under_an_open_tab_keeps_the_table_and_a_tally_that_is_true():
    page = Page(history(careless(number, NOON - number) for number in range(3))).press("roll")
    backup, record = export(Page(history(careless(number, NOON - number) for number in range(4)))), page.record
    page.storage.clear()
    assert "storage was cleared" in page.catch_up().notice
    assert page.record == record
    assert games_in_history(import_file(page, backup)) == "4" == str(len(page.stored("history/")))


def test_the_move_that_finds_storage_cleared_is_kept_even_if_it_ends_the_game(page):
    finish_five_dice(page).press("again")
    for box in page.table["boxes"][:-1]:
        page.press("roll", box["id"])
    page.press("roll").storage.clear()
    assert "result" in page.press("box-chance").table
    assert games_in_history(page.reload()) == "1" == str(len(page.stored("history/")))


def test_where_saves_will_not_last_that_is_said_once_when_there_is_something_to_lose():
    page = Page(savesAreKept=False)
    assert page.notice is None
    assert "may forget your games" in page.press("roll").notice
    assert page.wait(60_000).press("box-chance", "roll").notice is None
    assert page.reload().press("box-ones").notice is None
    assert "may forget them" in go(page, "settings").words
    assert Page().press("roll").notice is None

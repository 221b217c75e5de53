"""Never losing a game: reloads, damaged saves, and a second tab."""

import json

import pytest

from dicecup.cards.card import SIMPLE
from tests.app.driver import Page
from tests.app.play import export, finish_five_dice, games_in_history, go, import_file, progress, set_up

DAMAGE = {
    "cut": lambda text: text[:-5],
    "empty": lambda text: "",
    "deep": lambda text: "[" * 100_000,
}


def aside(page):
    return {entry["key"]: entry["text"] for entry in map(json.loads, page.stored("aside/").values())}


@pytest.fixture
def in_use(page):
    finish_five_dice(page).press("again", "roll", "sound")
    return go(set_up(page, name_0="Ann").press("start", "roll"), "five-dice")


def test_a_reload_after_any_move_shows_the_same_table(page):
    for box in SIMPLE.boxes[:-1]:
        for name in ("roll", "die-1", "roll", f"box-{box}"):
            before = page.press(name).table
            assert json.loads(page.storage["view/five-dice"])["table"] == before == page.reload().table


def test_a_write_that_was_lost_gives_the_same_throw_again(page):
    before_the_write = dict(page.press("roll", "die-1").storage)
    assert Page(before_the_write).press("roll").record == page.press("roll").record


def test_a_finished_game_is_kept_once_however_often_it_is_reloaded(page):
    finish_five_dice(page).reload().reload()
    assert page.can("again")
    assert games_in_history(page) == "1"


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("prefix", ["table/five-dice", "table/drop-dead", "settings", "history/"])
def test_a_damaged_save_is_set_aside_and_the_rest_loads(in_use, prefix, damage):
    [(key, text)] = in_use.stored(prefix).items()
    others = {
        other: text for other, text in (in_use.stored("table/") | in_use.stored("history/")).items() if other != key
    }
    in_use.storage[key] = text = DAMAGE[damage](text)
    page = go(in_use.reload(), "history")
    assert "set aside" in page.notice
    assert aside(page) == {key: text}
    assert others.items() <= page.storage.items()
    [entry] = json.loads(page.press("notice-export").told("download")[-1]["text"])["aside"]
    assert entry["text"] == text
    assert go(page.reload(), "history").notice is None


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": ["roll 11111", "bank"]}, "move 2: 'bank': Five Dice has no banking"),
        ({"seed": None}, 'it has no "seed"'),
        ({"mode": "blitz"}, "\"mode\" cannot be 'blitz'"),
        ({"finished_at": 5}, '"finished_at" does not agree with the moves'),
    ],
)
def test_what_is_set_aside_keeps_the_cause(page, change, cause):
    page.storage["table/five-dice"] = json.dumps(page.press("roll").record.to_dict() | change)
    [entry] = page.reload().stored("aside/").values()
    assert json.loads(entry)["cause"] == cause
    assert page.can("roll")


def test_a_game_that_was_stored_in_the_wrong_slot_moves_to_its_own(page):
    page.storage["table/five-dice"] = json.dumps(page.press("roll").record.to_dict() | {"mode": "retry"})
    assert (list(page.reload().stored("table/")), page.stored("aside/")) == (["table/retry"], {})


def test_a_damaged_setup_is_set_aside(page):
    page.storage["setup"] = '{"format":1,"names":["Ann"]}'
    assert page.reload("drop-dead").can("start")
    assert list(aside(page)) == ["setup"]


def test_an_entry_damaged_while_set_aside_does_not_spoil_the_export(in_use):
    in_use.storage["aside/0"] = '{"key":"sett'
    other = import_file(Page(), export(in_use.reload()))
    assert other.notice == "Imported 3 games."
    assert list(aside(other).values()) == ['{"key":"sett']


def test_fields_that_this_version_does_not_know_are_kept(page):
    page.storage["table/five-dice"] = json.dumps(page.press("roll").record.to_dict() | {"note": [1]})
    assert page.reload().press("roll").record.extra["note"] == [1]


@pytest.mark.parametrize("now", [-1, 10**14])
def test_a_wild_clock_damages_no_save(now):
    page = finish_five_dice(Page(now=now))
    assert go(page.reload(), "history").stored("aside/") == {}


def test_a_stale_tab_writes_nothing_and_catches_up(page):
    other = Page(page.press("roll").storage)
    ahead = page.press("box-chance", "roll").record
    assert other.press("box-ones").notice == "Another tab has played on, so this one has caught up."
    assert (other.record, other.table) == (ahead, page.table)


def test_two_tabs_keep_each_others_history_and_their_own_game(page):
    other = set_up(Page(page.storage)).press("start")
    finish_five_dice(go(page.catch_up(), "five-dice"))
    assert other.catch_up().frame["game"] == "drop-dead"
    finish_five_dice(go(other, "five-dice", "again"))
    assert len(page.catch_up().stored("history/")) == 2
    assert progress(page) == progress(Page(page.stored("history/")))


def test_storage_that_fails_is_owned_up_to_and_play_goes_on(page):
    assert page.event("saving", saving=False).notice.startswith("Games are not being saved")
    assert page.press("roll").frame["warning"] == "not saved"
    assert "not saved" not in page.event("saving", saving=True).table["subtitle"]


def test_a_restarted_engine_says_so(page):
    assert "restarted" in Page(page.press("roll").storage, reason="crashed").notice

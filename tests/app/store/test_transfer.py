"""Export and import."""

import json

import pytest

from tests.app.driver import NOON, Page
from tests.app.play import (
    export,
    finish_drop_dead,
    finish_five_dice,
    go,
    import_file,
    old_scorepad,
    progress,
    set_up,
    type_throw,
)
from tests.progress.games import careless, history

TYPED = {"format": 1, "game": "drop-dead", "players": ["Ann", "Bo"], "options": {"rounds": 1, "poison": 2}}
TYPED["moves"] = ["roll 13466", "roll 22222", "roll 22222"]


def kept(page):
    return {key: text for key, text in page.storage.items() if key != "stamp" and not key.startswith("view/")}


def games(page):
    return page.stored("history/") | page.stored("aside/")


def changed(text, change):
    data = json.loads(text)
    change(data)
    return json.dumps(data)


@pytest.fixture
def home():
    """Two finished games, one in progress, a setting, a setup and a save set aside."""
    page = finish_five_dice(Page({"table/retry": "{"})).press("again", "roll", "sound")
    return finish_drop_dead(set_up(page, "ending-rounds", rounds=1, name_0="Zoë 🎲").press("start"))


def test_a_new_device_gets_everything(home, page):
    assert import_file(page, export(home)).notice == "Imported 3 games."
    assert home.told("download")[0]["name"] == "dicecup-2027-01-06.json"
    assert games(page) == games(home)
    assert page.reload().table == go(home, "five-dice").table
    assert progress(page) == progress(home)
    assert go(page, "drop-dead").controls["name-0"]["typed"] == "Zoë 🎲"


def test_an_import_merges_and_keeps_this_devices_game_and_choices(home, page):
    mine = finish_five_dice(page).press("again", "roll").record
    import_file(page, export(home))
    assert page.notice == "Imported 2 games. 1 unfinished game stayed in the file: finish yours first."
    assert (page.record, page.frame["sound"]["pressed"]) == (mine, True)
    assert import_file(home, export(page)).stored("history/") == page.stored("history/")
    assert progress(page) == progress(home) == progress(Page(page.stored("history/")))


@pytest.mark.parametrize(
    "resave",
    [
        pytest.param(lambda text: text, id="as it was"),
        pytest.param(lambda text: text.encode("utf-8-sig"), id="byte-order mark"),
        pytest.param(lambda text: text.encode("utf-16"), id="UTF-16"),
        pytest.param(lambda text: text.encode("utf-16-be"), id="UTF-16 without a mark"),
        pytest.param(lambda text: text.replace("\n", "\r\n"), id="Windows line ends"),
        pytest.param(lambda text: text.replace("\n", "\r"), id="old Mac line ends"),
        pytest.param(lambda text: json.dumps(json.loads(text), indent="\t", ensure_ascii=False), id="re-indented"),
        pytest.param(lambda text: json.dumps(json.loads(text), sort_keys=True), id="keys sorted"),
    ],
)
def test_a_file_saved_another_way_is_the_same_and_twice_changes_nothing(home, page, resave):
    text = export(home)
    once = kept(import_file(page, resave(text)))
    assert progress(Page(dict(page.storage))) == progress(home)
    assert import_file(page, text).notice == "Nothing new: you have all of these games."
    assert kept(page) == once


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: "", "The file is empty."),
        (lambda text: text[:-40], "The file is cut short"),
        (lambda text: b"\x89PNG\r\n\x1a\n", "The file is not text"),
        (lambda text: "[" * 10_000, "The file is damaged."),
        (lambda text: changed(text, lambda data: data.update(format=2)), "saved by a newer version"),
        (lambda text: changed(text, lambda data: data.pop("games")), "not a whole Dicecup export"),
        (lambda text: changed(text, lambda data: data["aside"].append({})), "not a whole Dicecup export"),
        (lambda text: changed(text, lambda data: data["settings"].update(speed=3)), "a value for “speed”"),
        (
            lambda text: changed(text, lambda data: data["games"][2].update(format=2)),
            "game 3. This was saved by a newer",
        ),
        (lambda text: changed(text, lambda data: data["games"][2]["moves"].pop()), "game 3. The game is not finished."),
        (
            lambda text: changed(text, lambda data: data["games"][2]["moves"].insert(0, "x")),
            "game 3, at move 1. That is not",
        ),
        (
            lambda text: changed(text, lambda data: data["games"][2].update(note="x" * 2**22)),
            "game 3. The game is larger",
        ),
        (
            lambda text: (
                json.dumps(TYPED | {"mode": "real", "id": "a", "started_at": 1, "finished_at": 2})[:-1]
                + f',"note":{"[" * 31}{"]" * 31}}}'
            ),
            "The file is damaged.",
        ),
    ],
)
def test_a_damaged_or_newer_file_is_refused_by_name_and_nothing_changes(home, page, damage, cause):
    before = kept(page.press("roll"))
    notice = import_file(page, damage(export(home)), "my games.json").notice
    assert notice.startswith("my games.json was not imported.")
    assert cause in notice
    assert kept(page) == before


def test_a_game_played_on_elsewhere_moves_on_here_and_counts_once(page):
    away = import_file(Page(), export(page.press("roll", "die-1")))
    assert import_file(page, export(away.press("box-ones"))).record == away.record
    import_file(page, export(finish_five_dice(away)))
    assert (page.reload().table["title"], len(page.stored("history/"))) == ("Turn 1/13", 1)


def test_a_copy_that_went_another_way_replaces_nothing(page):
    away = import_file(Page(), export(page.press("roll"))).press("box-ones", "roll", "box-twos")
    mine = page.press("box-chance").record
    assert import_file(page, export(away)).record == mine


def test_an_import_cannot_wipe_out_a_hint(page):
    away = import_file(Page(), export(page.press("roll"))).press("box-ones")
    assert import_file(page.press("hint", "yes"), export(away)).table["subtitle"] == "Practice"


def test_a_game_that_finishes_during_a_long_export_is_in_it():
    page = Page(history(careless(number, NOON - number) for number in range(10))).press("roll")
    page.delays["breathe"] = 5000
    finish_five_dice(go(page, "settings", "export", "close")).wait(5000)
    assert len(json.loads(page.told("download")[0]["text"])["games"]) == 11


def test_a_typed_record_imports_once_as_real_dice_however_it_is_spelled(page):
    assert import_file(page, json.dumps(TYPED)).notice == "Imported 1 game."
    again = TYPED | {"options": {"poison": 2, "rounds": 1}, "moves": ["Roll 1, 3, 4, 6, 6", *TYPED["moves"][1:]]}
    assert import_file(page.wait(1000), json.dumps(again)).notice.startswith("Nothing new")
    assert [json.loads(text)["mode"] for text in page.stored("history/").values()] == ["real"]


def test_an_unfinished_typed_record_goes_on_the_table(page):
    import_file(page, '{"format": 1, "game": "five-dice", "moves": ["roll 33516", "score threes"]}')
    assert (page.table["total"], page.table["subtitle"]) == (6, "Real dice")


def test_a_game_taken_back_to_its_start_still_leaves_the_table_when_finished_elsewhere(page):
    away = import_file(Page(), export(type_throw(old_scorepad(page), "11111")))
    for box in away.table["boxes"]:
        (away if away.can(box["id"]) else type_throw(away, "11111")).press(box["id"])
    assert import_file(page.press("undo"), export(away)).record is None


def test_a_long_import_says_that_it_is_still_working(home, page):
    page.delays["read"] = 60_000
    assert import_file(page, export(home)).wait(30_000).notice is not None
    assert page.wait(30_000).notice == "Imported 3 games."


def test_a_long_export_says_that_it_is_still_working(home):
    home.delays["read"] = 60_000
    assert "Gathering" in go(home, "settings", "export").wait(30_000).words
    assert "was asked to save" in home.press("close").wait(30_000).notice


def test_an_unfinished_copy_before_the_finished_game_does_not_hide_it(page):
    away = Page().press("roll")
    early = json.loads(export(away))["games"]
    both = changed(export(finish_five_dice(away)), lambda data: data.update(games=early + data["games"]))
    assert import_file(page, both).notice == "Imported 1 game."
    assert (page.stored("history/"), page.record) == (away.stored("history/"), None)


def test_export_claims_no_more_than_it_knows_and_its_copy_can_be_pasted(home, page):
    go(home, "settings", "export")
    assert "Your browser was asked to save dicecup-2027-01-06.json, with 3 games." in home.words
    assert "Exported" not in json.dumps(home.view)
    assert "Your games are copied." in home.press("copy-games").words
    [copied] = home.told("copy")
    one_line = copied["text"].replace("\n", " ")  # as a one-line field takes it
    assert go(page, "settings", "paste").press("pasted", value=one_line).notice == "Imported 3 games."
    assert games(page) == games(home)


def test_where_copying_is_refused_the_text_is_there_to_select(home):
    home.answers["copy"] = lambda effect: None
    go(home, "settings", "export", "copy-games")
    assert "are copied" not in home.words
    assert home.blocks("copyable")[0]["text"] == home.told("download")[-1]["text"]


def test_typing_in_the_paste_field_imports_nothing_and_a_cut_paste_is_refused(home, page):
    assert go(page, "settings", "paste").press("pasted", value="{").notice is None
    assert page.press("pasted", value=export(home)[:-9]).notice.startswith("What you pasted was not imported.")
    assert games(page) == {}


def test_an_export_from_a_visit_that_could_not_read_storage_says_what_it_lacks():
    assert "any games in it are not included" in go(Page(unread=True).press("roll"), "settings", "export").words


def test_on_ios_the_games_are_led_from_the_browser_into_the_installed_app(home):
    go(home.event("app", install="ios", update=False), "install")
    assert "cannot see the games in this browser" in home.words
    copied = home.press("copy-games").told("copy")[0]["text"]

    app = Page(iosApp=True)
    assert (app.notice, app.can("roll")) == ("Played in the browser before?", True)
    assert app.press("notice-bring").panel["title"] == "Bring my games"
    go(app.wait(60_000), "bring")
    assert app.press("pasted", value=copied).notice == "Imported 3 games."
    assert (app.reload().notice, go(app, "settings").can("bring")) == (None, False)


def test_on_ios_a_player_with_no_games_is_only_told_how_to_install(page):
    go(page.event("app", install="ios", update=False), "install")
    assert ("Add to Home Screen" in page.words, page.can("copy-games")) == (True, False)

"""One player on several devices, and several servers behind one browser's storage."""

import json

import pytest

from dicecup.app.store.history import parse_played
from dicecup.progress.tally import Tally
from dicecup.server import history
from tests.app.leaderboard.tab import OnlineTab, on_server, play
from tests.app.play import export, go, import_file
from tests.server.harness import HOUR, Player


def tally(tab):
    counted = Tally()
    for text in tab.stored("history/").values():
        counted.add(parse_played(text))
    return counted


def test_a_code_brings_all_xp_and_the_streak_and_both_devices_go_on_converging(server, tab, monkeypatch):
    monkeypatch.setattr(history, "_PAGE", 2)
    play(tab)
    play(tab, "daily")
    go(tab, "settings", "privacy", "sharing")
    play(tab)
    assert "new games stay here" in go(tab, "settings", "privacy", "devices").words
    tab.press("back", "sharing", "devices")
    assert (tab.code in tab.words, "up to date" in tab.words, "Other games" in tab.words) == (True, True, True)

    phone = OnlineTab(server).enter_code(tab.code.lower().replace("-", " "))
    assert phone.notice == "3 games brought to this device."
    assert (tally(phone).xp, tally(phone).of("five-dice").dailies) == (
        tally(tab).xp,
        tally(tab).of("five-dice").dailies,
    )
    assert server.rows("games", scores="all") == [(1,)]

    server.now += 24 * HOUR
    play(phone, "daily")
    play(tab)
    phone.event("visible", visible=True)
    assert tally(phone).xp == tally(tab).xp == on_server(tab)["xp"]
    assert (tally(tab).games, len(tally(tab).of("five-dice").dailies)) == (5, 2)


def test_a_code_that_leads_nowhere_or_to_oneself_changes_nothing(tab):
    tab.finish()
    for typed, trouble in (("ABC", "20 letters"), ("é" * 20, "20 letters"), ("A" * 20, "No player has that code.")):
        assert trouble in tab.enter_code(typed).words
    Player(tab.server, tab.code, "").ask("PATCH", "/v1/me", {"name": "Renamed"})
    assert tab.enter_code(tab.code).notice == "This device already plays as Renamed."


@pytest.mark.parametrize("choice", ["merge-as-mine", "merge-as-theirs"])
def test_two_accounts_merge_after_a_question_and_nothing_is_orphaned(server, tab, choice):
    phone = OnlineTab(server)
    for device in (tab, tab, phone):
        play(device)
    phone.press("again").play_turns(2)
    names = {"merge-as-mine": on_server(phone)["name"], "merge-as-theirs": on_server(tab)["name"]}
    phone.enter_code(tab.code)
    assert all(name in phone.blocks("text")[0]["text"] for name in names.values())
    assert (phone.press("no").can("recover"), server.board()["players"]) == (True, 2)
    phone.press("recover", choice).finish()
    tab.reconnect()
    assert server.rows("name", "games") == [(names[choice], 4)]
    assert (tally(tab).games, tally(phone).games, tab.saved("online/account")["name"]) == (4, 4, names[choice])
    go(phone, "week", "you", "delete", "yes")
    assert server.board(scores="all")["players"] == 0


def test_a_merge_whose_answer_is_lost_still_brings_the_games(server, tab):
    phone = OnlineTab(server)
    play(tab)
    play(phone)
    phone.enter_code(tab.code).network = "deaf"
    phone.press("merge-as-theirs").network = "up"
    assert tally(phone.reload()).games == 2


@pytest.mark.parametrize("code_first", [True, False])
def test_an_imported_game_in_progress_counts_once_the_code_is_entered(server, tab, code_first):
    tab.play_turns(3)
    phone = import_file(OnlineTab(server), export(tab))
    if code_first:
        phone.enter_code(tab.code).finish()
    else:
        phone.finish()
        assert "Enter its recovery code" in phone.notice
        phone.enter_code(tab.code).press("merge-as-theirs")
    assert (server.rows("verified", "games", scores="all"), phone.keys("online/problem/")) == ([(code_first, 1)], [])
    assert on_server(tab)["games"] == 1


def test_imported_games_follow_the_player_off_the_board_and_without_friends_names(server, tab):
    elsewhere = OnlineTab(server, endpoint=None)
    play(elsewhere)
    exported = json.loads(export(elsewhere))
    exported["games"][0]["note"] = "Ann"
    play(tab)
    import_file(tab, json.dumps(exported))
    assert (on_server(tab)["games"], server.rows("games", scores="all")) == (2, [(1,)])
    assert "Ann" not in json.dumps(tab.sent_to("/v1/me/games"))


def test_the_screen_says_what_is_still_on_its_way_and_a_later_launch_finishes(server, tab):
    play(tab)
    tab.network = "down"
    play(tab, "daily")
    assert "1 game waiting to be sent" in go(tab, "week", "you", "devices").words
    phone = OnlineTab(server)
    phone.tamper = lambda path, *_: path.startswith("/v1/me/changes") and (200, '{"games": [], "more": true}')
    assert "still be on their way" in go(phone.enter_code(tab.code), "week", "you", "devices").words
    tab.reconnect()
    assert tally(OnlineTab(server, phone.storage)).games == 2


def test_the_code_is_copied_and_never_handed_to_a_share_sheet(tab):
    play(tab)
    asked = []
    tab.answers |= dict.fromkeys(("copy", "share"), lambda effect: asked.append(effect) or len(asked) == 1)
    assert go(tab, "week", "you", "devices", "copy-code").notice == "Copied."
    assert "cannot be copied" in tab.press("copy-code").notice
    assert {(effect["type"], effect["text"]) for effect in asked} == {("copy", tab.code)}


def test_a_game_deleted_here_is_not_brought_back(server, tab):
    play(tab)
    play(tab)
    oldest = min(tab.keys("history/")).removeprefix("history/")
    go(tab, "history", "deleting", f"delete-{oldest}", "yes")
    go(tab, "settings", "privacy", "sharing", "sharing", "devices")
    assert ("up to date" in tab.words, tally(tab).games, on_server(tab)["games"]) == (True, 1, 2)


def other_copy(server, storage):
    return OnlineTab(server, storage, endpoint="https://other.test", address="https://dice.example/other/")


def test_two_copies_with_different_servers_keep_their_own_accounts(server, other_server, tab):
    play(tab)
    first = tab.stored("online/")
    copy = other_copy(other_server, tab.storage)
    play(copy)
    go(copy, "week", "you", "delete", "yes")
    assert {key: tab.storage[key] for key in first} == first
    play(tab.reload())
    assert server.rows("games") == [(2,)]


@pytest.mark.parametrize("made_by", ["the first release", "a copy that shares the other's address"])
def test_an_account_is_left_for_the_server_that_knows_it(server, other_server, tab, made_by):
    play(tab)
    code, label = tab.code, json.loads(tab.storage.pop("online/server"))
    if made_by != "the first release":
        tab.storage["online/server"] = json.dumps(label | {"site": "https://dice.example/other/"})
    copy = go(other_copy(other_server, tab.storage), "week", "afresh")
    play(copy)
    play(tab.reload())
    assert (tab.code, server.rows("games"), other_server.rows("games")) == (code, [(2,)], [(1,)])


def test_an_account_survives_a_move_of_its_server_or_of_its_site(server, tab):
    play(tab)
    play(OnlineTab(server, tab.storage, endpoint="https://moved.test"))
    play(OnlineTab(server, tab.storage, endpoint="https://moved.test", address="https://dice.example/v2/"))
    assert server.rows("games") == [(3,)]

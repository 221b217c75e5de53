"""Wrong clocks, lost replies, wiped storage and restored databases cost a player nothing, and publish nothing."""

import json
import sqlite3
from contextlib import closing

import pytest

from dicecup.core.export import KIND
from tests.app.driver import ADDRESS, at
from tests.app.leaderboard.tab import OnlineTab, on_server, play
from tests.app.play import go, import_file
from tests.server.harness import HOUR, Leaderboard, Player, offline_game

OWN_ORIGIN = ADDRESS.rstrip("/")


def published(tab):
    return [path for _, path, _ in tab.requests if path in ("/v1/players", "/v1/throws", "/v1/games", "/v1/me/games")]


# Clocks.


@pytest.mark.parametrize("retry_after", ["", "20"])
def test_syncing_goes_on_once_a_fast_clock_is_put_right(server, tab, retry_after):
    play(tab)
    tab.clock_is_fast_by = HOUR
    tab.press("again").play_turns(12)
    tab.press("roll")._fetch = lambda effect: {"status": 503, "body": '{"error": "away"}', "retryAfter": retry_after}
    tab.finish()
    del tab._fetch
    tab.clock_is_fast_by = 0
    tab.event("visible", visible=True).wait(20_000)
    assert server.rows("games") == [(2,)]


def test_the_board_comes_back_by_itself_when_the_clock_jumps_ahead(tab):
    play(tab)
    tab.press("result-week").clock_is_fast_by = 30 * 24 * HOUR
    assert len(tab.press("week-this").rows) == 1


def test_this_weeks_games_are_listed_after_games_dated_2099(server):
    tab = OnlineTab(server, endpoint=None)
    for week in range(9):
        tab.clock_is_fast_by = at("2099-01-01 12:00") - server.now + week * 7 * 24 * HOUR
        play(tab)
    tab.clock_is_fast_by = 0
    total = play(tab)
    assert [row[-1] for row in tab.press("result-week").rows] == [str(total)]


# Merging, opting out and deleting.


def test_a_merge_names_the_daily_that_stops_counting_and_the_xp_that_results(server, tab):
    first = play(tab, "daily")
    phone = OnlineTab(server).wait(1000)
    phone.event("link", link="daily").play_turns(1, throws=3)
    second, ranked = phone.finish(), play(phone)
    phone.enter_code(tab.code)
    assert (f"and {first + ranked} XP" in phone.words, phone.rows) == (True, [["10 Mar", str(first), str(second)]])
    phone.press("merge-as-mine")
    assert on_server(phone)["xp"] == first + ranked


@pytest.mark.parametrize("endpoint", ["https://scores.test", None])
def test_delete_all_keeps_an_opt_out_even_from_a_copy_without_a_server(server, tab, endpoint):
    play(tab)
    tab.press("opt-out")
    go(OnlineTab(server, tab.storage, endpoint=endpoint), "settings", "delete-all", "yes")
    tab.requests.clear()
    play(tab.reload())
    assert (tab.requests, tab.keys("online/")) == ([], ["online/server", "online/sharing"])


def test_an_opt_out_reaches_the_days_totals_however_late(server, tab):
    play(tab, "daily")
    tab.network = "down"
    tab.press("opt-out")
    tab.network = "up"
    assert [server.day()["players"], tab.reload() and server.day()["players"]] == [1, 0]
    go(tab, "week", "join")
    assert server.day()["players"] == 1


@pytest.mark.parametrize("then", ["ask again", "reconnect"])
def test_a_lost_reply_to_delete_everything_ends_in_the_truth_on_every_device(server, tab, then):
    play(tab)
    phone = OnlineTab(server).enter_code(tab.code)
    go(tab, "week", "you", "delete").network = "deaf"
    tab.press("yes").wait(10_000).network = "up"
    tab.press("delete", "yes") if then == "ask again" else tab.reconnect()
    phone.event("visible", visible=True)
    for device in (tab, phone):
        assert (device.notice.startswith("Your name and scores are deleted"), device.keys("online/acc")) == (True, [])
        device.requests.clear()
        play(device)
        assert device.requests == []


@pytest.mark.parametrize("wrong_database", [True, False])
def test_join_afresh_keeps_the_code_and_goes_back_to_it(server, other_server, tab, wrong_database):
    play(tab)
    code, name = tab.code, on_server(tab)["name"]
    if wrong_database:
        tab.server = other_server
    else:
        tab.tamper = lambda *_: code in tab.storage.get("online/account", "") and (401, '{"error": "unknown"}')
    go(tab, "week", "afresh")
    tab.tamper = lambda path, *_: path == "/v1/me" and (401, '{"error": "unknown"}')
    play(tab.reload())
    assert tab.code != code
    tab.server, tab.tamper = server, lambda *_: None
    tab.reload().wait(10_000)
    assert (tab.code, on_server(tab)["name"], on_server(tab)["games"], server.board()["players"]) == (code, name, 2, 1)


# Storage that cannot be trusted.


@pytest.mark.parametrize("situation", [{"unread": True}, {"savesAreKept": False}, {}])
def test_nothing_is_published_under_a_code_that_cannot_be_kept(server, situation):
    tab = OnlineTab(server, **situation)
    if not situation:
        tab.press("roll").event("saving", saving=False)
    play(tab)
    assert (server.board(scores="all")["players"], "cannot keep a recovery code" in tab.words) == (0, True)
    if not situation:
        tab.event("saving", saving=True)
        assert server.board()["players"] == 1


def test_a_code_that_the_player_holds_works_without_storage(server, tab):
    play(tab)
    play(OnlineTab(server, unread=True).enter_code(tab.code))
    assert server.rows("games") == [(2,)]


@pytest.mark.parametrize("opted_out", [False, True])
def test_the_cookie_brings_back_the_account_its_games_and_its_opt_out(server, opted_out):
    tab = OnlineTab(server, endpoint=OWN_ORIGIN)
    play(tab)
    if opted_out:
        tab.press("opt-out")
    before = (tab.saved("online/account"), tab.keys("history/"))
    tab.storage.clear()
    tab.network = "down"
    tab.reload().press("roll").wait(5000).requests.clear()
    tab.reconnect()
    assert (tab.saved("online/account"), tab.keys("history/")) == before
    play(tab)
    assert published(tab) == ([] if opted_out else ["/v1/games"])


@pytest.mark.parametrize("way", [("settings", "delete-all", "yes"), ("week", "you", "delete", "yes")])
def test_deleting_removes_the_cookie(server, way):
    tab = OnlineTab(server, endpoint=OWN_ORIGIN)
    play(tab)
    assert list(tab.cookies.values()) == [tab.code]
    tab.network = "down" if "delete-all" in way else "up"
    go(tab, *way).network = "up"
    assert (tab.reload().cookies, tab.keys("online/account")) == ({}, [])


# A restored database.


def copy_of(server, tmp_path):
    with closing(sqlite3.connect(server.url.removeprefix("sqlite:///"))) as database:
        database.execute("VACUUM INTO ?", [f"{tmp_path}/backup.db"])
    return Leaderboard(f"sqlite:///{tmp_path}/backup.db")


@pytest.mark.parametrize("has_fetched_since", [True, False])
def test_after_a_restore_devices_send_what_the_server_lost(server, tab, tmp_path, has_fetched_since):
    play(tab)
    phone = OnlineTab(server).enter_code(tab.code)
    restored = copy_of(server, tmp_path)
    tab.tamper = lambda path, *_: not has_fetched_since and path.startswith("/v1/me/changes") and (502, "")
    play(phone, "daily"), play(tab)
    with restored:
        restored.now = server.now
        tab.server, phone.server, tab.tamper = restored, restored, lambda *_: None
        for device in (tab, phone, tab):
            device.reload()
        assert [on_server(tab)["games"], len(tab.keys("history/")), len(phone.keys("history/"))] == [3, 3, 3]
        assert "up to date" in go(tab, "week", "you", "devices").words


# Many games.


def test_sending_imported_games_stores_no_more_for_many_than_for_a_few_and_survives_a_reload(server):
    def bytes_stored_while_sending(count):
        tab, record = OnlineTab(server), offline_game(count).record(server.now)
        play(tab)
        games = [record | {"id": f"{count}-{number}"} for number in range(count)]
        tab.network = "down"
        import_file(tab, json.dumps({"format": 1, "kind": KIND, "games": games, "settings": {}, "aside": []}))
        assert tab.wait(1000).notice == f"Imported {count} games."
        commit, sizes = tab._commit, []
        tab._commit = lambda writes: (sizes.append(len(json.dumps(writes)) if writes else 0), commit(writes))
        tab.tamper = lambda path, *_: len(tab.sent_to("/v1/me/games")) > 1 and (502, "")
        tab.reconnect()
        tab.tamper = lambda *_: None
        tab.reload()
        assert Player(server, tab.code, "").get("/v1/me")["games"] == count + 1
        return sum(sizes)

    assert bytes_stored_while_sending(150) < 1.2 * bytes_stored_while_sending(45)


def test_games_that_an_earlier_release_listed_as_unsent_are_sent(tab):
    play(tab)
    tab.network = "down"
    play(tab, "daily")
    [waiting] = tab.keys("online/outbox/")
    del tab.storage[waiting]
    tab.storage["online/unsent"] = json.dumps({"format": 1, "games": [waiting.removeprefix("online/outbox/")]})
    tab.network = "up"
    assert (on_server(tab.reload())["games"], tab.keys("online/unsent")) == (2, [])

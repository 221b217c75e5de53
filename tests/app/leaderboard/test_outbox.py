"""Finished games reach the leaderboard exactly once, and nothing is sent unless it should be."""

import pytest

from tests.app.leaderboard.tab import OnlineTab
from tests.app.play import go
from tests.server.harness import HOUR, Leaderboard


def play_offline(tab, games=1):
    tab.network = "down"
    for _ in range(games):
        if "result" in tab.table:
            tab.press("again")
        tab.press("roll")
        tab.wait(200)
        total = tab.finish()
    return total


def test_without_an_endpoint_there_is_no_request(server):
    tab = OnlineTab(server, endpoint=None)
    total = tab.finish()
    tab.reconnect()
    tab.press("result-week")
    assert (tab.requests, tab.keys("online/"), tab.rows[0][-1]) == ([], [], str(total))


def test_without_an_endpoint_the_menu_offers_no_leaderboard(server):
    assert "eaderboard" not in OnlineTab(server, endpoint=None).press("menu").words


def test_a_visitor_who_has_not_played_gets_no_account_and_no_notice(server):
    tab = OnlineTab(server).wait(HOUR)
    assert (tab.requests, tab.notice, tab.keys("online/")) == ([], None, [])
    tab.press("menu", "week", "you", "devices", "close", "menu", "drop-dead")
    assert {path for _, path, _ in tab.requests} == {"/v1/boards/weekly"}


def test_the_first_result_says_that_scores_are_sent_and_no_later_one_does(server, tab):
    tab.finish()
    tab.wait(HOUR).reload()
    assert (tab.table["result"]["note"]["text"].startswith("Scores go to"), tab.can("opt-out")) == (True, True)
    tab.press("again").finish()
    assert "note" not in tab.table["result"]


@pytest.mark.parametrize("network", ["up", "deaf", "down"])
def test_opting_out_on_the_result_withdraws_that_score(server, tab, network):
    tab.play_turns(12)
    tab.press("roll")
    tab.network = network
    tab.finish()
    tab.press("opt-out")
    assert ("waiting to be withdrawn" in tab.words) == (network != "up")
    tab.network = "up"
    tab.reload()
    assert (server.board(scores="all")["players"], "is not on the leaderboard" in tab.words) == (0, True)
    assert "this week" not in tab.standing
    tab.requests.clear()
    tab.press("again").finish()
    tab.reload().press("result-week")
    assert (tab.requests, "You have opted out" in tab.words) == ([], True)
    tab.press("join", "close", "again").finish()
    assert server.rows("games", scores="all") == [(1,)]


def test_opting_out_stops_retries(tab):
    play_offline(tab)
    tab.press("menu", "settings", "privacy", "sharing")
    tab.requests.clear()
    tab.wait(HOUR)
    assert tab.requests == []


@pytest.mark.parametrize(
    "moment",
    [
        OnlineTab.reload,
        OnlineTab.reconnect,
        lambda tab: tab.event("visible", visible=True),
        lambda tab: tab.wait(300_000),
    ],
    ids=["launch", "online", "visible", "later"],
)
def test_waiting_games_go_at_the_next_chance(server, moment):
    tab = OnlineTab(server, network="down")
    play_offline(tab, games=2)
    assert tab.standing == "Waiting to be sent"
    tab.network = "up"
    moment(tab)
    assert (server.rows("games", scores="all"), tab.keys("online/outbox/")) == ([(2,)], [])
    assert tab.standing == "Unverified: not on the board"


def test_retries_back_off_and_rest_while_hidden(tab):
    play_offline(tab)
    tab.requests.clear()
    tab.wait(HOUR)
    assert 15 <= len(tab.requests) <= 25
    tab.event("visible", visible=False)
    tab.requests.clear()
    tab.wait(HOUR)
    assert tab.requests == []


def test_lost_receipts_and_a_second_tab_count_a_game_once(server, tab):
    go(tab.press("roll"), "new", "yes")
    play_offline(tab)
    tab.network = "deaf"
    tab.wait(600_000)
    assert len(tab.sent_to("/v1/games")) > 2
    other = OnlineTab(server, tab.storage)
    tab.reconnect()
    tab.wait(HOUR)
    assert server.rows("games", scores="all") == [(1,)]
    assert tab.standing == other.standing == "Unverified: not on the board"


def test_a_refusal_is_shown_and_blocks_nothing(server, tab):
    play_offline(tab, games=2)
    first = min(tab.keys("online/outbox/"))
    tab.storage[first] = tab.storage[first].replace('"seed":"', '"seed":"' + "0" * 32 + '","was":"')
    tab.network = "up"
    tab.reload()
    assert "did not accept your game" in tab.notice
    assert (server.rows("games", scores="all"), tab.keys("online/outbox/")) == ([(1,)], [])
    assert len(tab.sent_to("/v1/me/games")[0]["games"]) == 1
    tab.reload()
    tab.press("result-week")
    assert "did not accept" in tab.words
    tab.press("dismiss")
    assert "did not accept" not in tab.words


@pytest.mark.parametrize(
    "answer", [(200, "<html>"), (200, "{}"), (403, "<html>Blocked</html>"), (404, '{"error": "not found"}'), (502, "")]
)
def test_only_the_leaderboards_own_word_empties_the_outbox(tab, answer):
    play_offline(tab)
    tab.tamper = lambda path, *_: path != "/v1/players" and answer
    tab.reconnect()
    tab.wait(60_000)
    assert len(tab.keys("online/outbox/")) == 1


def test_a_game_that_keeps_failing_holds_up_no_other(tab):
    play_offline(tab, games=2)
    stuck = tab.saved(min(tab.keys("online/outbox/")))["id"]
    tab.tamper = lambda path, *_: path == "/v1/games" and tab.requests[-1][2]["id"] == stuck and (500, "")
    tab.reconnect()
    tab.wait(10_000)
    assert [tab.saved(key)["id"] for key in tab.keys("online/outbox/")] == [stuck]


def test_a_damaged_outbox_entry_is_set_aside(server, tab):
    play_offline(tab)
    tab.storage["online/outbox/0"] = tab.storage["online/latest"] = tab.storage["online/spare"] = "{"
    tab.network = "up"
    tab.reload()
    assert (len(tab.keys("aside/")), server.rows("games", scores="all")) == (3, [(1,)])


def test_a_game_sent_too_late_earns_xp_only(server, tab):
    total = play_offline(tab)
    tab.clock_is_fast_by = -7 * 24 * HOUR
    server.now += 7 * 24 * HOUR
    tab.reconnect()
    assert tab.standing == "Too late for its week"
    assert tab.notice == f"Your game of {total} arrived too late for its week. It earns XP only."


def test_games_still_go_when_the_days_verified_starts_are_used_up(tmp_path):
    with Leaderboard(f"sqlite:///{tmp_path}/capped.db", daily_starts=0) as server:
        tab = OnlineTab(server)
        tab.finish()
        assert (len(tab.sent_to("/v1/deals")), server.rows("verified", scores="all")) == (1, [(False,)])


def test_retry_after_is_honoured(tmp_path):
    with Leaderboard(f"sqlite:///{tmp_path}/strict.db", player_limit="1/hour") as server:
        tab = OnlineTab(server)
        tab.finish()
        tab.requests.clear()
        tab.wait(HOUR // 2)
        tab.reconnect()
        assert (tab.requests, tab.standing) == ([], "Waiting to be sent")


def test_a_game_that_is_deleted_while_it_waits_is_never_sent(server):
    tab = OnlineTab(server, network="down")
    play_offline(tab)
    go(tab, "history", "deleting")
    tab.press(next(name for name in tab.controls if name.startswith("delete-")), "yes")
    tab.reconnect()
    assert (tab.sent_to("/v1/games"), tab.keys("online/outbox/")) == ([], [])

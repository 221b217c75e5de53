"""Games that the server deals, on good and bad networks."""

import json

import pytest

from dicecup.core.details import Details
from dicecup.progress.fair_play import check_dice, read_throws
from tests.app.leaderboard.tab import OnlineTab
from tests.app.play import go
from tests.server.harness import HOUR


def counted(server):
    return server.rows("verified", "games", scores="all")


def test_a_verified_game_with_holds_and_undo(server, tab):
    tab.press("roll", "die-1", "die-2", "die-3", "die-3", "box-chance", "undo", "die-4", "roll")
    tab.press("die-5", "box-ones", "undo", "box-twos")
    tab.play_turns(2, throws=3)
    total = tab.finish()
    assert tab.standing == "Verified, #1 this week"
    assert server.rows("name", "score") == [(tab.saved("online/account")["name"], total)]
    [kept] = [tab.saved(key) for key in tab.keys("history/")]
    assert kept == tab.record.to_dict()
    assert kept["verified"]
    check_dice(read_throws(kept["moves"])[0], Details.from_dict(kept))


def test_the_nonce_is_made_after_the_commitment_and_a_throw_is_one_request(tab):
    go(tab.press("roll"), "new", "yes")
    commit, before = tab.saved("online/spare")["commit"], json.dumps([tab.storage, tab.requests])
    tab.press("roll")
    assert tab.record.extra["commit"] == commit
    assert tab.record.extra["nonce"] not in before
    tab.requests.clear()
    tab.press("roll")
    assert [path for _, path, _ in tab.requests] == ["/v1/throws"]


def test_the_first_throw_waits_for_a_deal_if_none_is_ready(server):
    tab = OnlineTab(server, network="down")
    tab.network = "up"
    tab.press("roll")
    tab.wait(100)
    tab.finish()
    assert counted(server) == [(True, 1)]


@pytest.mark.parametrize("network", ["silent", "deaf"])
def test_after_two_seconds_the_game_goes_on_locally(server, tab, network):
    tab.play_turns(3)
    game = tab.record.extra["id"]
    tab.press("roll", "die-2")
    tab.network = network
    tab.press("roll")
    tab.wait(1999)
    assert tab.table["dealing"]
    assert not any(tab.controls[name]["enabled"] for name in ("roll", "die-1", "undo", "box-chance"))
    tab.wait(1)
    assert (tab.table["dealing"], tab.record.extra["local_from"], len(tab.record.moves)) == (False, 9, 9)
    tab.reconnect()
    tab.requests.clear()
    tab.finish()
    assert tab.sent_to("/v1/throws") == []
    assert [body["id"] for body in tab.sent_to("/v1/games")] == [game]
    assert (tab.standing, counted(server)) == ("Unverified: not on the board", [(False, 1)])


@pytest.mark.parametrize("network", ["silent", "deaf"])
def test_a_lost_last_answer_leaves_the_game_verified(server, tab, network):
    tab.play_turns(12)
    tab.press("roll")
    tab.network = network
    tab.finish()
    assert tab.standing == "Sending your score…"
    tab.network = "up"
    tab.reload()
    assert (tab.standing, counted(server)) == ("Verified, #1 this week", [(True, 1)])


@pytest.mark.parametrize(("lost", "then"), [("deaf", "up"), ("silent", "up"), ("deaf", "down")])
def test_a_reload_in_the_middle_of_a_throw_keeps_its_holds(server, tab, lost, then):
    tab.press("roll", "die-1", "die-3")
    tab.network = lost
    tab.press("roll")
    tab.network = then
    tab.reload()
    tab.wait(200)
    assert [move.split()[0] for move in tab.record.moves] == ["roll", "hold", "roll"]
    assert tab.record.moves[1] == "hold 13"
    shown = tab.faces
    tab.network = "up"
    tab.reload()
    assert tab.faces == shown
    tab.finish()
    assert counted(server) == [(then == "up", 1)]


def test_a_throw_on_its_way_waits_while_another_game_is_on_the_table(server, tab):
    tab.play_turns(1)
    tab.network = "deaf"
    tab.press("roll", "menu", "drop-dead")
    tab.wait(3000)
    assert len(tab.saved("table/five-dice")["moves"]) == 2
    tab.network = "up"
    tab.press("menu", "five-dice")
    assert all(tab.faces)
    tab.finish()
    assert counted(server) == [(True, 1)]


def test_an_abandoned_game_leaves_no_trace_on_the_next(server, tab):
    tab.play_turns(1)
    tab.network = "deaf"
    go(tab.press("roll"), "new", "yes")
    tab.wait(3000)
    assert tab.record.moves == ()
    tab.network = "up"
    tab.finish()
    assert counted(server) == [(True, 1)]


def test_a_stale_tab_cannot_ask_for_another_throw(server, tab):
    tab.press("roll")
    other = OnlineTab(server, tab.storage)
    tab.press("die-1", "roll")
    other.press("roll")
    assert (other.sent_to("/v1/throws"), other.faces) == ([], tab.faces)
    other.finish()
    assert counted(server) == [(True, 1)]


def test_a_hint_ends_the_servers_part_in_a_game(server, tab):
    tab.press("roll", "hint", "yes")
    tab.requests.clear()
    tab.finish()
    assert (tab.requests, tab.keys("online/outbox/"), tab.standing) == ([], [], "Practice: not ranked")
    assert tab.record.extra["local_from"] == 3


def test_the_daily_challenge_is_neither_dealt_nor_ranked(server, tab):
    tab.event("link", link="daily")
    tab.finish()
    assert (tab.sent_to("/v1/throws"), counted(server)) == ([], [])


@pytest.mark.parametrize("fault", [(503, '{"error": "the database cannot be used just now"}'), (502, "<html>")])
def test_a_throw_is_asked_for_once_more_after_a_fault(server, tab, fault):
    tab.play_turns(1)
    faults = [fault]
    tab.tamper = lambda *_: faults.pop() if faults else None
    tab.press("roll").wait(1999)
    assert all(tab.faces)
    tab.finish()
    assert counted(server) == [(True, 1)]


@pytest.mark.parametrize("network", ["silent", "deaf", "down"])
def test_a_throw_is_asked_for_once_more_after_a_lost_request(server, tab, network):
    tab.play_turns(1)
    tab.network = network
    tab.press("roll")
    tab.network = "up"
    tab.wait(1999)
    assert (all(tab.faces), len(tab.sent_to("/v1/throws"))) == (True, 3)
    tab.wait(20_000).finish()
    assert counted(server) == [(True, 1)]


def test_a_busy_server_is_not_asked_twice_to_start_a_game(server, tab):
    go(tab.press("roll"), "new", "yes")
    server.app.state.services.load._busy_until = float("inf")
    tab.requests.clear()
    tab.press("roll")
    assert (all(tab.faces), len(tab.sent_to("/v1/throws"))) == (True, 1)


def test_a_game_left_for_a_day_goes_on_at_once(server, tab):
    tab.play_turns(2)
    tab.wait(25 * HOUR)
    tab.press("roll")
    assert all(tab.faces)
    tab.finish()
    assert counted(server) == [(False, 1)]


def test_a_next_deal_that_the_server_may_have_forgotten_is_replaced(server, tab):
    tab.press("roll")
    old = tab.saved("online/spare")["game"]
    server.now += 21 * 24 * HOUR
    tab.reload()
    assert tab.saved("online/spare")["game"] != old


@pytest.mark.parametrize(
    "answer",
    [
        (200, "<html>Sign in to the Wi-Fi</html>"),
        (200, '{"faces": [1, 2, 3, 4, 7]}'),
        (200, '{"faces": [1, 2, 3, 4]}'),
        (200, '{"faces": [true, true, true, true, 1.0]}'),
        (200, "[" * 100_000),
        (204, ""),
        (500, "null"),
    ],
    ids=range(7),
)
def test_a_senseless_answer_to_a_throw_is_no_answer(server, tab, answer):
    tab.play_turns(1)
    tab.tamper = lambda path, *_: answer if path == "/v1/throws" else None
    tab.press("roll")
    tab.wait(200)
    tab.finish()
    assert counted(server) == [(False, 1)]


def test_a_server_that_breaks_its_commitment_is_found_out(tab):
    tab.tamper = lambda path, status, body: (
        path == "/v1/games" and (status, json.dumps(json.loads(body) | {"server_seed": "0" * 32}))
    )
    total = tab.finish()
    assert tab.notice == f"Your game of {total} is not verified: the server did not deal what it promised."
    assert "verified" not in tab.record.extra
    assert tab.standing == "Not verified: see This week"


def test_a_server_that_picks_the_dice_is_found_out(tab):
    receipt = {"verified": True, "week": "2027-03-08"}

    def cheat(path, status, body):
        if path == "/v1/games":
            with tab.server.database.statements() as connection:
                query = "SELECT server_seed FROM deals WHERE moves != ''"
                return 200, json.dumps(receipt | {"server_seed": connection.exec_driver_sql(query).scalar()})
        return path == "/v1/throws" and (200, '{"faces": [1, 1, 2, 2, 4]}')

    tab.tamper = cheat
    tab.finish()
    assert "did not deal what it promised" in tab.notice

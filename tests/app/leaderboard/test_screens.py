"""The boards, and a player's name, code and data."""

import json

import pytest

from dicecup.server import accounts, boards, players, schema
from tests.app.leaderboard.tab import OnlineTab, play
from tests.app.play import export, go
from tests.server.harness import HOUR, Leaderboard, Player


def crowd(server, *totals):
    names = [server.join().name for _ in totals]
    with server.database.transaction() as connection:
        for name, total in zip(names, totals, strict=True):
            boards.enter(connection, players.named(connection, name), [boards.Result("2027-03-08", total, True, 0)])


def me(tab):
    return Player(tab.server, tab.saved("online/account")["token"], "")


def test_loading_then_empty_then_last_week(server, tab):
    tab.network = "silent"
    tab.press("menu", "week")
    assert "Loading…" in tab.words
    tab.wait(10_000)
    assert "The leaderboard cannot be reached." in tab.words
    tab.network = "offline"
    assert "You are offline." in tab.press("retry").words
    tab.reconnect()
    assert "No scores yet" in tab.words
    assert "Resets every Monday (UTC), in 4 d 11 h" in tab.words
    crowd(server, 250)
    server.now += 7 * 24 * HOUR
    tab.press("week-last")
    assert (tab.panel["title"], tab.rows[0][-1]) == ("Top players last week", "250")


def test_own_rank_and_neighbours_follow_the_top_ten(server, tab):
    crowd(server, *range(375, 360, -1), 1)
    total = tab.finish()
    tab.press("result-week")
    assert [row[0] for row in tab.rows] == [*map(str, range(1, 11)), "⋮", "14", "15", "16", "17"]
    assert (tab.rows[-2][1].endswith("(you)"), tab.rows[-2][-1]) == (True, str(total))
    assert '[["#16", "Your place"]' in tab.words


@pytest.mark.parametrize(
    ("ahead", "after_ten"),
    [(9, []), (10, ["11"]), (12, ["11", "12", "13"]), (13, ["⋮", "12", "13", "14"])],
)
def test_dots_stand_only_for_ranks_left_out(server, tab, ahead, after_ten):
    crowd(server, *range(375, 375 - ahead, -1))
    tab.finish()
    tab.press("result-week")
    assert [row[0] for row in tab.rows[10:]] == after_ten


@pytest.mark.parametrize(("ahead", "dots"), [(12, 0), (13, 1)])
def test_dots_stand_for_rows_left_out_among_equal_scores(server, tab, ahead, dots):
    crowd(server, *[375] * ahead)
    tab.finish()
    assert [row[0] for row in tab.press("result-week").rows].count("⋮") == dots


def test_a_result_gives_a_place_only_while_it_is_known_and_is_this_games(server, tab):
    total = tab.finish()
    crowd(server, 375)
    tab.network = "down"
    assert tab.reload().standing == "Verified, counted"
    tab.reconnect()
    assert tab.standing == "Verified, #2 this week"
    with server.database.transaction() as connection:
        player = players.named(connection, tab.saved("online/account")["name"])
        boards.enter(connection, player, [boards.Result("2027-03-08", total + 1, True, 99)])
    assert tab.reload().standing == f"Verified, short of your {total + 1}"
    tab.clock_is_fast_by = -7 * 24 * HOUR  # or the result would be an earlier day's, and give way
    server.now += 7 * 24 * HOUR
    me(tab).upload(me(tab).dealt_game())
    assert tab.reload().standing == "Verified, counted"


def test_offline_shows_the_last_copy_with_its_age_until_its_week_is_over(server, tab):
    crowd(server, 300)
    tab.clock_is_fast_by = -400 * 24 * HOUR
    tab.press("menu", "week")
    server.now += 3 * HOUR
    tab.network = "down"
    tab.reload()
    tab.press("menu", "week")
    assert ("3 h 0 min old" in tab.words, "in 4 d 9 h" in tab.words, tab.rows[0][-1]) == (True, True, "300")
    server.now += 5 * 24 * HOUR
    tab.press("retry")
    assert tab.rows == []


@pytest.mark.parametrize(
    "change", [{"entries": [{"rank": "1"}]}, {"entries": 7}, {"now": 10**40}, {"you": []}, {"players": -1}]
)
def test_a_malformed_board_is_an_error(tab, change):
    tab.tamper = lambda path, status, body: (status, json.dumps(json.loads(body) | change))
    tab.press("menu", "week")
    assert "not answering" in tab.words
    tab.tamper = lambda *_: None
    tab.press("retry")
    assert "No scores yet" in tab.words


@pytest.mark.parametrize(
    ("scores", "standing", "column", "counted"),
    [("verified", "Unverified: not on the board", "Tries", "3"), ("all", "Unverified, #", "Games", "1")],
)
def test_there_is_one_board_which_the_operator_chooses_and_it_says_what_it_counts(
    tmp_path, scores, standing, column, counted
):
    with Leaderboard(f"sqlite:///{tmp_path}/one.db", first_view=scores) as server:
        rival = server.join()
        rival.start(throws=1), rival.start(throws=1)
        rival.upload(rival.dealt_game())
        tab = OnlineTab(server, network="down")
        tab.press("roll").wait(200).finish()
        tab.reconnect()
        assert tab.standing.startswith(standing)
        [grid] = tab.press("result-week").blocks("grid")
        assert (grid["head"][2], [row[2] for row in tab.rows if row[1] == rival.name]) == (column, [counted])
        assert [control["id"] for control in tab.panel["footer"]] == ["week-this", "week-last"]


def test_renaming(server, tab):
    server.join("Taken")
    tab.finish()
    tab.press("result-week", "you")
    for typed, trouble in (
        ("taken", "name is taken"),
        ("Tаken", "looks too much like"),
        ("Admin", "not allowed"),
        ("x" * 25, "24 characters at most"),
    ):
        tab.press("name", value=typed)
        tab.press("rename")
        assert trouble in tab.words
    tab.press("name", value=" <i>Zoë</i> ")
    tab.press("rename", "back")
    assert tab.rows[0][1] == "<i>Zoë</i> (you)"
    me(tab).ask("PATCH", "/v1/me", {"name": "W" * 24})  # on another device
    tab.reconnect()
    assert tab.saved("online/account")["name"] == "W" * 24
    assert tab.rows[0][1] == "W" * 24 + " (you)"


def test_the_first_result_lets_a_player_pick_their_name(server, tab):
    server.join("Taken")
    tab.finish()
    assert f"as {tab.saved('online/account')['name']}." in tab.table["result"]["note"]["text"]
    assert "name is taken" in tab.press("pick-name").press("name", value="Taken").press("rename").words
    tab.press("name", value="Zoë").press("rename")
    assert (tab.panel, server.rows("name"), "as Zoë." in tab.table["result"]["note"]["text"]) == (
        None,
        [("Zoë",)],
        True,
    )


def day_with(server, totals):
    rows = [{"day": "2027-03-10", "total": total, "players": count} for total, count in totals.items()]
    with server.database.transaction() as connection:
        connection.execute(schema.day_totals.insert(), rows)


def test_a_finished_daily_shows_the_spread_the_players_place_and_perfect_play(server, tab):
    day_with(server, {5: 100, 10: 70, 250: 60, 375: 9})
    total = play(tab, "daily")
    result = tab.wait(5000).table["result"]
    spread = result["spread"]
    assert result["lines"][0] == "Better than 71% of 240 players"
    assert (sum(spread["values"]), spread["values"][-1], spread["marked"]) == (
        240,
        9,
        [max(0, (total - 50) // 20), "You"],
    )
    assert [(result["perfect"] - 50) // 20, "▲ Perfect play"] in spread["ticks"]
    assert len([path for _, path, _ in tab.requests if path.startswith("/v1/days")]) == 1


def test_a_daily_says_when_too_few_have_played_and_looks_again_on_coming_back(server, tab):
    day_with(server, {375: 8})
    play(tab, "daily")
    assert ("Too few have played" in tab.words, "spread" in tab.table["result"]) == (True, False)
    day_with(server, {374: 1})
    assert tab.event("visible", visible=True).table["result"]["lines"][0] == "Better than 0% of 10 players"
    assert "spread" not in tab.press("opt-out").table["result"]


@pytest.mark.parametrize("answer", [(502, ""), (200, '{"day": "2027-03-10", "totals": {"many": 99}}')])
def test_a_daily_claims_nothing_of_others_without_a_sound_answer(tab, answer):
    tab.tamper = lambda path, *_: path.startswith("/v1/days") and answer
    play(tab, "daily")
    assert ("Better than" in tab.words, "Too few" in tab.words) == (False, False)


def test_deleting_everything(server, tab):
    tab.finish()
    player = me(tab)
    tab.network = "down"
    tab.press("result-week", "you", "delete", "yes")
    assert "cannot be reached" in tab.words
    tab.network = "up"
    tab.tamper = lambda *_: (200, "{}")
    tab.server = Leaderboard(server.url + "-other")
    assert ("not answering" in tab.press("delete", "yes").words, tab.notice) == (True, None)
    tab.tamper = lambda *_: None
    assert ("deleted nothing" in tab.press("delete", "yes").words, tab.code) == (True, player.token)
    tab.server = server
    tab.press("delete", "yes")
    assert (server.rows("name"), player.ask("GET", "/v1/me").status_code) == ([], 401)
    assert (tab.keys("online/"), len(tab.keys("history/"))) == (["online/server", "online/sharing", "online/told"], 1)
    tab.requests.clear()
    tab.reload()
    assert tab.requests == []


def test_a_player_whom_the_server_has_forgotten_keeps_their_code_until_they_join_afresh(server, tab):
    crowd(server, 375)
    go(tab.press("roll"), "new", "yes")
    old = tab.saved("online/account")
    with server.database.transaction() as connection:  # as after a restore from before the player joined
        accounts.erase(connection, players.named(connection, old["name"]))
        connection.exec_driver_sql("DELETE FROM deleted_tokens")
    tab.finish()
    assert tab.standing == "Not sent: see This week"
    tab.press("result-week")
    assert ("no longer knows you" in tab.words, len(tab.rows), tab.saved("online/account")) == (True, 1, old)
    tab.press("afresh")
    assert (server.board(scores="all")["players"], tab.saved(*tab.keys("online/old-account/"))) == (2, old)


def test_an_export_never_holds_the_code(tab):
    tab.finish()
    assert tab.saved("online/account")["token"] not in export(tab)

"""One player on several devices: games that follow them, merging, and accounts that were never used."""

from concurrent.futures import ThreadPoolExecutor

from dicecup.server import accounts, history, players
from tests.server.harness import HOUR, Player, daily_game, offline_game, offline_games_scoring


def ids(tables):
    return [table.details["id"] for table in tables]


def catch_up(player, bookmark=""):
    games, more = [], True
    while more:
        answer = player.get(f"/v1/me/changes?since={bookmark}")
        games += [game["id"] for game in answer["games"]]
        bookmark, more = answer["bookmark"], answer["more"]
    return games, bookmark


def test_kept_games_earn_xp_and_reach_no_board(server, ann):
    tables = [daily_game(), offline_game(), server.join().dealt_game()]
    for _ in range(2):
        assert ann.keep(*tables) == [None] * 3
    assert (ann.get("/v1/me")["xp"], catch_up(ann)[0]) == (sum(table.state.total for table in tables), ids(tables))
    assert server.board(scores="all")["players"] == 0


def test_only_the_earlier_of_two_first_attempts_earns_xp(ann):
    later, earlier = daily_game(started_at=2), daily_game(throws_a_turn=1, started_at=1)
    ann.keep(later, earlier)
    assert ann.get("/v1/me")["xp"] == earlier.state.total != later.state.total


def test_a_bad_record_does_not_hold_up_the_others(server, ann):
    good = offline_game().record(server.now)
    records = [7, good | {"hinted": True}, daily_game(attempt=2).record(1), good | {"moves": ["roll 7"]}, good]
    *problems, last = ann.ask("POST", "/v1/me/games", {"games": records}).json()["problems"]
    assert (all(problem["error"] for problem in problems), last, catch_up(ann)[0]) == (True, None, [good["id"]])


def test_keeping_a_copy_takes_nothing_from_the_game_itself(server, ann):
    bo, table = server.join(), ann.dealt_game()
    assert bo.keep(table) == ann.keep(table) == [None]
    assert ann.upload(table).json()["verified"]
    ann.keep(table)
    assert (server.rows("name", "games"), ann.get("/v1/me")["games"]) == ([("Ann", 1)], 1)
    assert (bo.merge(ann).json()["games"], server.rows("name", "games")) == (1, [(bo.name, 1)])


def test_a_bookmark_brings_only_what_is_new_until_a_merge(server, ann, monkeypatch):
    monkeypatch.setattr(history, "_PAGE", 2)
    bo, tables = server.join(), [offline_game() for _ in range(5)]
    bo.upload(tables[0])
    ann.keep(*tables[1:4])
    games, bookmark = catch_up(ann)
    assert (games, catch_up(ann, bookmark)) == (ids(tables[1:4]), ([], bookmark))
    ann.upload(tables[4])
    assert catch_up(ann, bookmark)[0] == ids(tables[4:])
    ann.merge(bo)
    assert catch_up(ann, bookmark)[0] == catch_up(bo, "nonsense")[0] == ids(tables)


def test_a_merge_orphans_nothing(server, ann):
    bo, cy = server.join("Bo"), server.join("Cy")
    for player, table in zip((ann, bo, cy), offline_games_scoring(150, 170, 160), strict=True):
        player.upload(table)
    ann.start(1)
    under_way = bo.start(2)
    bo.merge(cy)
    for _ in range(2):
        profile = {"account": ann.account, "name": "Ann", "sharing": True, "games": 3, "xp": 480, "level": 1}
        assert (ann.merge(bo).json(), ann.get("/v1/me")) == (profile | {"dropped_dailies": []}, profile)
    assert server.rows("rank", "name", "score", "games", scores="all") == [(1, "Ann", 170, 3)]
    assert server.board(scores="all")["players"] == 1
    assert {player.get("/v1/me")["account"] for player in (ann, bo, cy)} == {ann.account}
    assert bo.upload(bo.play(under_way)).json()["verified"]
    assert server.rows("name", "games") == [("Ann", 2)]
    assert server.join("Bo").name == "Bo"
    cy.ask("DELETE", "/v1/me")
    assert {player.ask("GET", "/v1/me").status_code for player in (ann, bo, cy)} == {401}
    assert server.board(scores="all")["players"] == 0


def test_a_merge_needs_both_codes_and_does_not_unhide(server, ann):
    bo = server.join()
    bo.upload(offline_game())
    assert ann.ask("POST", "/v1/me/merges", {"token": bo.account}).json()["error"] == "no player has that code"
    with server.database.transaction() as connection:
        accounts.set_hidden(connection, players.named(connection, bo.name), True)
    ann.merge(bo)
    assert server.rows("name", scores="all") == []


def test_two_devices_can_enter_each_others_codes_at_once(server):
    with ThreadPoolExecutor(2) as pool:
        for _ in range(5):
            pair = [server.join(), server.join()]
            answers = list(pool.map(lambda one, other: one.merge(other).json(), pair, pair[::-1]))
            assert answers[0]["account"] == answers[1]["account"]


def test_accounts_that_never_played_expire(server):
    idle, visitor, gave_up, daily = (server.join() for _ in range(4))
    idle.start()
    gave_up.start(1)
    daily.keep(daily_game())
    server.now += 60 * 24 * HOUR
    visitor.start()
    server.now += 31 * 24 * HOUR
    server.restart()
    assert [each.ask("GET", "/v1/me").status_code for each in (idle, visitor, gave_up, daily)] == [401, 200, 200, 200]


def test_a_merge_says_beforehand_which_dailies_stop_counting(server, ann):
    bo, shared, ranked = server.join(), daily_game("2027-03-08"), offline_game()
    earlier, later = daily_game(throws_a_turn=1, started_at=1), daily_game(started_at=2)
    ann.keep(shared, later, ranked)
    bo.keep(shared, earlier)
    bo.upload(ranked)
    before = ann.get("/v1/me")
    preview = ann.ask("POST", "/v1/me/merges/preview", {"token": bo.token}).json()
    assert (ann.get("/v1/me"), bo.get("/v1/me")["account"]) == (before, bo.account)
    assert ann.merge(bo).json() == preview
    totals = {"total": later.state.total, "counted_total": earlier.state.total}
    assert preview.pop("dropped_dailies") == [{"day": "2027-03-10", "game": later.details["id"], **totals}]
    assert (ann.get("/v1/me"), preview["games"]) == (preview, 4)
    assert preview["xp"] == sum(table.state.total for table in (shared, earlier, ranked))


def test_a_deleted_account_is_told_from_an_unknown_one(server, ann):
    laptop, stranger = server.join(), Player(server, "NEVER-GIVEN", "")
    ann.merge(laptop)
    assert [each.ask("DELETE", "/v1/me").status_code for each in (ann, ann, laptop, stranger)] == [204, 204, 204, 401]
    for request in (("GET", "/v1/me/changes"), ("POST", "/v1/deals", {"game": "g"}), ("GET", "/v1/boards/weekly")):
        answers = [each.ask(*request) for each in (ann, laptop, stranger)]
        assert [(each.status_code, each.json().get("code")) for each in answers] == [(401, "deleted")] * 2 + [
            (401, None)
        ]
    assert server.join().merge(ann).json()["code"] == "unknown_code"

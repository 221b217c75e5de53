"""One player must not hurt the rest: what large accounts cost, requests that race, and a class behind one address."""

import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from sqlalchemy import event, select

from dicecup.progress.weeks import WEEK, week_of
from dicecup.server import accounts, boards, players, schema
from tests.server.harness import Leaderboard, daily_game, offline_game


def give_games(server, player, count, weeks):
    chance = random.Random(count)
    row = {"record": "{}", "checked": True, "started_at": 0, "finished_at": 0}
    with server.database.transaction() as connection:
        row["player"] = players.named(connection, player.name)
        rows = [
            row
            | {"game": f"{row['player']}-{number}", "week": week_of(server.now - number % weeks * WEEK)}
            | {"total": chance.randrange(100, 300), "verified": chance.random() < 0.5}
            for number in range(count)
        ]
        connection.execute(schema.games.insert(), rows)
        boards.recount(connection, row["player"])
    return rows[0]["game"]


def assert_boards_follow_from_games(server):
    with server.database.snapshot() as connection:
        games, bests, tallies = (
            connection.execute(select(table)).all() for table in (schema.games, schema.bests, schema.tallies)
        )
    on_board = {}
    for game in (each for each in games if each.week):
        for board in ("all", "verified") if game.verified else ("all",):
            on_board.setdefault((game.player, game.week, board), []).append((-game.total, game.received))
    assert {(row.player, row.week, row.board): ((-row.score, row.received), row.games) for row in bests} == {
        key: (min(results), len(results)) for key, results in on_board.items()
    }
    counts = {(row.week, row.board, row.score): row.players for row in tallies if row.players}
    assert counts == Counter((row.week, row.board, row.score) for row in bests)


def test_merging_and_withdrawing_cost_by_the_weeks_that_change(server):
    written = []

    def note(_connection, _cursor, statement, parameters, _context, many):
        written.extend([statement] * (len(parameters) if many else 1))

    def cost(player, *request):
        written.clear()
        assert player.ask("POST", *request).is_success
        return len(written)

    event.listen(server.database._engine, "before_cursor_execute", note)
    veteran, newcomer, other = server.join(), server.join(), server.join()
    game = give_games(server, veteran, 5000, weeks=50)
    give_games(server, newcomer, 3, weeks=1)
    assert cost(veteran, "/v1/withdrawals", {"game": game}) < 16
    assert cost(veteran, "/v1/me/merges", {"token": newcomer.token}) < 45
    assert cost(other, "/v1/me/merges", {"token": veteran.token}) < 45
    assert (veteran.get("/v1/me")["name"], veteran.get("/v1/me")["account"]) == (other.name, other.account)
    assert_boards_follow_from_games(server)


@pytest.mark.postgres
def test_merges_that_race_with_everything_else_refuse_nobody(new_postgres_database):
    chance = random.Random(1)
    with Leaderboard(new_postgres_database()) as server, ThreadPoolExecutor(8) as pool:
        for _ in range(3):
            families, requests = [[server.join() for _ in range(5)] for _ in range(2)], []
            for family in families:
                for player, relative in zip(family[1:], family, strict=False):
                    requests += [(player.merge, relative), (relative.merge, player)]
                for player in family:
                    requests += [(player.upload, offline_game()), (player.upload, offline_game())]
                    requests += [(player.throw, player.start()), (player.ask, "GET", "/v1/me/changes")]
                    daily = daily_game(throws_a_turn=chance.choice([1, 2]), started_at=chance.randrange(99))
                    requests += [(player.ask, "POST", "/v1/me/games", {"games": [daily.record(server.now)]})]
            chance.shuffle(requests)
            answers = pool.map(lambda request: request[0](*request[1:]), requests)
            assert [answer.text for answer in answers if answer.status_code != 200] == []
            assert [family[0].get("/v1/me")["games"] for family in families] == [15, 15]
        assert (server.board(scores="all")["players"], server.day()["players"]) == (6, 6)
        assert_boards_follow_from_games(server)


@pytest.mark.postgres
def test_a_request_follows_its_account_through_any_number_of_merges(new_postgres_database):
    with Leaderboard(new_postgres_database()) as server, ThreadPoolExecutor(1) as pool, ExitStack() as stack:
        chain = [server.join() for _ in range(4)]

        def wait_until_blocked_by(connection):
            holder = connection.exec_driver_sql("SELECT pg_backend_pid()").scalar()
            blocked = f"SELECT 1 FROM pg_locks WHERE NOT granted AND {holder} = ANY(pg_blocking_pids(pid))"
            while not (upload.done() or connection.exec_driver_sql(blocked).first()):
                time.sleep(0.01)

        # Each account is locked already when the upload comes to look for it. Key-share locks let a merge into it pass.
        holders = [stack.enter_context(server.database._engine.connect()) for _ in chain]
        ids = [
            players.owner_of(holder, players.hash_of(each.token)) for holder, each in zip(holders, chain, strict=True)
        ]
        for holder, player in zip(holders, ids, strict=True):
            holder.execute(select(schema.players).filter_by(id=player).with_for_update(read=True, key_share=True))
        upload = pool.submit(chain[0].upload, offline_game())
        for holder, old, new in zip(holders, ids, ids[1:], strict=False):
            wait_until_blocked_by(holder)
            accounts.merge(holder, new, old)
            holder.commit()
        holders[-1].rollback()
        assert (upload.result().status_code, chain[-1].get("/v1/me")["games"]) == (200, 1)


def test_a_class_of_40_behind_one_address_is_within_the_default_limits(sqlite_url):
    """Each pupil's first minute, at a throw a second, counted without waiting for 2,400 throws to be dealt."""
    with Leaderboard(sqlite_url) as server:
        pupils, rates = [server.join(f"Pupil {number}") for number in range(40)], server.app.state.services.rates
        for pupil in pupils:
            for _ in range(120):  # throws, and as many requests again for a room
                rates.address("127.0.0.1")
                rates.player(players.hash_of(pupil.token))
            table = pupil.start(1)
            table.finish_offline()
            assert pupil.upload(table).status_code == 200
        assert [server.http.post("/v1/players").status_code for _ in pupils] == [201] * 40  # the next lesson
        assert pupils[-1].get("/v1/boards/weekly?scores=all")["players"] == 40

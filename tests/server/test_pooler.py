"""Behind the real PgBouncer in transaction mode, with no setting."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest

from dicecup.cli import main
from dicecup.server.drivers import is_pooled
from sitebuild.bench.server_rig import pgbouncer
from tests.rooms.phones import Phone
from tests.rooms.test_limits import hold
from tests.server.harness import Leaderboard, daily_game

pytestmark = [pytest.mark.postgres, pytest.mark.pgbouncer]


@pytest.fixture
def servers(new_postgres_database):
    with ExitStack() as stack:
        url = stack.enter_context(pgbouncer(new_postgres_database()))
        yield [stack.enter_context(Leaderboard(url)) for _ in range(2)]


def test_only_a_pooler_is_taken_for_one(new_postgres_database):
    direct = new_postgres_database()
    with pgbouncer(direct) as pooled, psycopg.connect(direct) as one, psycopg.connect(pooled) as other:
        assert (is_pooled(one), is_pooled(other)) == (False, True)


def test_fifty_rooms_open_and_players_finish_merge_and_are_moderated(servers):
    def play(server):
        player = server.join()
        assert (player.upload(player.dealt_game()).json()["verified"], player.keep(daily_game())) == (True, [None])
        return player

    with ThreadPoolExecutor(8) as pool:
        assert len({*pool.map(lambda server: Phone.opening(server, "drop-dead", "Ann").code, servers * 25)}) == 50
        ann, bo, cy, _ = pool.map(play, servers * 2)
    assert (ann.merge(bo).json()["games"], len(ann.games())) == (4, 4)
    main(["admin", "hide", cy.name, "--database", servers[0].url])
    assert (servers[1].board()["players"], servers[1].day()["players"]) == (2, 2)


def test_a_change_reaches_a_phone_on_the_other_process_within_two_seconds(servers):
    ann = Phone.opening(servers[0], "drop-dead", "Ann")
    with ThreadPoolExecutor(1) as pool:
        for name in ("Bo", "Cy", "Di"):
            held = hold(pool, ann)
            Phone(servers[1], ann.code).join(name)
            held.result(timeout=2)
            assert ann.names[-1] == name

"""Real processes, real connections, and a network that drops, repeats, delays and reorders."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from dicecup.rooms import follower
from dicecup.server.rooms.hub import WAITS_OF_A_PHONE
from sitebuild.bench.rooms_drill import drill
from sitebuild.bench.rooms_phones import Connections
from sitebuild.bench.server_rig import Server

MISHAPS = ("requests dropped", "answers dropped", "repeated late", "delayed", "out of order", "reloads", "unanswered")


def check(events, rooms):
    assert (events["agreed"], events["disagreed"]) == (rooms, 0)
    assert [event for event in events if event.startswith("refused")] == []
    assert events["in play when killed"] > rooms / 4


def test_200_rooms_end_with_the_same_record_on_every_phone(sqlite_url, tmp_path):
    with Server(sqlite_url, tmp_path) as server:
        events = drill([server], rooms=200)
    check(events, 200)
    assert [mishap for mishap in MISHAPS if events[mishap] < 10] == []


def test_long_polls_that_a_page_has_dropped_do_not_pile_up(sqlite_url, tmp_path):
    async def drop_many(connections):
        _, room = await connections.post(follower.OPEN, {"game": "five-dice"}, "5e" * 16)
        poll = {"code": room["code"], "after": 1, "wait": 25}
        for _ in range(2 * WAITS_OF_A_PHONE):
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(connections.post(follower.FOLLOW, poll, "5e" * 16), 0.1)
        status, _ = await connections.post(follower.FOLLOW, poll | {"wait": 0.1}, "5e" * 16)
        connections.close()
        return status

    with Server(sqlite_url, tmp_path) as server:
        assert asyncio.run(drop_many(Connections(server.port))) == 200


@pytest.mark.postgres
def test_two_processes_agree_on_rooms_whose_players_are_split_between_them(new_postgres_database, tmp_path):
    url = new_postgres_database()
    with ExitStack() as stack, ThreadPoolExecutor(2) as pool:
        servers = list(pool.map(stack.enter_context, [Server(url, tmp_path) for _ in range(2)]))
        check(drill(servers, rooms=16), 16)

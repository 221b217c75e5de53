"""Rooms on both databases: how fast a move reaches the other phones, what an idle room costs, and the most that one
process plays."""

from __future__ import annotations

import asyncio
import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from dicecup.core.chance import new_seed
from dicecup.rooms import follower
from dicecup.rooms.follower import LONGEST_WAIT, Follower
from dicecup.rooms.seating import Json
from dicecup.server.connections import most_connections
from sitebuild.bench.rooms_phones import Connections, next_move
from sitebuild.bench.server_players import SimulatedGame
from sitebuild.bench.server_rig import Server, postgres, postgres_folder

_ROOMS, _PHONES = 250, 4
_THROW_EVERY = 2.0
_MEASURED_FOR = 16
_FLAT_OUT_FOR = 5
_VERIFIED_PLAYERS = 50


def run() -> None:
    most_connections()  # raises this process's limit of open files too
    with tempfile.TemporaryDirectory() as folder:
        _measure("SQLite", f"sqlite:///{folder}/rooms.db", Path(folder))
        if postgres_folder() is None:
            print("PostgreSQL is not installed, so it is left out.")
            return
        with postgres() as new_database:
            _measure("PostgreSQL", new_database(), Path(folder))


def _measure(title: str, database: str, site: Path) -> None:
    print(f"{_ROOMS} rooms of {_PHONES} on {title}, one process, loopback")
    with Server(database, site) as server:
        asyncio.run(_phases(server))


class _Caller:
    def __init__(self, server: Server) -> None:
        self.secret = new_seed()
        self.connections = Connections(server.port)

    async def post(self, path: str, body: Json) -> Json:
        status, answer = await self.connections.post(path, body, self.secret)
        if status >= 300:
            raise RuntimeError(f"{path}: {status} {answer}")
        return answer


@dataclass
class _Room:
    phones: list[tuple[_Caller, Follower]]
    sent: dict[int, tuple[Follower, float]] = field(default_factory=dict)
    """Who sent the move that makes each entry, and when."""
    delays: list[float] = field(default_factory=list)

    @classmethod
    async def started(cls, server: Server) -> _Room:
        callers = [_Caller(server) for _ in range(_PHONES)]
        opened = await callers[0].post(
            follower.OPEN, {"game": "drop-dead", "name": "Host", "options": {"target": 5000}}
        )
        phones = [(caller, Follower(opened["code"])) for caller in callers]
        for caller, phone in phones[1:]:
            phone.take(await caller.post(follower.REQUESTS, phone.to_request("join", name="Guest")))
        host = phones[0][1]
        host.take(await callers[0].post(follower.REQUESTS, host.to_request("start")))
        return cls(phones)

    async def follow(self, caller: _Caller, phone: Follower) -> None:
        while True:
            for change in phone.take(await caller.post(follower.FOLLOW, phone.to_follow())):
                mover, sent_at = self.sent.get(change.after.number, (phone, 0))
                if mover is not phone:
                    self.delays.append(1000 * (time.perf_counter() - sent_at))

    async def throw(self) -> bool:
        """False if the phone whose turn it is has not heard so yet."""
        for caller, phone in self.phones:
            if phone.room and phone.room.number + 1 not in self.sent and next_move(phone):
                self.sent[phone.room.number + 1] = (phone, time.perf_counter())
                phone.take(await caller.post(follower.MOVES, phone.to_move("roll")))
                return True
        return False

    async def play(self, every: float, until: float) -> int:
        """How many throws were made."""
        throws, next_at = 0, time.perf_counter() + random.random() * every
        while max(next_at, time.perf_counter()) < until:
            await asyncio.sleep(next_at - time.perf_counter())
            if await self.throw():
                throws, next_at = throws + 1, next_at + every
            else:
                await asyncio.sleep(0.02)
        return throws


async def _phases(server: Server) -> None:
    await _Room.started(server)  # so that what the first room loads is not counted as a room's cost
    memory_before = _usage(server)[0]
    rooms = [await _Room.started(server) for _ in range(_ROOMS)]
    async with asyncio.TaskGroup() as group:
        following = [group.create_task(room.follow(*phone)) for room in rooms for phone in room.phones]
        await asyncio.sleep(2)
        await _idle(server, memory_before)
        await _under_load(server, rooms)
        await _flat_out(server, rooms)
        for task in following:
            task.cancel()


async def _idle(server: Server, memory_before: float) -> None:
    """Over one round of held requests, each of which runs out and is sent again."""
    cpu_before = _usage(server)[1]
    await asyncio.sleep(LONGEST_WAIT)
    memory, cpu = _usage(server)
    if memory:
        each = f"{(memory - memory_before) / _ROOMS:.0f} kB, {60_000 * (cpu - cpu_before) / LONGEST_WAIT / _ROOMS:.0f}"
        print(f"  an idle room with {_PHONES} phones following: {each} ms of CPU a minute")


async def _under_load(server: Server, rooms: list[_Room]) -> None:
    throws: list[float] = []
    players = [_Caller(server) for _ in range(_VERIFIED_PLAYERS)]
    tables = [await _dealt_game(player) for player in players]
    until, cpu_before = time.perf_counter() + _MEASURED_FOR, _usage(server)[1]
    verified = [_throw_verified(*pair, until, throws.append) for pair in zip(players, tables, strict=True)]
    made, _ = await asyncio.gather(
        asyncio.gather(*(room.play(_THROW_EVERY, until) for room in rooms)), asyncio.gather(*verified)
    )
    busy = (_usage(server)[1] - cpu_before) / _MEASURED_FOR
    await asyncio.sleep(1)
    delays = [delay for room in rooms for delay in room.delays]
    if len(delays) != sum(made) * (_PHONES - 1):
        raise RuntimeError("some moves did not reach every phone")
    print(f"  a throw every {_THROW_EVERY:.0f} s in each ({sum(made):,} moves, {len(throws)} verified throws),")
    print(f"  which takes {busy:.0%} of a core. A move reaches another phone, and a verified throw is answered, in:")
    print(f"    median: {statistics.median(delays):.1f} ms and {statistics.median(throws):.1f} ms")
    move, throw = (statistics.quantiles(times, n=20)[-1] for times in (delays, throws))
    print(f"    95th percentile: {move:.1f} ms and {throw:.1f} ms: {move / throw:.1f} times (target: at most 3)")


async def _flat_out(server: Server, rooms: list[_Room]) -> None:
    start, cpu_before = time.perf_counter(), _usage(server)[1]
    throws = await asyncio.gather(*(room.play(0, start + _FLAT_OUT_FOR) for room in rooms))
    seconds = time.perf_counter() - start
    rate, busy = sum(throws) / seconds, (_usage(server)[1] - cpu_before) / seconds
    print(f"  with no pauses: {rate:.0f} throws a second, as many as {rate * _THROW_EVERY:.0f} rooms make,")
    print(f"  which takes {busy:.0%} of a core")


async def _dealt_game(player: _Caller) -> SimulatedGame:
    table = SimulatedGame(throws_a_turn=3)
    player.secret = ""
    player.secret = (await player.post("/v1/players", {}))["token"]
    table.dealt_by((await player.post("/v1/deals", {"game": table.details["id"]}))["commit"])
    return table


async def _throw_verified(player: _Caller, table: SimulatedGame, until: float, note: Callable[[float], None]) -> None:
    await asyncio.sleep(random.random() * _THROW_EVERY)
    while (start := time.perf_counter()) < until:
        faces = (await player.post("/v1/throws", table.request))["faces"]
        note(1000 * (time.perf_counter() - start))
        table.take(faces)
        await asyncio.sleep(random.uniform(0.5, 1.5) * _THROW_EVERY)


def _usage(server: Server) -> tuple[float, float]:
    """The server's memory in kB and its seconds of CPU so far. Zeros where there is no /proc to ask."""
    try:
        fields = Path(f"/proc/{server.pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return 0, 0
    ticks, pages = int(fields[11]) + int(fields[12]), int(fields[21])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1000, ticks / os.sysconf("SC_CLK_TCK")

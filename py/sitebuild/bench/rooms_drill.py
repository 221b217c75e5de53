"""Rooms played to their end over a bad network, while the server is killed."""

from __future__ import annotations

import asyncio
import random
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from dicecup.core.chance import new_seed
from dicecup.core.record import DROP_DEAD, FIVE_DICE
from dicecup.rooms import follower
from dicecup.rooms.follower import Follower
from dicecup.rooms.records import dealt_as_promised, record_of
from dicecup.rooms.room import Room
from dicecup.rooms.seating import Json
from sitebuild.bench.rooms_phones import Connections, next_move
from sitebuild.bench.server_rig import Server

_LONGEST_DRILL = 150
_RULES: tuple[Json, ...] = (
    {"rounds": 1},
    {"rounds": 1, "banking": "stake"},
    {"target": 10, "banking": "safe"},
    {"rounds": 1, "poison": 6, "banking": "stake"},
    {"rounds": 1, "teams": True},
    {"knockout": "lowest", "banking": "stake"},
    {"knockout": "floor", "floor_step": 1000, "banking": "stake"},
)


@dataclass
class Drill:
    """`trouble` is the chance of each mishap, for each request."""

    servers: Sequence[Server]
    trouble: float
    events: Counter[str] = field(default_factory=Counter)
    strays: set[asyncio.Task[None]] = field(default_factory=set)


def drill(servers: Sequence[Server], rooms: int, *, trouble: float = 0.06, kills: int = 1) -> Counter[str]:
    """Counts what happened. A room's phones are shared out between the servers, and the first server is killed."""
    whole = Drill(servers, trouble)
    asyncio.run(asyncio.wait_for(_run(whole, rooms, kills), _LONGEST_DRILL))
    return whole.events


async def _run(whole: Drill, rooms: int, kills: int) -> None:
    playing = asyncio.gather(*(_play_room(whole, seed) for seed in range(rooms)))
    for kill in range(1, kills + 1):
        while whole.events["moves"] < 4 * rooms * kill and not playing.done():
            await asyncio.sleep(0.005)
        whole.events["in play when killed"] += whole.events["started"] - whole.events["ended"]
        whole.servers[0].kill()
        await asyncio.to_thread(whole.servers[0].start)
    await playing


async def _play_room(whole: Drill, seed: int) -> None:
    """One room in eight plays Five Dice. The others play a variant of Drop Dead, some of them with a computer."""
    rules = {} if seed % 8 == 7 else _RULES[seed % 8]
    phones = [_Phone(whole, seed * 3 + number) for number in range(3 if seed % 5 == 0 else 2)]
    host, *guests = phones
    opening = {"game": DROP_DEAD if rules else FIVE_DICE, "name": "Host", "options": rules}
    code = (await host.insist(follower.OPEN, opening))["code"]
    for phone in phones:
        phone.follower.code = code
    await asyncio.gather(*(guest.ask("join", name="Guest") for guest in guests))
    computers = 4 - len(phones) if "teams" in rules else int(bool(rules) and seed % 3 == 0)
    for _ in range(computers):
        await host.ask("add", name="Computer", computer="bold")
    await host.ask("start")
    whole.events["started"] += 1
    ends = await asyncio.gather(*(phone.play() for phone in phones))
    whole.events["ended"] += 1

    seats = len(phones) + computers
    records = {tuple(record_of(end, place).to_json() for place in range(seats)) for end in ends}
    own_moves = all(record_of(p.room, p.follower.places[0]).moves == p.follower.moves for p in phones)
    sound = all(len(end.seating.seats) == seats and dealt_as_promised(end) for end in ends)
    whole.events["agreed" if len(records) == 1 and own_moves and sound else "disagreed"] += 1


class _Phone:
    def __init__(self, whole: Drill, seed: int) -> None:
        self.follower = Follower("")
        self._whole = whole
        self._secret = new_seed()
        self._chance = random.Random(seed)
        self._connections = Connections(whole.servers[seed % len(whole.servers)].port)

    @property
    def room(self) -> Room:
        assert self.follower.room
        return self.follower.room

    async def ask(self, kind: str, **details: object) -> None:
        await self.insist(follower.REQUESTS, self.follower.to_request(kind, **details))

    async def play(self) -> Room:
        while not (self.follower.room and self.room.finished):
            if move := next_move(self.follower, throws_a_turn=2 if self._chance.random() < 0.2 else 1):
                await self.insist(follower.MOVES, self.follower.to_move(move))
                self._whole.events["moves"] += 1
            elif self.follower.room and self._happens("reloads", 0.5):
                self.follower = Follower(self.follower.code, self.room.opened_by)
            else:
                await self.insist(follower.FOLLOW, self.follower.to_follow())
        self._connections.close()
        return self.room

    async def insist(self, path: str, body: Json) -> Json:
        """Sends the same body until an answer gets through."""
        while True:
            if self._happens("requests dropped"):
                continue
            if self._happens("repeated late"):
                self._later(lambda: self._send(path, body | {"wait": 0} if "wait" in body else body))
            if self._happens("delayed"):
                await asyncio.sleep(self._chance.random() / 10)
            answer = await self._send(path, body)
            if answer is None:
                await asyncio.sleep(0.3)
            elif not self._happens("answers dropped"):
                self.follower.take(answer)
                return answer

    async def _send(self, path: str, body: Json) -> Json | None:
        try:
            status, answer = await self._connections.post(path, body, self._secret)
        except OSError:
            self._whole.events["unanswered"] += 1
            return None
        if status == 503:
            return None
        if status != 200:
            self._whole.events[f"refused: {answer['error']}"] += 1
            raise RuntimeError(f"{path} {body}: {status} {answer}")
        return answer

    def _later(self, send: Callable[[], Awaitable[Json | None]]) -> None:
        """A copy of a request reaches the server after later ones, and its answer comes later still."""
        before, after = self._chance.random() / 2, self._chance.random() / 2

        async def stray() -> None:
            await asyncio.sleep(before)
            answer = await send()
            await asyncio.sleep(after)
            if answer:
                if self.follower.room and answer["latest"] < self.room.number:
                    self._whole.events["out of order"] += 1
                self.follower.take(answer)

        task = asyncio.create_task(stray())
        self._whole.strays.add(task)
        task.add_done_callback(self._whole.strays.discard)

    def _happens(self, mishap: str, share: float = 1) -> bool:
        happens = self._chance.random() < self._whole.trouble * share
        if happens:
            self._whole.events[mishap] += 1
        return happens

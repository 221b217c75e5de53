"""How many players one server process carries, and what becomes of twice as many.

Each plays as the page does: a throw every four seconds, asked for again after a fault or a silence, and thrown by the
device after two seconds. After a game come its upload, the next deal, the player's changes and the board.
"""

from __future__ import annotations

import asyncio
import json
import random
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import select

from dicecup.app.kit.server import AFTER_A_FAULT_MS, AFTER_SILENCE_MS
from dicecup.app.leaderboard.dealer import PATIENCE_MS
from dicecup.core.chance import SeededDice, commitment, mixed_seed, new_seed
from dicecup.server.calls import wall_clock
from dicecup.server.connections import most_connections
from dicecup.server.database import LONG_PATIENCE, Database
from dicecup.server.players import hash_of
from dicecup.server.schema import deals, players
from sitebuild.bench.server_players import Caller, Json, SimulatedGame
from sitebuild.bench.server_rig import Server, postgres, postgres_folder

_BETWEEN_THROWS = 4
_THROWS_A_GAME = 39
_ENDINGS = ("kept the mark", "started offline", "lost the mark")


def run() -> None:
    most_connections()
    with tempfile.TemporaryDirectory() as folder:
        measure("SQLite", lambda: f"sqlite:///{folder}/{new_seed()}.db")
    if postgres_folder() is None:
        print("PostgreSQL is not installed, so it is left out.")
        return
    with postgres() as new_database:
        measure("PostgreSQL", new_database)


def measure(title: str, new_database: Callable[[], str]) -> None:
    """Starts from what the rate of throws would allow, and takes a tenth off until nobody is turned away."""
    print(f"Players on {title}, one process, loopback")
    rate = len(play(new_database(), under_way=16, seconds=4, pause=0).waits) / 4
    print(f"  16 who never pause: {rate:.0f} throws a second", flush=True)
    size = max(1, round(rate * _BETWEEN_THROWS))
    while size > 1:
        size = size * 9 // 10
        outcome = play(new_database(), under_way=size, seconds=12)
        print(f"  {size:,} players: {outcome}", flush=True)
        if outcome.games.total() == outcome.games["kept the mark"]:
            break
    outcome = play(new_database(), under_way=size, newcomers=size, seconds=24)
    print(f"  {size:,} players and as many newcomers: {outcome} (target: 0 lost the mark)", flush=True)


@dataclass
class Outcome:
    games: Counter[str] = field(default_factory=Counter)
    """Of each player's last game."""
    waits: list[float] = field(default_factory=list)

    def __str__(self) -> str:
        games = ", ".join(f"{self.games[ending]:,} {ending}" for ending in _ENDINGS)
        return f"{games}; a throw's 95th percentile {1000 * statistics.quantiles(self.waits, n=20)[-1]:.0f} ms"


def play(database: str, *, under_way: int, newcomers: int = 0, seconds: int, pause: float = _BETWEEN_THROWS) -> Outcome:
    """Those under way are anywhere in their games. Once each has thrown, newcomers arrive over two pauses."""
    chance, outcome = random.Random(under_way), Outcome()
    throws_so_far = [chance.randrange(1, _THROWS_A_GAME) for _ in range(under_way)] + [0] * newcomers
    crowd = _sign_up(database, throws_so_far)

    async def everyone(port: int) -> None:
        end = time.monotonic() + seconds

        async def one(token: str, table: SimulatedGame) -> None:
            await asyncio.sleep(chance.uniform(0, pause) if table.moves else chance.uniform(pause, 3 * pause))
            with closing(_Phone(port, token)) as phone:
                ending = await _play_on(phone, table, end, pause, outcome.waits)
            outcome.games[ending] += 1

        await asyncio.gather(*(one(token, table) for token, table in crowd))

    with _serving(database) as port:
        asyncio.run(everyone(port))
    return outcome


@contextmanager
def _serving(database: str) -> Iterator[int]:
    with tempfile.TemporaryDirectory() as site, Server(database, Path(site)) as server:
        with closing(Caller(server.port)) as caller:
            caller.insist("GET", "/healthz")
        yield server.port


def _sign_up(url: str, throws_so_far: list[int]) -> list[tuple[str, SimulatedGame]]:
    """Players with a game each, written straight into the database, since asking for every throw would take minutes."""
    now, tokens = wall_clock(), [new_seed() for _ in throws_so_far]
    crowd, games = [], []
    with closing(Database(url, patience=LONG_PATIENCE)) as database, database.transaction() as connection:
        rows = [{"token_hash": hash_of(token), "name": token[:20], "name_key": token} for token in tokens]
        connection.execute(players.insert().values(hidden=False, active_at=now), rows)
        ids = connection.scalars(select(players.c.id).order_by(players.c.id)).all()
        for player, token, throws in zip(ids, tokens, throws_so_far, strict=True):
            table, seed = SimulatedGame(throws_a_turn=3), new_seed()
            table.dealt_by(commitment(seed))
            dice = SeededDice(mixed_seed(seed, table.nonce))
            for _ in range(throws):
                if not table.state.finished:
                    table.take(dice.faces(table.state.next_throw()))
            crowd.append((token, table))
            game = {"game": table.details["id"], "player": player, "server_seed": seed, "nonce": table.nonce}
            # The choice after the last throw has yet to be sent.
            games.append(game | {"moves": ",".join(table.moves[:-1]), "first_thrown_at": now if throws else None})
        connection.execute(deals.insert().values(closed=False, started_at=now, thrown_at=now), games)
    return crowd


async def _play_on(phone: _Phone, table: SimulatedGame, end: float, pause: float, waits: list[float]) -> str:
    while (began := time.monotonic()) < end:
        if table.state.finished:
            if not (next_table := await _between_games(phone, table)):
                return "started offline"
            table = next_table
        elif answer := await _throw(phone, table):
            waits.append(time.monotonic() - began)
            table.take(answer["faces"])
        else:
            return "lost the mark" if table.moves else "started offline"
        await asyncio.sleep(min(began + pause, end) - time.monotonic())
    return "kept the mark"


async def _between_games(phone: _Phone, finished: SimulatedGame) -> SimulatedGame | None:
    """The next game, unless the server is too busy to deal one."""
    table = SimulatedGame(throws_a_turn=3)
    receipt = await phone.ask("POST", "/v1/games", finished.record(wall_clock()))
    deal = receipt and await phone.ask("POST", "/v1/deals", {"game": table.details["id"]})
    if not (receipt and deal):
        return None
    if not receipt["verified"]:
        raise RuntimeError("a game that the server dealt throughout is not verified")
    await phone.ask("GET", "/v1/me/changes")
    await phone.ask("GET", "/v1/boards/weekly?limit=10")
    table.dealt_by(deal["commit"])
    return table


async def _throw(phone: _Phone, table: SimulatedGame) -> Json | None:
    asking = [asyncio.create_task(phone.ask("POST", "/v1/throws", table.request))]
    try:
        async with asyncio.timeout(PATIENCE_MS / 1000):
            if (await asyncio.wait(asking, timeout=AFTER_SILENCE_MS / 1000))[0]:
                if (answer := asking[0].result()) or not table.moves:
                    return answer
                await asyncio.sleep(AFTER_A_FAULT_MS / 1000)
            asking.append(asyncio.create_task(phone.ask("POST", "/v1/throws", table.request)))
            for each in asyncio.as_completed(asking):
                if answer := await each:
                    return answer
    except TimeoutError:
        pass
    finally:
        for task in asking:
            task.cancel()
    return None


class _Phone:
    """Keeps its connections open, as a browser does. A ready-made client would cost more than the server itself."""

    def __init__(self, port: int, token: str) -> None:
        self._port, self._token = port, token
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def ask(self, method: str, path: str, body: Json | None = None) -> Json | None:
        """None if the server is too busy. Any other refusal is an error."""
        reader, writer = self._idle.pop() if self._idle else await asyncio.open_connection("127.0.0.1", self._port)
        text = json.dumps(body) if body else ""
        headers = (
            f"Authorization: Bearer {self._token}\r\nContent-Type: application/json\r\nContent-Length: {len(text)}"
        )
        try:
            writer.write(f"{method} {path} HTTP/1.1\r\n{headers}\r\n\r\n{text}".encode())
            head = await reader.readuntil(b"\r\n\r\n")
            answer: Json = json.loads(await reader.readexactly(int(head.split(b"content-length:")[1].split()[0])))
        except BaseException:
            writer.close()
            raise
        self._idle.append((reader, writer))
        status = int(head.split()[1])
        if status not in (200, 503):
            raise RuntimeError(f"{method} {path}: {status} {answer}")
        return answer if status == 200 else None

    def close(self) -> None:
        for _, writer in self._idle:
            writer.close()

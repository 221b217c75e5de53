"""A crowd that plays as pages do: a throw every four seconds, and the device's own dice after two without an answer."""

from __future__ import annotations

import asyncio
import json
import random
import statistics
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from dicecup.server import dealing, players
from dicecup.server.calls import wall_clock
from dicecup.server.connections import most_connections
from dicecup.server.database import LONG_PATIENCE, Database
from sitebuild.bench.server_players import Caller, Table
from sitebuild.bench.server_rig import Server

BETWEEN_THROWS = 4
_PATIENCE = 2
_ARRIVING = 16
_SECONDS = 32


@dataclass
class Outcome:
    games: Counter[str] = field(default_factory=Counter)
    waits: list[float] = field(default_factory=list)

    def __str__(self) -> str:
        games = ", ".join(f"{self.games[kind]:,} {kind}" for kind in ("verified", "started offline", "lost the mark"))
        return f"{games}; a throw's 95th percentile {1000 * statistics.quantiles(self.waits, n=20)[-1]:.0f} ms"


def play(database: str, site: Path, size: int) -> Outcome:
    """They arrive within 16 seconds, each with a game dealt ahead, and all stop after 32."""
    most_connections()
    crowd, outcome, chance = _sign_up(database, size), Outcome(), random.Random(size)

    async def everyone(port: int) -> None:
        end = time.monotonic() + _SECONDS
        games = (_play(port, token, table, chance.uniform(0, _ARRIVING), end, outcome) for token, table in crowd)
        outcome.games.update(await asyncio.gather(*games))

    with Server(database, site) as server, closing(Caller(server.port)) as caller:
        caller.insist("GET", "/healthz")
        asyncio.run(everyone(server.port))
    return outcome


def _sign_up(url: str, size: int) -> list[tuple[str, Table]]:
    crowd = []
    with closing(Database(url, patience=LONG_PATIENCE)) as database, database.transaction() as connection:
        for _ in range(size):
            token, table = players.create(connection, wall_clock()).token, Table(throws_a_turn=3)
            player = players.identify(connection, players.hash_of(token))
            dealing.start(connection, player, table.details["id"], wall_clock(), daily_starts=1)
            crowd.append((token, table))
    return crowd


async def _play(port: int, token: str, table: Table, delay: float, end: float, outcome: Outcome) -> str:
    await asyncio.sleep(delay)
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    head = f"POST /v1/throws HTTP/1.1\r\nAuthorization: Bearer {token}\r\nContent-Type: application/json\r\n"
    with closing(writer):
        while (asked := time.monotonic()) < end:
            body = json.dumps(table.request)
            writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
            try:
                async with asyncio.timeout(_PATIENCE):
                    answer = await reader.readuntil(b"}")
            except (OSError, asyncio.IncompleteReadError):
                answer = b""
            if not answer.startswith(b"HTTP/1.1 200"):
                return "lost the mark" if table.moves else "started offline"
            outcome.waits.append(time.monotonic() - asked)
            table.take(json.loads(answer.partition(b"\r\n\r\n")[2])["faces"])
            await asyncio.sleep(asked + BETWEEN_THROWS - time.monotonic())
    return "verified"

"""Programs that play in rooms over real connections, for the rooms' tests and their benchmark."""

from __future__ import annotations

import asyncio
import json
from contextlib import suppress

from dicecup.core.moves import ROLL, parse_move
from dicecup.core.replay import final
from dicecup.rooms.follower import Follower
from dicecup.rooms.seating import Json

_Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


def next_move(phone: Follower, throws_a_turn: int = 2) -> str | None:
    """What a simple player at this phone would do now, if anything: throw, hold two dice, and take the best points."""
    room = phone.room
    if room is None or room.match is None or (place := room.place_to_move(phone.phone)) is None:
        return None
    play = room.match.play_of(place)
    position = final(play.position, phone.moves[len(play.moves) :]) if room.seating.is_race else play.position
    legal, seat = position.legal_moves, position.to_move or 0
    endings = [move for move in legal if move != ROLL and not move.startswith("hold")]
    if ROLL in legal and (not endings or position.next_throw().number < throws_a_turn):
        return "hold 12" if "hold 12" in legal else ROLL
    return max(endings, key=lambda move: position.after(parse_move(move)).totals[seat])


class Connections:
    """Kept-alive HTTP to a port on loopback. It does the least that it can, since it shares the server's cores."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._idle: list[_Connection] = []

    async def post(self, path: str, body: Json, secret: str = "") -> tuple[int, Json]:
        """Raises OSError if the server is not there, or goes away."""
        while self._idle:
            with suppress(ConnectionError):  # like a browser, try again if a kept connection has just been closed
                return await self._post_on(self._idle.pop(), path, body, secret)
        return await self._post_on(await asyncio.open_connection("127.0.0.1", self._port), path, body, secret)

    async def _post_on(self, connection: _Connection, path: str, body: Json, secret: str) -> tuple[int, Json]:
        reader, writer = connection
        text = json.dumps(body)
        head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
        head += f"Authorization: Bearer {secret}\r\n" if secret else ""
        try:
            writer.write(f"{head}Content-Length: {len(text)}\r\n\r\n{text}".encode())
            headers = (await reader.readuntil(b"\r\n\r\n")).lower()
            answer = await reader.readexactly(int(headers.partition(b"content-length:")[2].split()[0]))
        except BaseException as error:
            writer.close()
            if isinstance(error, asyncio.IncompleteReadError):
                raise ConnectionResetError from error
            raise
        self._idle.append(connection)
        return int(headers.split()[1]), json.loads(answer)

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()

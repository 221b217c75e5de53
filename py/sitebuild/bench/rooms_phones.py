"""Programs that play in rooms over real connections, for the rooms' tests and their benchmark."""

from __future__ import annotations

import asyncio
import json
from collections import Counter
from contextlib import suppress

from dicecup.core.moves import digits
from dicecup.core.replay import final
from dicecup.five_dice.rules import FiveDice
from dicecup.rooms.follower import Follower
from dicecup.rooms.games import OneTable
from dicecup.rooms.seating import Json

_BANK_FROM = 12
_Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


def next_move(phone: Follower, throws_a_turn: int = 2) -> str | None:
    """What a simple player at this phone would do now, if anything."""
    room = phone.room
    if room is None or room.match is None or not room.in_play or not phone.places:
        return None
    if room.seating.seats[phone.places[0]].stand_in:
        return None
    play = room.match.play
    if isinstance(play, OneTable):
        if play.position.to_move not in phone.places:
            return None
        return "bank" if play.position.can_bank and play.position.turn.points >= _BANK_FROM else "roll"
    return _on_card(final(FiveDice(), phone.moves), throws_a_turn)


def _on_card(card: FiveDice, throws_a_turn: int) -> str | None:
    if not card.dice:
        return None if card.finished else "roll"
    [(face, alike)] = Counter(card.dice).most_common(1)
    if card.throws < throws_a_turn and alike < len(card.dice):
        return f"hold {digits(tuple(p for p, shown in enumerate(card.dice, 1) if shown == face))}"
    return f"score {max(card.previews, key=card.previews.__getitem__)}"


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

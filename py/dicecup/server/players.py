"""Players: their tokens and names, and what an operator can do about them."""

from __future__ import annotations

import secrets
from hashlib import sha256
from itertools import count

from sqlalchemy import Connection, bindparam, delete, func, select, update
from sqlalchemy.exc import IntegrityError

from dicecup.core.errors import quoted
from dicecup.progress.xp import level_of, xp_for
from dicecup.server import boards, names
from dicecup.server.database import insert
from dicecup.server.errors import Refusal
from dicecup.server.messages import NewPlayer, Profile
from dicecup.server.tables import deals, games, players

# Crockford's base 32, since people copy a token by hand as their recovery code. Twenty make 100 bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_MEANT = str.maketrans("OIL", "011", "- ")
_BY_TOKEN = select(players.c.id).where(players.c.token_hash == bindparam("token_hash"))
_UNKNOWN = "no player has this token"


def hash_of(token: str) -> str:
    """All that is stored of a token. It is too long to guess, so a fast hash will do."""
    return sha256(token.upper().translate(_AS_MEANT).encode()).hexdigest()


def create(connection: Connection) -> NewPlayer:
    token = "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(5))
    for digits in count(2):  # short names first, longer ones as they run out
        name = names.made_up(digits)
        row = {"token_hash": hash_of(token), "name": name, "name_key": names.key_of(name), "hidden": False}
        if connection.scalar(insert(connection, players).on_conflict_do_nothing().returning(players.c.id), row):
            break
    return NewPlayer(token=token, name=name)


def identify(connection: Connection, token_hash: str, *, lock: bool = False) -> int:
    """With `lock`, nothing else changes this player or their scores until the transaction ends."""
    query = _BY_TOKEN.with_for_update() if lock else _BY_TOKEN
    player: int | None = connection.scalar(query, {"token_hash": token_hash})
    if player is None:
        raise Refusal(401, _UNKNOWN)
    return player


def named(connection: Connection, name: str) -> int:
    """The player with this name, locked."""
    query = select(players.c.id).where(players.c.name_key == names.key_of(names.normalised(name)))
    player: int | None = connection.scalar(query.with_for_update())
    if player is None:
        raise Refusal(404, f"no player is called {quoted(name)}")
    return player


def profile(connection: Connection, player: int) -> Profile:
    name = connection.scalar(select(players.c.name).where(players.c.id == player))
    if name is None:
        raise Refusal(401, _UNKNOWN)
    by_total = select(games.c.total, func.count()).where(games.c.player == player).group_by(games.c.total)
    counts = connection.execute(by_total).all()
    xp = sum(xp_for(total) * times for total, times in counts)
    return Profile(name=name, games=sum(times for _, times in counts), xp=xp, level=level_of(xp))


def rename(connection: Connection, player: int, name: str) -> None:
    """`name` is already normalised."""
    try:
        connection.execute(update(players).where(players.c.id == player).values(name=name, name_key=names.key_of(name)))
    except IntegrityError:
        raise Refusal(409, "that name is taken") from None


def set_hidden(connection: Connection, player: int, hidden: bool) -> None:
    """A hidden player plays on and earns XP, but is on no board."""
    connection.execute(update(players).where(players.c.id == player).values(hidden=hidden))
    if hidden:
        boards.take_off(connection, player)
    else:
        boards.put_back(connection, player)


def erase(connection: Connection, player: int) -> None:
    boards.take_off(connection, player)
    for table in (deals, games):
        connection.execute(delete(table).where(table.c.player == player))
    connection.execute(delete(players).where(players.c.id == player))

"""Players: their tokens, names and XP."""

from __future__ import annotations

import secrets
from hashlib import sha256
from itertools import count

from sqlalchemy import Connection, bindparam, func, select, update
from sqlalchemy.exc import IntegrityError

from dicecup.core.errors import quoted
from dicecup.progress.xp import level_of, xp_for
from dicecup.server import boards, names
from dicecup.server.database import insert, one_at_a_time
from dicecup.server.errors import Refusal
from dicecup.server.lookalikes import look_of
from dicecup.server.messages import NewPlayer, Profile
from dicecup.server.schema import games, merged_tokens, players

# Crockford's base 32, since people copy a token by hand as their recovery code. Twenty make 100 bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_MEANT = str.maketrans("OIL", "011", "- ")
_OWNER = players.alias()
OF_TOKEN = func.coalesce(
    select(_OWNER.c.id).where(_OWNER.c.token_hash == bindparam("token_hash")).scalar_subquery(),
    select(merged_tokens.c.player).where(merged_tokens.c.token_hash == bindparam("token_hash")).scalar_subquery(),
)
"""The player whom the parameter `token_hash` belongs to."""
_BY_TOKEN = select(players.c.id).where(players.c.id == OF_TOKEN)
_RENAMING_LOCK = 0xD1CEC1
_UNKNOWN = "no player has this token"


def hash_of(token: str) -> str:
    """All that is stored of a token. It is too long to guess, so a fast hash will do."""
    return sha256(token.upper().translate(_AS_MEANT).encode(errors="replace")).hexdigest()


def create(connection: Connection, now: int) -> NewPlayer:
    token = "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(5))
    for digits in count(2):  # short names first, longer ones as they run out
        name = names.made_up(digits)
        row = {"token_hash": hash_of(token), "hidden": False, "active_at": now, **_name_columns(name)}
        adding = insert(connection, players).on_conflict_do_nothing().returning(players.c.id)
        if not _lookalikes(connection, name) and connection.scalar(adding, row):
            break
    return NewPlayer(token=token, name=name, account=_account(hash_of(token)))


def identify(connection: Connection, token_hash: str, *, lock: bool = False) -> int:
    """With `lock`, nothing else changes this player or their scores until the transaction ends."""
    query = _BY_TOKEN.with_for_update() if lock else _BY_TOKEN
    for _ in range(2):  # whoever held the lock may have merged this player into another
        player: int | None = connection.scalar(query, {"token_hash": token_hash})
        if player is not None:
            return player
    raise Refusal(401, _UNKNOWN)


def identify_both(connection: Connection, token_hash: str, other_hash: str) -> tuple[int, int]:
    """Both players, locked. The lower id goes first, so that two devices entering each other's codes cannot jam."""
    player, other = identify(connection, token_hash), connection.scalar(_BY_TOKEN, {"token_hash": other_hash})
    if other is None:
        raise Refusal(422, "no player has that code", code="unknown_code")
    in_order = select(players.c.id).where(players.c.id.in_([player, other])).order_by(players.c.id)
    connection.execute(in_order.with_for_update())
    return identify(connection, token_hash, lock=True), identify(connection, other_hash, lock=True)


def named(connection: Connection, name: str) -> int:
    """The player with this name, locked."""
    query = select(players.c.id).where(players.c.name_key == names.key_of(name))
    player: int | None = connection.scalar(query.with_for_update())
    if player is None:
        raise Refusal(404, f"no player is called {quoted(name)}")
    return player


def identity(connection: Connection, player: int) -> tuple[str, str]:
    """The account's lasting public id, and its name."""
    row = connection.execute(select(players.c.token_hash, players.c.name).where(players.c.id == player)).first()
    if row is None:
        raise Refusal(401, _UNKNOWN)
    return _account(row.token_hash), row.name


def profile(connection: Connection, player: int) -> Profile:
    account, name = identity(connection, player)
    played = select(games.c.day, games.c.total).where(games.c.player == player)
    rows = connection.execute(played.order_by(games.c.started_at.desc(), games.c.total.desc())).all()
    # As in the page: where two devices each had a first attempt at one daily, the earlier counts.
    dailies = {day: total for day, total in rows if day}
    xp = sum(xp_for(total) for day, total in rows if not day) + sum(map(xp_for, dailies.values()))
    return Profile(account=account, name=name, games=len(rows), xp=xp, level=level_of(xp))


def rename(connection: Connection, player: int, name: str) -> None:
    """`name` is already normalised."""
    one_at_a_time(connection, _RENAMING_LOCK)
    alike = _lookalikes(connection, name)
    if alike and player not in alike and names.key_of(name) not in alike.values():
        raise Refusal(409, "that name looks too much like another player's", code="name_lookalike")
    try:
        connection.execute(update(players).where(players.c.id == player).values(_name_columns(name)))
    except IntegrityError:
        raise Refusal(409, "that name is taken", code="name_taken") from None


def set_hidden(connection: Connection, player: int, hidden: bool) -> None:
    """Hide a player from every board, or show them again. A hidden player plays on and earns XP."""
    connection.execute(update(players).where(players.c.id == player).values(hidden=hidden))
    boards.recount(connection, player)


def _account(token_hash: str) -> str:
    return sha256(f"dicecup account {token_hash}".encode()).hexdigest()[:32]


def _name_columns(name: str) -> dict[str, str]:
    return {"name": name, "name_key": names.key_of(name), "name_look": look_of(name)}


def _lookalikes(connection: Connection, name: str) -> dict[int, str]:
    """The players whose names look like this one, with their names' keys."""
    alike = select(players.c.id, players.c.name_key).where(players.c.name_look == look_of(name))
    return {row.id: row.name_key for row in connection.execute(alike)}

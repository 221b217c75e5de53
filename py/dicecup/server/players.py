"""Players: their tokens, names and XP."""

from __future__ import annotations

import secrets
from hashlib import sha256
from itertools import count
from textwrap import wrap

from sqlalchemy import Connection, bindparam, exists, func, select, update
from sqlalchemy.exc import IntegrityError

from dicecup.core.errors import quoted
from dicecup.progress.xp import level_of, xp_for
from dicecup.server import days, names
from dicecup.server.database import insert, one_at_a_time
from dicecup.server.errors import Refusal
from dicecup.server.lookalikes import look_of
from dicecup.server.messages import Identity, NewPlayer, Profile
from dicecup.server.schema import deleted_tokens, games, merged_tokens, players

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
_MERGING_LOCK = 0xD1CEC2


def hash_of(token: str) -> str:
    """All that is stored of a token. It is too long to guess, so a fast hash will do."""
    return sha256(token.upper().translate(_AS_MEANT).encode(errors="replace")).hexdigest()


def written_out(token: str) -> str:
    """A token in its groups of four, however it was typed."""
    return "-".join(wrap(token.upper().translate(_AS_MEANT), 4))


def create(connection: Connection, now: int) -> NewPlayer:
    token = written_out("".join(secrets.choice(_ALPHABET) for _ in range(20)))
    for digits in count(2):  # short names first, longer ones as they run out
        name = names.made_up(digits)
        row = {"token_hash": hash_of(token), "hidden": False, "active_at": now, **_name_columns(name)}
        adding = insert(connection, players).on_conflict_do_nothing().returning(players.c.id)
        if not _lookalikes(connection, name) and connection.scalar(adding, row):
            break
    return NewPlayer(token=token, name=name, account=_account(hash_of(token)))


def identify(connection: Connection, token_hash: str, *, lock: bool = False) -> int:
    """With `lock`, nothing else changes this player or their scores until the transaction ends."""
    while True:
        player: int | None = connection.scalar(
            _BY_TOKEN.with_for_update() if lock else _BY_TOKEN, {"token_hash": token_hash}
        )
        if player is not None:
            return player
        # Whoever held the lock may have merged this player into another, and that can happen any number of times.
        if owner_of(connection, token_hash) is not None:
            continue
        if was_deleted(connection, token_hash):
            raise Refusal(401, "this token's account was deleted", code="deleted")
        raise Refusal(401, "no player has this token")


def owner_of(connection: Connection, token_hash: str) -> int | None:
    player: int | None = connection.scalar(_BY_TOKEN, {"token_hash": token_hash})
    return player


def was_deleted(connection: Connection, token_hash: str) -> bool:
    return connection.scalar(select(deleted_tokens).filter_by(token_hash=token_hash)) is not None


def identify_both(connection: Connection, token_hash: str, other_hash: str, *, lock: bool = False) -> tuple[int, int]:
    if lock:  # only a merge locks two players, so with one merge at a time none can wait for another in a ring
        one_at_a_time(connection, _MERGING_LOCK)
    player = identify(connection, token_hash, lock=lock)
    try:
        return player, identify(connection, other_hash, lock=lock)
    except Refusal:
        raise Refusal(422, "no player has that code", code="unknown_code") from None


def named(connection: Connection, name: str) -> int:
    """The player with this name, locked."""
    query = select(players.c.id).where(players.c.name_key == names.key_of(name))
    player: int | None = connection.scalar(query.with_for_update())
    if player is None:
        raise Refusal(404, f"no player is called {quoted(name)}")
    return player


def identity(connection: Connection, player: int) -> Identity:
    row = connection.execute(select(players).where(players.c.id == player)).one()
    return Identity(account=_account(row.token_hash), name=row.name, sharing=row.sharing)


def profile(connection: Connection, player: int, other: int | None = None) -> Profile:
    """With `other`, as it will be once that player is merged in."""
    who = identity(connection, player)
    played = select(games.c.day, games.c.started_at, games.c.total)
    rows = list(connection.execute(played.where(games.c.player == player)))
    if other is not None:
        who.sharing &= identity(connection, other).sharing
        twin = games.alias()
        has_twin = exists().where(twin.c.game == games.c.game, twin.c.player == player)
        rows += connection.execute(played.where(games.c.player == other, ~has_twin))
    dailies = days.counted(days.Attempt(day, started_at, total) for day, started_at, total in rows if day)
    xp = sum(xp_for(total) for day, _, total in rows if not day) + sum(xp_for(each.total) for each in dailies.values())
    return Profile(**dict(who), games=len(rows), xp=xp, level=level_of(xp))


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


def _account(token_hash: str) -> str:
    return sha256(f"dicecup account {token_hash}".encode()).hexdigest()[:32]


def _name_columns(name: str) -> dict[str, str]:
    return {"name": name, "name_key": names.key_of(name), "name_look": look_of(name)}


def _lookalikes(connection: Connection, name: str) -> dict[int, str]:
    """The players whose names look like this one, with their names' keys."""
    alike = select(players.c.id, players.c.name_key).where(players.c.name_look == look_of(name))
    return {row.id: row.name_key for row in connection.execute(alike)}

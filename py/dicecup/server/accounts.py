"""Whole accounts: merging two, deleting one, and clearing away those that never played."""

from __future__ import annotations

from sqlalchemy import Connection, delete, exists, select, update

from dicecup.progress.weeks import DAY
from dicecup.server import boards
from dicecup.server.schema import deals, games, merged_tokens, players, tries, withdrawals

UNUSED_FOR = 90 * DAY
_AT_A_TIME = 100


def merge(connection: Connection, player: int, other: int) -> None:
    """`player` gets all that `other` has, and both tokens go on working. The caller holds both players' locks."""
    if player == other:
        return
    boards.take_off(connection, player, other)
    _drop_second_copies(connection, player, other)
    withdrawn_already = select(withdrawals.c.game).where(withdrawals.c.player == player).correlate(None)
    connection.execute(
        delete(withdrawals).where(withdrawals.c.player == other, withdrawals.c.game.in_(withdrawn_already))
    )
    for table in (games, deals, merged_tokens, withdrawals):
        connection.execute(update(table).where(table.c.player == other).values(player=player))
    moved_tries = delete(tries).where(tries.c.player == other).returning(tries.c.week, tries.c.games)
    for week, count in connection.execute(moved_tries).all():
        boards.count_tries(connection, player, week, count)
    removal = delete(players).where(players.c.id == other).returning(players.c.token_hash, players.c.hidden)
    token_hash, hidden = connection.execute(removal).one()
    connection.execute(merged_tokens.insert().values(token_hash=token_hash, player=player))
    if hidden:  # or merging would undo what the operator did
        connection.execute(update(players).where(players.c.id == player).values(hidden=True))
    boards.recount(connection, player)


def erase(connection: Connection, player: int) -> None:
    boards.take_off(connection, player)
    for table in (deals, games, tries, merged_tokens, withdrawals):
        connection.execute(delete(table).where(table.c.player == player))
    connection.execute(delete(players).where(players.c.id == player))


def erase_unused(connection: Connection, now: int) -> int:
    """Deletes some of the accounts that never threw a die, and gives their number."""
    never_played = (~exists().where(table.c.player == players.c.id) for table in (games, tries))
    unused = select(players.c.id).where(players.c.active_at < now - UNUSED_FOR, *never_played)
    found = connection.scalars(unused.limit(_AT_A_TIME).with_for_update(skip_locked=True)).all()
    for player in found:
        erase(connection, player)
    return len(found)


def _drop_second_copies(connection: Connection, player: int, other: int) -> None:
    """An export can bring one game to both accounts. The copy that was checked for the board is the one to keep."""
    twin = games.alias()
    for owner, twins_owner in ((other, player), (player, other)):
        has_twin = exists().where(twin.c.game == games.c.game, twin.c.player == twins_owner)
        connection.execute(delete(games).where(games.c.player == owner, ~games.c.checked, has_twin))
    has_twin = exists().where(twin.c.game == games.c.game, twin.c.player == player)
    connection.execute(delete(games).where(games.c.player == other, has_twin))

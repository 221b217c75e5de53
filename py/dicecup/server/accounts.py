"""Whole accounts: merging two, hiding or deleting one, and clearing away those that never played."""

from __future__ import annotations

from sqlalchemy import Connection, delete, exists, func, select, update

from dicecup.progress.weeks import DAY
from dicecup.server import boards, days, schema
from dicecup.server.database import add_to_counts, insert
from dicecup.server.messages import DroppedDaily
from dicecup.server.schema import deals, deleted_tokens, games, merged_tokens, tries, withdrawals

UNUSED_FOR = 90 * DAY
_AT_A_TIME = 100
_ACCOUNT = schema.players.c


def dropped_by_merging(connection: Connection, player: int, other: int) -> list[DroppedDaily]:
    ours, theirs = (days.counted(days.attempts_of(connection, each)) for each in (player, other))
    dropped = []
    for day in sorted(ours.keys() & theirs.keys()):
        first, second = sorted((ours[day], theirs[day]))
        if first.game != second.game:
            dropped.append(DroppedDaily(day=day, game=second.game, total=second.total, counted_total=first.total))
    return dropped


def merge(connection: Connection, player: int, other: int) -> None:
    """Makes one account, with the name and account id of `player`, that both tokens open. The caller has both locks."""
    if player == other:
        return
    ours, theirs = (connection.execute(select(schema.players).filter_by(id=each)).one() for each in (player, other))
    # Merging undoes neither what the operator did nor an opt-out.
    merged = ours._asdict() | {"hidden": ours.hidden or theirs.hidden, "sharing": ours.sharing and theirs.sharing}
    del merged["id"]
    # The row with more games stays, so that fewer have to move.
    sizes = {
        each: connection.scalar(select(func.count()).where(games.c.player == each)) or 0 for each in (player, other)
    }
    staying, leaving = (other, player) if sizes[other] > sizes[player] else (player, other)
    with days.recounting(connection, staying, leaving):
        if merged["hidden"]:
            boards.take_off(connection, staying, leaving)
        else:
            boards.combine(connection, staying, leaving)
        _drop_second_copies(connection, staying, leaving)
        for table in (games, deals, merged_tokens, withdrawals):
            connection.execute(update(table).where(table.c.player == leaving).values(player=staying))
        moved_tries = connection.execute(delete(tries).where(tries.c.player == leaving).returning(tries))
        add_to_counts(connection, tries.c.games, {(staying, row.week): row.games for row in moved_tries})
        connection.execute(delete(schema.players).filter_by(id=leaving))
        connection.execute(update(schema.players).filter_by(id=staying).values(merged))
        connection.execute(merged_tokens.insert().values(token_hash=theirs.token_hash, player=staying))


def set_hidden(connection: Connection, player: int, hidden: bool) -> None:
    """Hide a player from every board and daily, or show them again. A hidden player plays on and earns XP."""
    with days.recounting(connection, player):
        connection.execute(update(schema.players).filter_by(id=player).values(hidden=hidden))
        boards.recount(connection, player)


def set_sharing(connection: Connection, player: int, sharing: bool) -> None:
    with days.recounting(connection, player):
        connection.execute(update(schema.players).filter_by(id=player).values(sharing=sharing))


def erase(connection: Connection, player: int) -> None:
    """Leaves only the hashes of its tokens, so that its devices can be told that it was deleted."""
    own = select(_ACCOUNT.token_hash).where(_ACCOUNT.id == player)
    merged = select(merged_tokens.c.token_hash).where(merged_tokens.c.player == player)
    tokens = insert(connection, deleted_tokens).from_select(["token_hash"], own.union_all(merged))
    connection.execute(tokens.on_conflict_do_nothing())
    with days.recounting(connection, player):
        boards.take_off(connection, player)
        _delete_rows(connection, player)


def erase_unused(connection: Connection, now: int) -> int:
    """Deletes some of the accounts that never threw a die, and gives their number."""
    never_played = (~exists().where(table.c.player == _ACCOUNT.id) for table in (games, tries))
    unused = select(_ACCOUNT.id).where(_ACCOUNT.active_at < now - UNUSED_FOR, *never_played)
    found = connection.scalars(unused.limit(_AT_A_TIME).with_for_update(skip_locked=True)).all()
    for player in found:
        _delete_rows(connection, player)
    return len(found)


def _delete_rows(connection: Connection, player: int) -> None:
    for table in (deals, games, tries, merged_tokens, withdrawals):
        connection.execute(delete(table).where(table.c.player == player))
    connection.execute(delete(schema.players).filter_by(id=player))


def _drop_second_copies(connection: Connection, player: int, other: int) -> None:
    """An export can bring one game to both accounts. The copy that was checked for the board is the one to keep."""
    twin = games.alias()
    checked_there = select(twin.c.game).where(twin.c.player == other, twin.c.checked)
    connection.execute(delete(games).where(games.c.player == player, games.c.game.in_(checked_there)))
    has_twin = exists().where(twin.c.game == games.c.game, twin.c.player == player)
    connection.execute(delete(games).where(games.c.player == other, has_twin))
    withdrawn_already = select(withdrawals.c.game).where(withdrawals.c.player == player).correlate(None)
    connection.execute(
        delete(withdrawals).where(withdrawals.c.player == other, withdrawals.c.game.in_(withdrawn_already))
    )

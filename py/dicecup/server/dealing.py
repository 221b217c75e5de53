"""Verified games: the server throws only once the player's choice is on disk."""

from __future__ import annotations

from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, func, select, update

from dicecup.core.chance import SeededDice, commitment, mixed_seed, new_seed
from dicecup.core.errors import DicecupError
from dicecup.core.moves import Faces, Hold, Move, Roll, Score
from dicecup.five_dice.rules import FiveDice
from dicecup.progress.fair_play import BetweenThrows, read_throws
from dicecup.progress.weeks import DAY, week_of
from dicecup.server import boards, players
from dicecup.server.database import Database, insert
from dicecup.server.errors import Refusal
from dicecup.server.messages import ThrowRequest
from dicecup.server.schema import deals, games
from dicecup.server.schema import players as player_rows

TIME_LIMIT = DAY
KEPT_FOR = 30 * DAY  # the privacy statement names this
_AT_A_TIME = 1000

# Built once: a throw is the request that must be cheap.
_DEAL = select(deals).where(deals.c.game == bindparam("game"))
_OWN_DEAL = _DEAL.where(deals.c.player == players.OF_TOKEN)
_ADVANCE = update(deals).where(deals.c.game == bindparam("id"), deals.c.moves == bindparam("before"), ~deals.c.closed)


def not_yours() -> Refusal:
    return Refusal(403, "that game is somebody else's", code="not_yours")


def start(connection: Connection, player: int, game: str, now: int, daily_starts: int) -> str:
    """The commitment to a new game's seed, or to the same one if asked again. The caller holds the player's lock."""
    if deal := find(connection, player, game):
        return commitment(deal.server_seed)
    if owner := connection.scalar(select(games.c.player).where(games.c.game == game, games.c.checked)):
        raise Refusal(409, "that game is finished") if owner == player else not_yours()
    midnight = now - now % DAY
    today = select(func.count()).where(deals.c.player == player, deals.c.started_at >= midnight)
    if connection.execute(today).scalar_one() >= daily_starts:
        wait = (midnight + DAY - now) // 1000 + 1
        raise Refusal(429, f"a player starts at most {daily_starts} verified games a day", wait)
    seed = new_seed()
    row = insert(connection, deals).values(
        game=game, player=player, server_seed=seed, moves="", closed=False, started_at=now, thrown_at=now
    )
    if not connection.scalar(row.on_conflict_do_nothing().returning(deals.c.game)):
        raise not_yours()
    connection.execute(update(player_rows).where(player_rows.c.id == player).values(active_at=now))
    return commitment(seed)


def find(connection: Connection, player: int, game: str) -> Row[Any] | None:
    """The deal, locked until the transaction ends."""
    deal = connection.execute(_DEAL.with_for_update(), {"game": game}).first()
    if deal and deal.player != player:
        raise not_yours()
    return deal


def moves_of(deal: Row[Any]) -> list[str]:
    return deal.moves.split(",") if deal.moves else []


def has_expired(deal: Row[Any], now: int) -> bool:
    """Whether the deal is too old. A page asks for it ahead of time, so the clock starts at the first throw."""
    return deal.first_thrown_at is not None and now - deal.first_thrown_at > TIME_LIMIT


def throw(database: Database, token_hash: str, request: ThrowRequest, now: int) -> Faces:
    choice = BetweenThrows(request.score, tuple(sorted(set(request.hold))))
    while True:
        deal = _own_deal(database, token_hash, request.game)
        if deal.nonce not in (None, request.nonce):
            raise Refusal(409, "this game has another nonce")
        thrown, _, state = read_throws(moves_of(deal))
        if request.number <= len(thrown):
            if thrown[request.number - 1].choice != choice:
                raise Refusal(409, f"throw {request.number} was already dealt, after another choice")
            return thrown[request.number - 1].faces
        if deal.closed:
            raise Refusal(409, "that game is finished")
        if has_expired(deal, now):
            raise Refusal(410, "that game was begun more than a day ago")
        if request.number != len(thrown) + 1:
            raise Refusal(409, f"the next throw is number {len(thrown) + 1}")
        moves, faces = _play(state, choice, mixed_seed(deal.server_seed, request.nonce))
        changes = {"moves": ",".join([*moves_of(deal), *map(str, moves)]), "nonce": request.nonce, "thrown_at": now}
        with database.transaction() as connection:
            if thrown:
                recorded = connection.execute(_ADVANCE, {"id": deal.game, "before": deal.moves, **changes}).rowcount > 0
            else:
                recorded = _begin(connection, token_hash, {"id": deal.game, "before": "", **changes}, now)
        if recorded:
            return faces
        # Another request moved the game on first. Go round again, and answer as to a repeat.


def forget_old(connection: Connection, now: int) -> int:
    """Deletes some of the deals that are past keeping, and gives their number."""
    limit = now - KEPT_FOR
    old = select(deals.c.game).where(deals.c.started_at < limit, deals.c.thrown_at < limit).limit(_AT_A_TIME)
    free = old.with_for_update(skip_locked=True)  # a merge locks many deals too, in an order of its own
    return connection.execute(delete(deals).where(deals.c.game.in_(free))).rowcount


def _begin(connection: Connection, token_hash: str, advance: dict[str, Any], now: int) -> bool:
    """Records a first throw. Having seen dice, the player has had a try, whether or not they finish."""
    player = players.identify(connection, token_hash, lock=True)
    if not connection.execute(_ADVANCE, advance | {"first_thrown_at": now}).rowcount:
        return False
    boards.count_try(connection, player, week_of(now))
    return True


def _own_deal(database: Database, token_hash: str, game: str) -> Row[Any]:
    with database.statements() as connection:
        if deal := connection.execute(_OWN_DEAL, {"game": game, "token_hash": token_hash}).first():
            return deal
        find(connection, players.identify(connection, token_hash), game)  # either may refuse more exactly
    raise Refusal(404, "the server is not dealing that game")


def _play(state: FiveDice, choice: BetweenThrows, seed: str) -> tuple[list[Move], Faces]:
    moves: list[Move] = [] if choice.score is None else [Score(choice.score)]
    if choice.score is None and state.can_hold and choice.hold != state.held:
        moves.append(Hold(choice.hold))
    try:
        for move in moves:
            state = state.after(move)
        throw = state.next_throw()
    except DicecupError as error:
        raise Refusal(422, error.cause) from None
    if state.held != choice.hold:
        raise Refusal(422, "dice cannot be held before the turn's first throw")
    faces = SeededDice(seed).faces(throw)
    return [*moves, Roll(faces)], faces

"""Finished games: checking a record, counting it on the boards exactly once, and withdrawing it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, Row, delete, select, update

from dicecup.core.chance import commitment, daily_seed, mixed_seed
from dicecup.core.details import Details
from dicecup.core.errors import BadRecord, quoted
from dicecup.core.moves import parse_move
from dicecup.core.record import FIVE_DICE, Record
from dicecup.play import opening
from dicecup.progress.counts import counts_for
from dicecup.progress.fair_play import Thrown, check_dice, dealt_by_server, read_throws
from dicecup.progress.weeks import DAY, day_of, week_of, week_start
from dicecup.progress.xp import xp_for
from dicecup.server import boards, dealing
from dicecup.server.database import insert
from dicecup.server.errors import Refusal
from dicecup.server.messages import Receipt
from dicecup.server.schema import deals, games, spent_seeds, withdrawals

GRACE = 2 * DAY


@dataclass(frozen=True, slots=True)
class Upload:
    """A legal, finished, ranked game. Whether its dice are honest is still to be seen."""

    details: Details
    moves: tuple[str, ...]
    thrown: list[Thrown]
    total: int
    finished_at: int

    @classmethod
    def from_dict(cls, data: object) -> Upload:
        record = Record.from_dict(data)
        details = Details.from_dict(record.extra)
        if not counts_for(record).board or details.deal:
            raise BadRecord("only Five Dice games with the app's own dice and no hints are ranked")
        opening(record)  # refuses options, of which Five Dice has none
        thrown, _, state = read_throws(record.moves)
        if not state.finished:
            raise BadRecord("the game is not finished")
        if details.finished_at is None:
            raise BadRecord('it has no "finished_at"')
        if (claimed := record.extra.get("total", state.total)) != state.total:
            raise BadRecord(f"the moves make a total of {state.total}, not {quoted(claimed)}")
        moves = tuple(str(parse_move(move)) for move in record.moves)
        return cls(details, moves, thrown, state.total, details.finished_at)


def accept(connection: Connection, player: int, upload: Upload, now: int) -> Receipt:
    """The same receipt however often the game is sent. The caller holds the player's lock."""
    game = upload.details.id
    if known := connection.execute(select(games).where(games.c.game == game, games.c.checked)).first():
        if known.player != player:
            raise dealing.not_yours()
        stored = Record.from_json(known.record)
        if _played(read_throws(stored.moves)[0]) != _played(upload.thrown):
            raise Refusal(409, "another game was already counted under this id")
        return _receipt(known.total, Details.from_dict(stored.extra), known.week)

    details, moment = _as_the_server_knows_it(upload, dealing.find(connection, player, game), now)
    check_dice(upload.thrown, details)
    _spend_seeds(connection, details, now)
    week = week_of(moment) if week_start(moment) >= week_start(now - GRACE) else None
    if connection.execute(delete(withdrawals).filter_by(player=player, game=game)).rowcount:
        week = None
    record = Record(FIVE_DICE, upload.moves, extra=details.to_dict()).to_json()
    # Another device may have kept an imported copy for its XP.
    copy = delete(games).where(games.c.game == game, games.c.player == player).returning(games.c.day)
    if connection.scalar(copy):
        raise Refusal(409, "a daily challenge was already kept under this id")
    row = {"game": game, "player": player, "total": upload.total, "verified": details.verified, "week": week}
    row |= {"record": record, "checked": True, "started_at": details.started_at, "finished_at": details.finished_at}
    received = connection.execute(games.insert().returning(games.c.received), row).scalar_one()
    connection.execute(update(deals).where(deals.c.game == game).values(closed=True))
    if week:
        boards.enter(connection, player, [boards.Result(week, upload.total, details.verified, received)])
    return _receipt(upload.total, details, week)


def withdraw(connection: Connection, player: int, game: str) -> None:
    """Takes a game off the boards for good. It keeps its XP. The caller holds the player's lock."""
    this_game = (games.c.game == game, games.c.player == player, games.c.checked)
    counted = connection.execute(select(games.c.week).where(*this_game)).first()
    if counted is None:  # its upload may yet arrive
        connection.execute(insert(connection, withdrawals).on_conflict_do_nothing(), {"player": player, "game": game})
    elif counted.week:
        connection.execute(update(games).where(*this_game).values(week=None))
        boards.recount(connection, player, counted.week)


def _as_the_server_knows_it(upload: Upload, deal: Row[Any] | None, now: int) -> tuple[Details, int]:
    """The details to store and the time that counts. Nothing that the server can know is taken on trust."""
    claimed, finished = upload.details, min(upload.finished_at, now)
    moment = finished
    dealt = dealt_by_server(upload.thrown, claimed)
    details = Details(claimed.id, claimed.mode, claimed.started_at, seed=claimed.seed)
    if deal:
        _compare(upload.thrown, len(dealt), read_throws(dealing.moves_of(deal))[0])
    if dealt:
        if deal is None:
            raise Refusal(410, "the server did not deal this game, or dealt it too long ago", code="not_dealt")
        if (claimed.commit, claimed.nonce) != (commitment(deal.server_seed), deal.nonce):
            raise Refusal(409, "this game was dealt with another commitment or nonce")
        own = upload.thrown[len(dealt) :]
        verified = not own and not dealing.has_expired(deal, now)
        finished = min(max(finished, deal.thrown_at), now)
        # Holding back the last throw or the record must not move a good game into a week of the player's choosing.
        moment = finished if own else deal.first_thrown_at
        details = replace(
            details,
            commit=claimed.commit,
            nonce=deal.nonce,
            server_seed=deal.server_seed,
            local_from=own[0].move if own else None,
            verified=verified,
        )
    if finished == claimed.finished_at:
        details = replace(details, finished_on=claimed.finished_on)
    return replace(details, started_at=min(claimed.started_at, finished), finished_at=finished), moment


def _compare(thrown: Sequence[Thrown], dealt: int, ours: Sequence[Thrown]) -> None:
    """Refuse a record that differs from what was dealt. If an answer was lost, only the move before it must agree."""
    agreed = _played(thrown[:dealt]) == _played(ours[:dealt])
    if unseen := ours[dealt:]:
        agreed = agreed and [each.choice for each in unseen] == [each.choice for each in thrown[dealt : dealt + 1]]
    if not agreed:
        raise Refusal(409, "the record differs from the game that the server dealt")


def _played(thrown: Sequence[Thrown]) -> list[object]:
    return [(each.choice, each.faces) for each in thrown]


def _spend_seeds(connection: Connection, details: Details, now: int) -> None:
    """Mark as used every seed that threw a die in this game, or that its receipt reveals."""
    seeds = []
    if details.server_seed and details.nonce:
        seeds += [details.server_seed, mixed_seed(details.server_seed, details.nonce)]
    if details.seed and (details.commit is None or details.local_from):
        seeds.append(details.seed)
        if details.seed in {daily_seed(day_of(now + days * DAY)) for days in range(-14, 2)}:
            raise BadRecord("these are the dice of a daily challenge, which is never ranked")
    for seed in seeds:
        row = insert(connection, spent_seeds).values(seed_hash=sha256(seed.encode()).hexdigest())
        if not connection.scalar(row.on_conflict_do_nothing().returning(spent_seeds.c.seed_hash)):
            raise Refusal(409, "a game with these dice has already been counted")


def _receipt(total: int, details: Details, week: str | None) -> Receipt:
    return Receipt(total=total, verified=details.verified, week=week, xp=xp_for(total), server_seed=details.server_seed)

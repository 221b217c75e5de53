"""The one queue of games to send. A game leaves it only with the server's receipt or refusal.

A game finished here is stored in it. The backlog, which comparing with the server finds, is not: it can be thousands of
games, and comparing finds them again.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from dicecup.app.kit.page import Entries
from dicecup.app.kit.server import Refused
from dicecup.app.leaderboard.client import Client
from dicecup.app.leaderboard.membership import Latest, Membership
from dicecup.app.leaderboard.problems import Problems
from dicecup.app.store.device import Device
from dicecup.app.store.history import parse_played
from dicecup.app.store.saves import Json, to_json
from dicecup.app.table.records import with_details
from dicecup.core.details import Day, Details, Seed
from dicecup.core.errors import DicecupError
from dicecup.core.record import Record
from dicecup.progress.fair_play import check_dice, read_throws
from dicecup.progress.played import Played

OUTBOX = "outbox/"
_WITHDRAWALS = "withdrawal/"
_GAMES_A_REQUEST = 15
_BYTES_A_REQUEST = 30_000  # the server takes 32 kB


class _Receipt(NamedTuple):
    verified: bool
    week: Day | None = None
    server_seed: Seed | None = None


class _Kept(NamedTuple):
    problems: list[object]
    """None for each game that was kept."""


class Outbox:
    def __init__(self, device: Device, membership: Membership, client: Client, on_sent: Callable[[], None]) -> None:
        self._device = device
        self._membership = membership
        self._saves = membership.saves
        self._client = client
        self._on_sent = on_sent
        self._backlog: deque[tuple[str, str]] = deque()
        self.problems = Problems(membership.saves, device.overlay)
        self.when_accepted: Callable[[list[str]], None] = lambda ids: None

    def stored(self) -> list[str]:
        """Each game's `Played.key`."""
        return [name.removeprefix(OUTBOX) for name in self._saves.names(OUTBOX)]

    @property
    def has_backlog(self) -> bool:
        return bool(self._backlog)

    @property
    def waiting(self) -> int:
        return len(self.stored()) + len(self._backlog)

    def add(self, game: Played) -> None:
        details = game.details
        self._saves.write(OUTBOX + game.key, game.record.to_json())
        if game.counts.board:
            dealt_throughout = details.commit is not None and details.local_from is None
            self._membership.set_latest(Latest(details.id, dealt_throughout, "waiting"))

    def set_backlog(self, records: Entries) -> None:
        """Games that go for their XP alone, as they are stored, by id."""
        self._backlog = deque(records.items())

    def empty(self) -> None:
        self._saves.delete_all(OUTBOX)
        self._saves.delete_all(_WITHDRAWALS)
        self.problems.dismiss()
        self._membership.set_latest(None)

    # Sending. A Failure leaves the games where they are.

    async def send(self, key: str) -> None:
        game = self._saves.open(OUTBOX + key, parse_played)
        if game and not self._device.history.was_deleted(game.details.id):
            await (self._send_to_board(game) if game.counts.board else self._send_for_xp([_as_sent(game.record)]))
        self._saves.delete(OUTBOX + key)
        self._on_sent()

    async def send_backlog(self) -> None:
        """As much as one request takes."""
        backlog, records, taken, size = self._backlog, list[Json](), 0, 0
        while taken < min(len(backlog), _GAMES_A_REQUEST):
            game, text = backlog[taken]
            record = _as_sent(Record.from_json(text))
            size += len(to_json(record))
            if records and size > _BYTES_A_REQUEST:
                break
            taken += 1
            if not self._device.history.was_deleted(game):
                records.append(record)
        if records:
            await self._send_for_xp(records)
        for _ in range(taken):
            backlog.popleft()

    async def _send_for_xp(self, records: list[Json]) -> None:
        try:
            kept = await self._client.call("POST", "/v1/me/games", {"games": records}, _Kept)
        except Refused:
            return  # too long ever to go
        outcomes = zip(records, kept.problems, strict=False)
        self.when_accepted([record["id"] for record, problem in outcomes if problem is None])

    async def _send_to_board(self, game: Played) -> None:
        result = Latest(game.details.id, False, "refused")
        try:
            receipt = await self._client.call("POST", "/v1/games", _as_sent(game.record), _Receipt)
            self.when_accepted([result.game])
            verified = await self._check(game, receipt)
            result = Latest(result.game, verified, "counted" if receipt.week else "late", receipt.week or "")
            if receipt.week is None:  # days later, so its result is no longer there to say so
                self.problems.report(game, "late", "it arrived too late for its week")
        except Refused as refusal:
            await self._send_for_xp([_as_sent(game.record)])
            self.problems.report(game, refusal.code or "refused", refusal.cause)
        except DicecupError as error:
            result = result._replace(fate="unproven")
            self.problems.report(game, "unproven", error.cause)
        latest = self._membership.latest
        if latest and latest.game == result.game:
            self._membership.set_latest(result)

    async def _check(self, game: Played, receipt: _Receipt) -> bool:
        """Hold the server to its commitment, and keep its seed with the game. Gives whether the game is verified."""
        if game.details.commit is None:
            return False
        verified = receipt.verified and game.details.local_from is None
        details = replace(game.details, server_seed=receipt.server_seed, verified=verified)
        check_dice(read_throws(game.record.moves)[0], details)
        if stored := await self._device.history.game(game.key):  # which may have gained a friend's answer since
            self._device.history.amend(Played(with_details(stored.record, details), details, game.state))
        return verified

    async def offer_again(self) -> None:
        """After a merge, a game that was dealt to another account may be this player's after all."""
        for key in self.problems.games_with("not_yours"):
            if game := await self._device.history.game(key):
                self._saves.write(OUTBOX + key, game.record.to_json())
            self.problems.forget(key)

    # Withdrawing.

    def withdraw(self, game: Played) -> None:
        self._saves.delete(OUTBOX + game.key)
        self._membership.set_latest(None)
        if self._membership.account:  # even a game without a receipt may have arrived
            self._saves.save(_WITHDRAWALS + game.details.id, {})

    def withdrawing(self) -> list[str]:
        """The ids of games that the server has yet to take off its boards."""
        return [name.removeprefix(_WITHDRAWALS) for name in self._saves.names(_WITHDRAWALS)]

    async def send_withdrawal(self, game: str) -> None:
        await self._client.carry_out("POST", "/v1/withdrawals", {"game": game})
        self._saves.delete(_WITHDRAWALS + game)
        self._on_sent()


def _as_sent(record: Record) -> Json:
    """Without whatever else is stored with it, such as a friend's name."""
    return Record(record.game, record.moves, extra=Details.from_dict(record.extra).to_dict()).to_dict()

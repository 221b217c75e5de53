"""Scores on their way to the boards, or off them. One leaves the outbox only with a receipt or a refusal."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import NamedTuple

from dicecup.app.kit.words import Text, say
from dicecup.app.leaderboard.boards import Boards
from dicecup.app.leaderboard.client import Client, Refused
from dicecup.app.leaderboard.fields import take
from dicecup.app.leaderboard.following import Following, as_sent
from dicecup.app.leaderboard.membership import Latest, Membership
from dicecup.app.store.device import Device
from dicecup.app.store.history import parse_played
from dicecup.app.store.saves import Json
from dicecup.app.table.records import with_details
from dicecup.app.table.tables import Tables
from dicecup.core.errors import DicecupError
from dicecup.progress.fair_play import check_dice, read_throws
from dicecup.progress.played import Played

OUTBOX = "outbox/"
_PROBLEMS = "problem/"
_WITHDRAWALS = "withdrawal/"
_FIRST_RELEASES_SENTENCE = re.compile(r"Your game of ([0-9]{1,3}) (failed its check)?")


class Receipt(NamedTuple):
    verified: bool
    week: str | None
    server_seed: str | None

    @classmethod
    def read(cls, data: Json) -> Receipt:
        seed = None if data.get("server_seed") is None else take(data, "server_seed", str, "[0-9a-f]{32}")
        week = None if data.get("week") is None else take(data, "week", str, "[0-9-]{10}")
        return cls(take(data, "verified", bool), week, seed)


class Outbox:
    def __init__(
        self,
        device: Device,
        tables: Tables,
        membership: Membership,
        client: Client,
        boards: Boards,
        following: Following,
    ) -> None:
        self._device = device
        self._tables = tables
        self._membership = membership
        self._folder = membership.folder
        self._client = client
        self._boards = boards
        self._following = following

    def waiting(self) -> list[str]:
        """Each game's `Played.key`."""
        return [name.removeprefix(OUTBOX) for name in self._folder.names(OUTBOX)]

    def add(self, game: Played) -> None:
        details = game.details
        self._folder.write(OUTBOX + game.key, game.record.to_json())
        dealt_throughout = details.commit is not None and details.local_from is None
        self._membership.set_latest(Latest(details.id, dealt_throughout, "waiting"))

    def empty(self) -> None:
        for start in (OUTBOX, _PROBLEMS, _WITHDRAWALS):
            self._folder.delete_all(start)
        self._membership.set_latest(None)

    async def send(self, key: str) -> None:
        """Raises Failure, and leaves the game where it is, if it should be tried again."""
        game = self._folder.open(OUTBOX + key, parse_played)
        if game is None:
            return
        if self._device.history.was_deleted(game.details.id):
            self._folder.save(OUTBOX + key, None)
            return
        result = Latest(game.details.id, False, "refused")
        try:
            receipt = await self._client.call("POST", "/v1/games", as_sent(game), Receipt.read)
            verified = await self._check(game, receipt)
            result = Latest(result.game, verified, "counted" if receipt.week else "late", receipt.week or "")
            if receipt.week is None:  # days later, so its result is no longer there to say so
                self._report(game, "late", "it arrived too late for its week")
        except Refused as refusal:
            self._report(game, refusal.code or "refused", refusal.cause)
            self._following.add(game.key)
        except DicecupError as error:
            result = result._replace(outcome="unproven")
            self._report(game, "unproven", error.cause)
        self._folder.save(OUTBOX + key, None)
        self._boards.mark_outdated()
        latest = self._membership.latest
        if latest and latest.game == result.game:
            self._membership.set_latest(result)

    async def _check(self, game: Played, receipt: Receipt) -> bool:
        """Hold the server to its commitment, and keep its seed with the game. Gives whether the game is verified."""
        if game.details.commit is None:
            return False
        verified = receipt.verified and game.details.local_from is None
        details = replace(game.details, server_seed=receipt.server_seed, verified=verified)
        check_dice(read_throws(game.record.moves)[0], details)
        if stored := await self._device.history.game(game.key):  # which may have gained a friend's answer since
            self._device.history.amend(Played(with_details(stored.record, details), details, game.state))
        return verified

    # Withdrawing.

    def withdraw(self, game: Played) -> None:
        self._folder.save(OUTBOX + game.key, None)
        self._membership.set_latest(None)
        if self._membership.account:  # even a game without a receipt may have arrived
            self._folder.save(_WITHDRAWALS + game.details.id, {})

    def withdrawing(self) -> list[str]:
        """The ids of games that the server has yet to take off its boards."""
        return [name.removeprefix(_WITHDRAWALS) for name in self._folder.names(_WITHDRAWALS)]

    async def send_withdrawal(self, game: str) -> None:
        await self._client.carry_out("POST", "/v1/withdrawals", {"game": game})
        self._folder.save(_WITHDRAWALS + game, None)
        self._boards.mark_outdated()

    # Games that were not counted.

    def _report(self, game: Played, outcome: str, cause: str) -> None:
        problem = {"total": game.score, "outcome": outcome, "text": cause}
        self._folder.save(_PROBLEMS + game.key, problem)
        self._device.overlay.notify(_in_words(problem))

    def problems(self) -> list[Text]:
        found = (self._folder.load(name, _in_words) for name in self._folder.names(_PROBLEMS))
        return [words for words in found if words]

    def dismiss_problems(self) -> None:
        self._folder.delete_all(_PROBLEMS)

    async def offer_again(self) -> None:
        """After a merge, a game that was dealt to another account may be this player's after all."""
        for name in self._folder.names(_PROBLEMS):
            if self._folder.load(name, lambda problem: problem.get("outcome")) == "not_yours":
                if game := await self._device.history.game(name.removeprefix(_PROBLEMS)):
                    self._folder.write(OUTBOX + game.key, game.record.to_json())
                self._folder.save(name, None)


def _in_words(problem: Json) -> Text:
    if "outcome" not in problem and (old := _FIRST_RELEASES_SENTENCE.match(take(problem, "text", str))):
        problem = {"total": int(old[1]), "outcome": "unproven" if old[2] else "refused"}
    total = take(problem, "total", int)
    match problem.get("outcome"):
        case "unproven":
            # Translators: here and below, {total} is the game's score.
            return say("Your game of {total} is not verified: the server did not deal what it promised.", total=total)
        case "not_yours":
            return say(
                "Your game of {total} began on another device. Enter its recovery code to count it.", total=total
            )
        case "late":
            return say("Your game of {total} arrived too late for its week. It earns XP only.", total=total)
        case "not_dealt":
            return say("The leaderboard has no record of dealing your game of {total}. It earns XP only.", total=total)
    return say("The leaderboard did not accept your game of {total}. It earns XP only.", total=total)

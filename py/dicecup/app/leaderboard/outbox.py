"""Finished games on their way to the leaderboard. One leaves the outbox only with a receipt or a refusal."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from dicecup.app.kit.words import Text, say, verbatim
from dicecup.app.leaderboard.boards import Boards, Which
from dicecup.app.leaderboard.client import Client, Refused
from dicecup.app.leaderboard.fields import take
from dicecup.app.leaderboard.membership import Latest, Membership
from dicecup.app.store.device import Device
from dicecup.app.store.history import parse_played
from dicecup.app.store.saves import Json
from dicecup.app.table.records import with_details
from dicecup.app.table.tables import Tables
from dicecup.core.errors import DicecupError
from dicecup.progress.fair_play import check_dice, read_throws
from dicecup.progress.played import Played

_OUTBOX = "online/outbox/"
_PROBLEMS = "online/problem/"


class Receipt(NamedTuple):
    verified: bool
    on_board: bool
    server_seed: str | None

    @classmethod
    def read(cls, data: Json) -> Receipt:
        seed = None if data.get("server_seed") is None else take(data, "server_seed", str, "[0-9a-f]{32}")
        return cls(take(data, "verified", bool), data.get("week") is not None, seed)


class Outbox:
    def __init__(self, device: Device, tables: Tables, membership: Membership, client: Client, boards: Boards) -> None:
        self._device = device
        self._saves = device.saves
        self._tables = tables
        self._membership = membership
        self._client = client
        self._boards = boards

    def waiting(self) -> list[str]:
        return self._saves.keys(_OUTBOX)

    def add(self, game: Played) -> None:
        details = game.details
        self._saves.write(_OUTBOX + game.key, game.record.to_json())
        dealt_throughout = details.commit is not None and details.local_from is None
        self._membership.set_latest(Latest(details.id, dealt_throughout, "waiting"))

    def empty(self) -> None:
        self._saves.delete_all(_OUTBOX)
        self.dismiss_problems()
        self._membership.set_latest(None)

    async def send(self, key: str) -> None:
        """Raises Failure, and leaves the game where it is, if it should be tried again."""
        game = self._saves.open(key, self._saves.text(key), parse_played)
        if game is None:
            return
        verified = False
        try:
            receipt = await self._client.call("POST", "/v1/games", game.record.to_dict(), Receipt.read)
            verified = self._check(game, receipt)
            outcome = "counted" if receipt.on_board else "late"
        except Refused as refusal:
            outcome = "refused"
            self._report(game, outcome, refusal.cause)
        except DicecupError as error:
            outcome = "unproven"
            self._report(game, outcome, error.cause)
        self._saves.delete(key)
        self._boards.mark_outdated()
        latest = self._membership.latest
        if latest and latest.game == game.details.id:
            self._membership.set_latest(Latest(latest.game, verified, outcome))
            if outcome == "counted":  # for the result to give the player's place
                self._boards.load(Which("verified" if verified else "all"))

    def _check(self, game: Played, receipt: Receipt) -> bool:
        """Hold the server to its commitment, and keep its seed with the game. Gives whether the game is verified."""
        if game.details.commit is None:
            return False
        verified = receipt.verified and game.details.local_from is None
        details = replace(game.details, server_seed=receipt.server_seed, verified=verified)
        check_dice(read_throws(game.record.moves)[0], details)
        self._device.history.amend(Played(with_details(game.record, details), details, game.state))
        table = self._tables.in_slot(game.kind.name)
        if table and table.details.id == details.id:
            table.details = details
            table.save()
        return verified

    def _report(self, game: Played, outcome: str, cause: str) -> None:
        problem = {"total": game.score, "outcome": outcome, "text": cause}
        self._saves.save(_PROBLEMS + game.key, problem)
        self._device.overlay.notify(_in_words(problem))

    def problems(self) -> list[Text]:
        found = (self._saves.load(key, _in_words) for key in self._saves.keys(_PROBLEMS))
        return [words for words in found if words]

    def dismiss_problems(self) -> None:
        self._saves.delete_all(_PROBLEMS)


def _in_words(problem: Json) -> Text:
    cause = take(problem, "text", str)
    if "outcome" not in problem:  # the first release stored the whole sentence
        return verbatim(cause)
    total = take(problem, "total", int)
    if problem["outcome"] == "refused":
        return say("Your game of {total} was not counted: {cause}.", total=total, cause=cause)
    return say("Your game of {total} failed its check: {cause}.", total=total, cause=cause)

"""Calling the leaderboard as this device's player, and putting its failures into words."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from dicecup.app.kit.page import Page
from dicecup.app.kit.server import Failure, Refused, Server
from dicecup.app.kit.words import Text, phrase, plural, say
from dicecup.app.leaderboard.membership import Membership
from dicecup.app.store.saves import Json
from dicecup.core import shapes
from dicecup.core.errors import BadRecord
from dicecup.core.record import LONGEST_NAME

T = TypeVar("T")

DELETED = phrase("Your name and scores are deleted from the leaderboard, and no more will be sent.")

_FINAL = (400, 403, 409, 410, 413, 422)  # a 401 or a 404 may come from a server that is set up wrongly for a while
_REFUSALS = {
    "name_empty": phrase("A name needs a letter, a digit or an emoji."),
    "name_too_long": lambda: plural(
        "A name can have {n} character at most.", "A name can have {n} characters at most.", LONGEST_NAME
    ),
    "name_unprintable": phrase("A name has a character that cannot be shown."),
    "name_not_allowed": phrase("That name is not allowed here."),
    "name_taken": phrase("That name is taken."),
    "name_lookalike": phrase("That name looks too much like another player’s."),
    "not_a_code": phrase("A recovery code has 20 letters and digits."),
    "unknown_code": phrase("No player has that code."),
    "nothing_deleted": phrase("The leaderboard does not know this device’s code, so it deleted nothing."),
}


class Client:
    def __init__(self, page: Page, endpoint: str, membership: Membership) -> None:
        self.server = Server(page, endpoint, is_final=lambda status, _: status in _FINAL)
        self._membership = membership

    async def call(self, method: str, path: str, body: Json | None, shape: type[T], *, token: str | None = None) -> T:
        """The answer, in that shape. The token is the account's unless one is given."""
        return await self._call(method, path, body, lambda answer: shapes.read(answer, shape), token)

    async def carry_out(self, method: str, path: str, body: Json | None = None, *, token: str | None = None) -> None:
        """For a request with nothing to answer. Only the leaderboard's own 204 shows that it was done."""
        await self._call(method, path, body, _expect_nothing, token)

    async def _call(self, method: str, path: str, body: Json | None, read: Callable[[Any], T], token: str | None) -> T:
        membership = self._membership
        token = membership.token if token is None else token
        try:
            answer = await self.server.call(method, path, body, read, token=token)
        except Failure as failure:
            if failure.status == 401 and token and token == membership.token:
                membership.forgotten, membership.deleted = True, failure.code == "deleted"
            raise
        if token and token == membership.token:
            membership.forgotten = False
            membership.saves.confirm()
        return answer


def _expect_nothing(answer: object) -> None:
    if answer is not None:
        raise BadRecord("something else has answered")


def explain(trouble: Failure | Refused) -> Text:
    if isinstance(trouble, Refused):
        return _REFUSALS[trouble.code]() if trouble.code in _REFUSALS else say("The leaderboard did not accept that.")
    if trouble.code == "offline":
        return say("You are offline.")
    if trouble.code == "busy" or trouble.status == 429:
        return say("The leaderboard is busy.")
    if trouble.status == 0:
        return say("The leaderboard cannot be reached.")
    if trouble.code == "deleted":
        return DELETED()
    if trouble.status == 401:
        return say("The leaderboard no longer knows you.")
    return say("The leaderboard is not answering properly.")

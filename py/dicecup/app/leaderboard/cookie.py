"""The server's cookie, which brings an account back after the browser has wiped the site's storage.

Scripts cannot see it, and it exists only where the game and the server share an origin.
"""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from dicecup.app.kit.server import Refused
from dicecup.app.leaderboard.client import Client
from dicecup.app.leaderboard.membership import Account, Membership
from dicecup.core.shapes import read, take

COOKIE = "cookie"


class _Wish(NamedTuple):
    wanted: bool


class Cookie:
    def __init__(self, membership: Membership, client: Client, endpoint: str, site: str) -> None:
        self._membership = membership
        self._client = client
        self._is_possible = _origin(endpoint) == _origin(site)
        self._has_looked = False
        self._renewed_for = ""

    @property
    def must_go(self) -> bool:
        """The player has deleted everything on this device."""
        return self._membership.saves.load(COOKIE, _Wish) == _Wish(wanted=False)

    @property
    def may_hold_account(self) -> bool:
        return self._is_possible and not (self._has_looked or self._membership.account or self._membership.opted_out)

    @property
    def needs_renewing(self) -> bool:
        membership = self._membership
        return self._is_possible and not membership.forgotten and membership.token not in ("", self._renewed_for)

    async def remove(self) -> None:
        with suppress(Refused):  # here and below: to the server, this is another origin after all
            await self._client.carry_out("DELETE", "/v1/cookie", token="")
        self._membership.saves.delete(COOKIE)

    async def look(self) -> tuple[Account, bool] | None:
        """The account that it holds, and whether that was sending its scores."""

        def read_recovery(answer: object) -> tuple[Account, bool] | None:
            return None if answer is None else (read(answer, Account), take(answer, "sharing", bool))

        found = None
        with suppress(Refused):
            found = await self._client.server.call("POST", "/v1/recoveries", None, read_recovery)
        self._has_looked = True
        if found:
            self._note_that_it_exists()
        return found

    def do_not_look(self) -> None:
        self._has_looked = True

    async def renew(self) -> None:
        token = self._membership.token
        self._note_that_it_exists()  # first, since the browser may take the cookie from an answer that is lost
        with suppress(Refused):
            await self._client.carry_out("POST", "/v1/cookie")
        self._renewed_for = token

    def _note_that_it_exists(self) -> None:
        if self._membership.saves.load(COOKIE, _Wish) != _Wish(wanted=True):
            self._membership.saves.save(COOKIE, {"wanted": True})


def _origin(address: str) -> list[str]:
    return address.lower().split("/")[:3]

"""What this device knows of its leaderboard."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from dicecup.app.page import Json
from dicecup.app.saves import Saves
from dicecup.core.errors import BadRecord
from dicecup.drop_dead.options import LONGEST_NAME

if TYPE_CHECKING:
    from dicecup.app.state import App

T = TypeVar("T")
TOKEN = "[0-9A-Za-z-]{1,64}"


def take(data: object, name: str, kind: type[T], pattern: str = "") -> T:
    """A field of a server's answer or of a save. Neither is trusted to have the right shape."""
    value = data.get(name) if isinstance(data, dict) else None
    if type(value) is not kind or (pattern and not re.fullmatch(pattern, str(value))):
        raise BadRecord(f'"{name}" is missing or damaged')
    return value


def name_in(data: object) -> str:
    return take(data, "name", str)[:LONGEST_NAME]


class Account(NamedTuple):
    token: str
    name: str
    restoring: bool = False
    """Its uploaded games have yet to be brought to this device."""

    @classmethod
    def read(cls, data: Json) -> Account:
        return cls(take(data, "token", str, TOKEN), name_in(data), data.get("restoring") is True)


class Spare(NamedTuple):
    """A verified game started ahead of time, so that its first throw takes one round trip like any other."""

    game: str
    commit: str
    started_at: int

    @classmethod
    def read(cls, data: Json) -> Spare:
        game, commit = take(data, "game", str, "[0-9a-f]{32}"), take(data, "commit", str, "[0-9a-f]{64}")
        return cls(game, commit, take(data, "started_at", int))


class Latest(NamedTuple):
    """The last ranked game finished here. `fate` is waiting, counted, late, refused or unproven."""

    game: str
    verified: bool
    fate: str

    @classmethod
    def read(cls, data: Json) -> Latest:
        fate = take(data, "fate", str, "waiting|counted|late|refused|unproven")
        return cls(take(data, "game", str), take(data, "verified", bool), fate)


class Online:
    def __init__(self, app: App, endpoint: str) -> None:
        self.app, self.page, self.endpoint = app, app.page, endpoint
        self.saves: Saves = app.saves
        self.sharing = self.saves.load("online/sharing", lambda data: take(data, "on", bool))
        """None until the player has been told that scores are sent."""
        self.account = self.saves.load("online/account", Account.read)
        self.spare = self.saves.load("online/spare", Spare.read)
        self.latest = self.saves.load("online/latest", Latest.read)

        self.busy = False
        """The sync task has a request out."""
        self.quiet_until = 0
        """From the server's Retry-After."""
        self.no_deals_until = 0
        self.unknown = False
        """The server does not know the token. It is kept, since the server may be the one at fault."""
        self.board_trouble: dict[str, str] = {}
        self.news = 0
        """Counts reasons to fetch an open board again."""

    def share(self, on: bool) -> None:
        self.sharing = on
        self.saves.save("online/sharing", {"on": on})

    def set_account(self, account: Account | None) -> None:
        self.account = account
        self._keep("online/account", account)

    def set_spare(self, spare: Spare | None) -> None:
        self.spare = spare
        self._keep("online/spare", spare)

    def set_latest(self, latest: Latest | None) -> None:
        self.latest = latest
        self._keep("online/latest", latest)

    def keys(self, prefix: str) -> list[str]:
        return sorted(key for key in self.saves.stored if key.startswith(prefix))

    def forget(self, prefix: str) -> None:
        for key in self.keys(prefix):
            self.saves.write(key, None)

    def _keep(self, key: str, value: Account | Spare | Latest | None) -> None:
        if value:
            self.saves.save(key, value._asdict())
        else:
            self.saves.write(key, None)

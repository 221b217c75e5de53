"""What this device has stored about its place on the leaderboard."""

from __future__ import annotations

from typing import NamedTuple

from dicecup.app.leaderboard.fields import name_in, take
from dicecup.app.store.saves import Json, Saves

_TOKEN = "[0-9A-Za-z-]{1,64}"


class Account(NamedTuple):
    token: str
    name: str
    restoring: bool = False
    """Its uploaded games have yet to be brought to this device."""

    @classmethod
    def read(cls, data: Json) -> Account:
        return cls(take(data, "token", str, _TOKEN), name_in(data), data.get("restoring") is True)


class NextDeal(NamedTuple):
    """A verified game started ahead of time, so that its first throw takes one round trip like any other."""

    game: str
    commit: str
    started_at: int

    @classmethod
    def read(cls, data: Json) -> NextDeal:
        game, commit = take(data, "game", str, "[0-9a-f]{32}"), take(data, "commit", str, "[0-9a-f]{64}")
        return cls(game, commit, take(data, "started_at", int))


class Latest(NamedTuple):
    """The last ranked game finished here."""

    game: str
    verified: bool
    outcome: str
    """waiting, counted, late, refused or unproven."""

    @classmethod
    def read(cls, data: Json) -> Latest:
        outcome = take(data, "fate", str, "waiting|counted|late|refused|unproven")
        return cls(take(data, "game", str), take(data, "verified", bool), outcome)

    def to_dict(self) -> Json:
        return {"game": self.game, "verified": self.verified, "fate": self.outcome}


class Membership:
    """The stored keys and field names are those of the first release, whose pages still read them."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self.sharing = saves.load("online/sharing", lambda data: take(data, "on", bool))
        """None until the player has been told that scores are sent."""
        self.account = saves.load("online/account", Account.read)
        self.next_deal = saves.load("online/spare", NextDeal.read)
        self.latest = saves.load("online/latest", Latest.read)
        self.forgotten = False
        """The server does not know the token. It is kept, since the server may be the one at fault."""

    def set_sharing(self, on: bool) -> None:
        self.sharing = on
        self._store("online/sharing", {"on": on})

    def set_account(self, account: Account | None) -> None:
        self.account = account
        self._store("online/account", account._asdict() if account else None)

    def set_next_deal(self, deal: NextDeal | None) -> None:
        self.next_deal = deal
        self._store("online/spare", deal._asdict() if deal else None)

    def set_latest(self, latest: Latest | None) -> None:
        self.latest = latest
        self._store("online/latest", latest.to_dict() if latest else None)

    def _store(self, key: str, data: Json | None) -> None:
        if data is None:
            self._saves.delete(key)
        else:
            self._saves.save(key, data)

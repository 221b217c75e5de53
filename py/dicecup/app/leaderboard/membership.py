"""What this device has stored about its place on the leaderboard."""

from __future__ import annotations

from typing import NamedTuple

from dicecup.app.leaderboard.fields import name_in, take
from dicecup.app.leaderboard.folder import Folder
from dicecup.app.store.saves import Json

_TOKEN = "[0-9A-Za-z-]{1,64}"


class Account(NamedTuple):
    token: str
    name: str

    @classmethod
    def read(cls, data: Json) -> Account:
        return cls(take(data, "token", str, _TOKEN), name_in(data))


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
    week: str = ""
    """The one that it was counted in."""

    @classmethod
    def read(cls, data: Json) -> Latest:
        outcome = take(data, "fate", str, "waiting|counted|late|refused|unproven")
        return cls(take(data, "game", str), take(data, "verified", bool), outcome, str(data.get("week", "")))

    def to_dict(self) -> Json:
        return {"game": self.game, "verified": self.verified, "fate": self.outcome, "week": self.week}


class Membership:
    """The stored names and fields are those of the first release, whose pages still read them."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._sharing = folder.load("sharing", lambda data: take(data, "on", bool))
        self.told_after = folder.load("told", lambda data: take(data, "game", str))
        """The game whose result says that scores are sent."""
        self.account = folder.load("account", Account.read)
        self.next_deal = folder.load("spare", NextDeal.read)
        self.latest = folder.load("latest", Latest.read)
        self.forgotten = False
        """The server does not know the token. It is kept, since the server may be the one at fault."""

    @property
    def opted_out(self) -> bool:
        return self._sharing is False

    @property
    def knows_of_sending(self) -> bool:
        return self._sharing is not None

    def set_sharing(self, on: bool) -> None:
        self._sharing = on
        self.folder.save("sharing", {"on": on})

    def tell_after(self, game: str) -> None:
        self.set_sharing(True)
        self.told_after = game
        self.folder.save("told", {"game": game})

    def set_account(self, account: Account | None) -> None:
        self.account = account
        self.folder.save("account", account._asdict() if account else None)

    def set_name(self, name: str) -> None:
        if self.account and self.account.name != name:
            self.set_account(self.account._replace(name=name))

    def set_next_deal(self, deal: NextDeal | None) -> None:
        self.next_deal = deal
        self.folder.save("spare", deal._asdict() if deal else None)

    def set_latest(self, latest: Latest | None) -> None:
        self.latest = latest
        self.folder.save("latest", latest.to_dict() if latest else None)

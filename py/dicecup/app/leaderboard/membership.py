"""What this device has stored about its place on the leaderboard."""

from __future__ import annotations

from typing import Annotated, Literal, NamedTuple

from dicecup.app.leaderboard.server_saves import ServerSaves
from dicecup.app.store.saves import Saves, digest
from dicecup.core.details import Commitment, Seed
from dicecup.core.shapes import matching

SHARING = "sharing"
_OLD_ACCOUNTS = "old-account/"

Name = Annotated[str, matching("(?s).{0,200}")]
Outcome = Literal["waiting", "counted", "late", "refused", "unproven"]


class Account(NamedTuple):
    token: Annotated[str, matching("[0-9A-Za-z-]{1,64}")]
    name: Name


class Sharing(NamedTuple):
    on: bool
    reported: bool | None = None
    """Whether the server has heard. Where that is not stored, it takes the player to be sharing."""


class NextDeal(NamedTuple):
    """A verified game started ahead of time, so that its first throw takes one round trip like any other."""

    game: Seed
    commit: Commitment
    started_at: int


class Latest(NamedTuple):
    """The last ranked game finished here."""

    game: str
    verified: bool
    fate: Outcome
    week: str = ""
    """The one that it was counted in."""


class _Told(NamedTuple):
    game: str


class Membership:
    def __init__(self, saves: ServerSaves, storage: Saves, *, saves_are_kept: bool) -> None:
        """`saves_are_kept` is False where the browser drops its storage when it quits."""
        self.saves = saves
        self._storage = storage
        self._saves_are_kept = saves_are_kept
        self._sharing = saves.load(SHARING, Sharing)
        told = saves.load("told", _Told)
        self.told_after = told.game if told else None
        """The game whose result says that scores are sent."""
        self.account = saves.load("account", Account)
        self.has_code_elsewhere = self.account is not None
        """The account came from storage, a cookie or the player, so this visit does not hold the only key to it."""
        self.next_deal = saves.load("spare", NextDeal)
        self.latest = saves.load("latest", Latest)
        self.forgotten = False
        """The server does not know the token. It is kept, since the server may be the one at fault."""
        self.deleted = False
        """The server says that the player has deleted the account."""

    @property
    def token(self) -> str:
        return self.account.token if self.account else ""

    @property
    def can_keep_code(self) -> bool:
        """Without its code, nobody could ever take a name off the board again."""
        return self.has_code_elsewhere or (self._saves_are_kept and self._storage.working and not self._storage.unread)

    @property
    def opted_out(self) -> bool:
        return self._sharing is not None and not self._sharing.on

    @property
    def knows_of_sending(self) -> bool:
        return self._sharing is not None

    @property
    def has_choice_to_report(self) -> bool:
        sharing = self._sharing or Sharing(on=True)
        return not (sharing.on if sharing.reported is None else sharing.reported)

    def set_sharing(self, on: bool, *, reported: bool) -> None:
        self._sharing = Sharing(on, reported)
        self.saves.save(SHARING, self._sharing._asdict())

    def tell_after(self, game: str) -> None:
        self.set_sharing(True, reported=True)
        self.told_after = game
        self.saves.save("told", {"game": game})

    def set_account(self, account: Account | None) -> None:
        self.account = account
        self._store("account", account)

    def set_name(self, name: str) -> None:
        if self.account and self.account.name != name:
            self.set_account(self.account._replace(name=name))

    def set_next_deal(self, deal: NextDeal | None) -> None:
        self.next_deal = deal
        self._store("spare", deal)

    def set_latest(self, latest: Latest | None) -> None:
        self.latest = latest
        self._store("latest", latest)

    def old_accounts(self) -> list[Account]:
        """Those that the player left when the server did not know them."""
        found = (self.saves.load(name, Account) for name in self.saves.names(_OLD_ACCOUNTS))
        return [account for account in found if account]

    def keep_old(self, account: Account) -> None:
        self._store(_OLD_ACCOUNTS + digest(account.token), account)

    def drop_old(self, account: Account) -> None:
        self._store(_OLD_ACCOUNTS + digest(account.token), None)

    def _store(self, name: str, value: Account | NextDeal | Latest | None) -> None:
        if value:
            self.saves.save(name, value._asdict())
        else:
            self.saves.delete(name)

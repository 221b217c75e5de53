"""Fetching the games of the player's other devices, and finding out which of this one's the server lacks."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from dicecup.app.kit.page import Entries
from dicecup.app.kit.server import Failure
from dicecup.app.kit.words import plural
from dicecup.app.leaderboard.client import Client
from dicecup.app.leaderboard.membership import Membership, Name
from dicecup.app.leaderboard.outbox import Outbox
from dicecup.app.store.device import Device
from dicecup.app.store.saves import HISTORY
from dicecup.core.errors import DicecupError
from dicecup.core.record import Record
from dicecup.core.shapes import matching
from dicecup.progress.counts import counts_for
from dicecup.progress.played import Played, id_in

_BOOKMARK = "bookmark"
_GAMES_A_BREATH = 6
_MOST_AWAITED = 100

_Mark = Annotated[str, matching("[0-9A-Za-z-]{1,100}")]


class _Changes(NamedTuple):
    name: Name
    games: list[object]
    from_start: bool
    more: bool
    bookmark: _Mark


class _Bookmark(NamedTuple):
    at: _Mark
    """How far this device has read in the server's list."""
    awaited: tuple[str, ...] = ()
    """The ids of games that the server has accepted since. If the list lacks one, it has been restored."""


class Inbox:
    def __init__(self, device: Device, membership: Membership, client: Client, outbox: Outbox) -> None:
        self._device = device
        self._membership = membership
        self._client = client
        self._outbox = outbox
        self._bookmark = membership.saves.load(_BOOKMARK, _Bookmark)
        self._so_far: _Changes | None = None
        """A list of several pages, of which these have come."""
        self._fetched_ids: set[str] = set()
        self._missed: set[str] = set()
        self.should_fetch = True
        outbox.when_accepted = self._await
        if membership.saves.names("unsent"):  # a list that 1.1.0 kept. Comparing finds the same games.
            self.compare_again()
            membership.saves.delete("unsent")

    @property
    def has_compared(self) -> bool:
        """False until this device knows which of its games the server has, and has the server's."""
        return self._bookmark is not None

    def compare_again(self) -> None:
        """For when games have come here by another way, or the account is another."""
        self._so_far, self.should_fetch = None, True
        self._outbox.set_backlog({})
        self._set_bookmark(None)

    def note_merged(self, ids: set[str]) -> None:
        if not ids <= self._fetched_ids:  # an import, then
            self.compare_again()

    def _await(self, ids: Iterable[str]) -> None:
        self.should_fetch = True
        if self._bookmark:
            self._set_bookmark(self._bookmark._replace(awaited=(*self._bookmark.awaited, *ids)))

    async def fetch_some(self) -> None:
        """One page of the server's list. With the last, its games join the history."""
        before, saved = self._so_far, self._bookmark
        since = before.bookmark if before else saved.at if saved else ""
        changes = await self._client.call("GET", f"/v1/me/changes?since={since}", None, _Changes)
        if self._so_far is not before or self._bookmark is not saved:
            return  # told meanwhile to compare again
        if changes.more and (changes.bookmark == since or not changes.games):
            raise Failure(500)  # this list would never end
        if before and not changes.from_start:
            before.games.extend(changes.games)
            changes = changes._replace(games=before.games, from_start=before.from_start)
        self._membership.set_name(changes.name)
        self._so_far = changes
        if changes.more:
            return
        self.should_fetch = False
        awaited = set(saved.awaited if saved and not changes.from_start else ())
        try:
            await self._take_in(changes, awaited)
        except BaseException:  # also when the task is stopped
            self.should_fetch = True
            raise
        if self._so_far is not changes:
            return
        self._so_far = None
        lost = awaited - {_id_of(record) for record in changes.games}
        if saved and (changes.from_start or lost):
            self._membership.set_next_deal(None)  # the server may have lost that too
        if lost - self._missed:  # once for each, in case the server accepts a game and never lists it
            self._missed |= lost
            self.compare_again()
        else:
            self._set_bookmark(_Bookmark(changes.bookmark))

    async def _take_in(self, changes: _Changes, sent_from_here: set[str]) -> None:
        here = await self._read(HISTORY) if changes.from_start else {}
        known = {*map(id_in, here), *sent_from_here}
        games = await self._finished_games(record for record in changes.games if _id_of(record) not in known)
        if games:
            self._fetched_ids = {game.details.id for game in games}
            merged = await self._device.history.merge(games)
            if merged is None:
                raise Failure(0)
            if count := len(merged.added):
                brought = plural("{n} game brought to this device.", "{n} games brought to this device.", count)
                self._device.overlay.notify(brought)
        if changes.from_start:
            accounted_for = {*map(id_in, self._outbox.stored()), *map(_id_of, changes.games)}
            missing = await self._earning_xp({key: here[key] for key in here if id_in(key) not in accounted_for})
            if self._so_far is changes:
                self._outbox.set_backlog(missing)

    async def _finished_games(self, records: Iterable[object]) -> list[Played]:
        games = []
        for number, record in enumerate(records, 1):
            if number % _GAMES_A_BREATH == 0:
                await self._device.page.breathe()
            try:
                game = Played.from_record(Record.from_dict(record))
            except DicecupError:
                continue  # one bad record must not keep the others away
            if game.counts.xp:
                games.append(game)
        return games

    async def _earning_xp(self, entries: Entries) -> Entries:
        """By each game's id."""
        found = {}
        for number, (key, text) in enumerate(entries.items(), 1):
            if number % (10 * _GAMES_A_BREATH) == 0:
                await self._device.page.breathe()
            try:
                if counts_for(Record.from_json(text)).xp:
                    found[id_in(key)] = text
            except DicecupError:
                continue  # the history sets it aside
        return found

    async def _read(self, prefix: str) -> Entries:
        entries = await self._device.page.read(prefix)
        if entries is None:
            raise Failure(0)
        return entries

    def _set_bookmark(self, bookmark: _Bookmark | None) -> None:
        """It is not stored while many games are on their way. A launch in the middle of that compares again."""
        saves, self._bookmark = self._membership.saves, bookmark
        if bookmark is None or self._outbox.has_backlog or len(bookmark.awaited) > _MOST_AWAITED:
            saves.delete(_BOOKMARK)
        elif bookmark != saves.load(_BOOKMARK, _Bookmark):
            saves.save(_BOOKMARK, bookmark._asdict())


def _id_of(record: object) -> str:
    return str(record.get("id")) if isinstance(record, dict) else ""

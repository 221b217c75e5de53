"""Every game that earns XP follows the player: this device sends what the server lacks, and fetches what it lacks."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from dicecup.app.kit.page import Entries
from dicecup.app.kit.words import plural
from dicecup.app.leaderboard.client import Client, Failure
from dicecup.app.leaderboard.fields import name_in, take
from dicecup.app.leaderboard.membership import Membership
from dicecup.app.store.device import Device
from dicecup.app.store.saves import HISTORY, Json, to_json
from dicecup.core.errors import BadRecord, DicecupError
from dicecup.core.record import Record
from dicecup.progress.counts import counts_for
from dicecup.progress.played import Played, id_in

_UNSENT = "unsent"
_BOOKMARK = "bookmark"
_BOOKMARK_FORM = "[0-9A-Za-z-]{1,100}"
_GAMES_A_REQUEST = 15
_BYTES_A_REQUEST = 30_000  # the server takes 32 kB
_GAMES_A_BREATH = 6


class _Changes(NamedTuple):
    name: str
    records: list[object]
    from_start: bool
    more: bool
    bookmark: str

    @classmethod
    def read(cls, data: Json) -> _Changes:
        records, more = take(data, "games", list), take(data, "more", bool)
        if more and not records:
            raise BadRecord("this list would never end", code="bad_key", key="more")
        bookmark = take(data, "bookmark", str, _BOOKMARK_FORM)
        return cls(name_in(data), records, take(data, "from_start", bool), more, bookmark)


def as_sent(game: Played) -> Json:
    """Without whatever else is stored with it, such as a friend's name."""
    return Record(game.record.game, game.record.moves, extra=game.details.to_dict()).to_dict()


class Following:
    def __init__(self, device: Device, membership: Membership, client: Client) -> None:
        self._device = device
        self._membership = membership
        self._folder = membership.folder
        self._client = client
        self.unsent = self._folder.load(_UNSENT, _keys_in) or []
        """The `Played.key` of each game that is to go for its XP alone."""
        self._bookmark = self._folder.load(_BOOKMARK, lambda data: take(data, "at", str, _BOOKMARK_FORM))
        self._so_far: _Changes | None = None
        """A list of several pages, of which these have come."""
        self._fetched_ids: set[str] = set()
        self.should_fetch = True

    @property
    def has_compared(self) -> bool:
        """False until this device knows which of its games the server has, and has the server's."""
        return self._bookmark is not None

    def add(self, key: str) -> None:
        self._set_unsent([*self.unsent, key])

    def compare_again(self) -> None:
        """For when games have come here by another way, or the account is another."""
        self._so_far, self.should_fetch = None, True
        self._set_bookmark(None)
        self._set_unsent([])

    def note_merged(self, ids: set[str]) -> None:
        if not ids <= self._fetched_ids:  # an import, then
            self.compare_again()

    # Sending.

    async def send_some(self) -> None:
        taken: list[str] = []
        records: list[Json] = []
        for key in self.unsent[:_GAMES_A_REQUEST]:
            entries = await self._read(HISTORY + key)
            game = await self._device.history.game(key) if entries else None
            if game and len(to_json([*records, as_sent(game)])) <= _BYTES_A_REQUEST:
                records.append(as_sent(game))
            elif game and records:
                break
            taken.append(key)  # also one that has been deleted, or is too long ever to go
        if records:
            await self._client.call("POST", "/v1/me/games", {"games": records}, _check_kept)
        self._set_unsent([key for key in self.unsent if key not in taken])

    # Fetching.

    async def fetch_some(self, in_outbox: Callable[[], set[str]]) -> None:
        """One page of the server's list. With the last, its games join the history."""
        before, saved = self._so_far, self._bookmark
        since = before.bookmark if before else saved or ""
        changes = await self._client.call("GET", f"/v1/me/changes?since={since}", None, _Changes.read)
        if (self._so_far, self._bookmark) != (before, saved):
            return  # told meanwhile to compare again
        if changes.more and changes.bookmark == since:
            raise Failure(500)
        if before and not changes.from_start:
            changes = changes._replace(records=before.records + changes.records, from_start=before.from_start)
        self._membership.set_name(changes.name)
        self._so_far = changes
        if changes.more:
            return
        self.should_fetch = False
        try:
            await self._take_in(changes, in_outbox)
        except BaseException:  # also when the task is stopped
            self.should_fetch = True
            raise
        if self._so_far is changes:
            self._so_far = None
            self._set_bookmark(changes.bookmark)

    async def _take_in(self, changes: _Changes, in_outbox: Callable[[], set[str]]) -> None:
        here = await self._read(HISTORY) if changes.from_start else {}
        games = await self._not_here(changes.records, {id_in(key) for key in here})
        if games:
            self._fetched_ids = {game.details.id for game in games}
            merged = await self._device.history.merge(games)
            if merged is None:
                raise Failure(0)
            if merged.added:
                count = len(merged.added)
                brought = plural("{n} game brought to this device.", "{n} games brought to this device.", count)
                self._device.overlay.notify(brought)
        if changes.from_start:
            accounted_for = in_outbox() | {_id_of(record) for record in changes.records}
            missing = await self._earning_xp({key: here[key] for key in here if id_in(key) not in accounted_for})
            self._set_unsent([*self.unsent, *missing])

    async def _not_here(self, records: list[object], ids_here: set[str]) -> list[Played]:
        """Mostly the server tells of this device's own last game, which is found without reading the whole history."""
        games = []
        for number, record in enumerate((each for each in records if _id_of(each) not in ids_here), 1):
            if number % _GAMES_A_BREATH == 0:
                await self._device.page.breathe()
            try:
                game = Played.from_record(Record.from_dict(record))
            except DicecupError:
                continue  # one bad record must not keep the others away
            if game.counts.xp and (ids_here or not await self._read(HISTORY + game.key)):
                games.append(game)
        return games

    async def _earning_xp(self, entries: Entries) -> list[str]:
        keys = []
        for number, (key, text) in enumerate(entries.items(), 1):
            if number % (10 * _GAMES_A_BREATH) == 0:
                await self._device.page.breathe()
            try:
                record = Record.from_json(text)
                if counts_for(record).xp:
                    keys.append(key.removeprefix(HISTORY))
            except DicecupError:
                continue  # the history sets it aside
        return keys

    async def _read(self, prefix: str) -> Entries:
        entries = await self._device.page.read(prefix)
        if entries is None:
            raise Failure(0)
        return entries

    def _set_unsent(self, keys: list[str]) -> None:
        if keys != self.unsent:
            self.unsent = list(dict.fromkeys(keys))
            self._folder.save(_UNSENT, {"games": self.unsent} if keys else None)

    def _set_bookmark(self, bookmark: str | None) -> None:
        if bookmark != self._bookmark:
            self._bookmark = bookmark
            self._folder.save(_BOOKMARK, {"at": bookmark} if bookmark else None)


def _id_of(record: object) -> str:
    return str(record.get("id")) if isinstance(record, dict) else ""


def _keys_in(data: Json) -> list[str]:
    return [str(key) for key in take(data, "games", list)]


def _check_kept(answer: Json) -> None:
    take(answer, "problems", list)

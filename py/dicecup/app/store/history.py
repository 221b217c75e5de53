"""Finished games, and the tally that is kept true to them. Nothing else writes either."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from dicecup.app.kit.page import Entries, Job, Page
from dicecup.app.kit.words import phrase
from dicecup.app.store.dates import Dates
from dicecup.app.store.saves import HISTORY, Saves, digest
from dicecup.app.store.totals import CARRIED, TALLY, Carried, read_tally, tally_text
from dicecup.core.details import Details
from dicecup.core.errors import BadRecord
from dicecup.core.record import Record
from dicecup.core.shapes import take
from dicecup.progress.counts import Counts, counts_for
from dicecup.progress.game_tally import Attempt
from dicecup.progress.played import Played, id_in
from dicecup.progress.tally import Tally
from dicecup.progress.xp import level_of

UNREADABLE = phrase("Your games could not be read just now. Try again in a moment.")
_NO_ROOM = phrase("This browser’s storage has no room for these games.")

REVIEWS = "reviews"
"""The key of what the coach found in recent games."""
_DELETED = "deleted"
_DELETIONS_KEPT = 1000
_SPARE_ROOM = "spare-room"
"""Written along with merged games and then deleted, to prove that they leave room to play on."""
_DIGESTS_A_GAME = 100  # up to 64 kB in all, which no browser can compress much
_MOVES_A_BREATH = 400
_GLANCE_MS = 100
_TRY_AGAIN_MS = 5000


class Unlocked(NamedTuple):
    """What one more game achieved."""

    level: int | None = None
    achievements: frozenset[str] = frozenset()
    replaced_a_daily: bool = False
    """It was begun before another device's attempt at the same date, whose XP and best it has taken away."""


class Merged(NamedTuple):
    added: list[Played]
    ids_before: set[str]
    """Of the games that were here already."""


class Batch(NamedTuple):
    """Some of the history, newest first."""

    games: list[Played]
    older: str | None
    """What to ask for to read on, if there is more."""


def parse_played(text: str) -> Played:
    return Played.from_record(Record.from_json(text))


class History:
    def __init__(self, page: Page, saves: Saves) -> None:
        self._page = page
        self._saves = saves
        self.dates = Dates(page, saves)
        self._counting = Job(page)
        self._trying_again = Job(page)
        self.why_not_merged = UNREADABLE
        self._lost_a_game = False
        self._skipped_newer = False
        self._carried = saves.load(CARRIED, Carried.read)
        self._deleted = saves.load(_DELETED, lambda data: take(data, "games", list[str])) or []
        self.when_finished: list[Callable[[Played], object]] = []
        """Each is called with every game that is finished on this device."""
        self.when_amended: list[Callable[[Played], object]] = []
        """Each is called with a game that is here already, when its record changes."""
        self.when_merged: list[Callable[[set[str]], object]] = []
        """Each is called with the ids of games that were finished elsewhere."""
        tally = read_tally(saves.text(TALLY) or "")  # only a cache: without it, the history is counted again
        self.tally = tally or Tally()
        self.is_counted = tally is not None
        """False while the tally covers only some of the games."""
        if not self.is_counted:
            self.recount()

    # Changing it.

    def add_finished(self, game: Played) -> Unlocked:
        had, level = self.tally.achievements, level_of(self.tally.xp)
        was_counted = self._counted_daily(game)
        self._store(game)
        self.tally.add(game)
        self._save_tally()
        for listener in self.when_finished:
            listener(game)
        if not self.is_counted:
            return Unlocked()
        level_now = level_of(self.tally.xp)
        replaced = was_counted not in (None, self._counted_daily(game))
        return Unlocked(level_now if level_now > level else None, frozenset(self.tally.achievements - had), replaced)

    def _counted_daily(self, game: Played) -> Attempt | None:
        """The attempt that counts for this game's date, if it has one."""
        return self.tally.of(game.kind.name).dailies.get(game.details.day or "")

    def remove(self, game: Played) -> None:
        self._saves.delete(HISTORY + game.key)
        self.recount()

    def delete(self, game: Played) -> None:
        """Remove it for good: no server or portal brings it back, though an import does."""
        self.dates.note_game(game)
        self._keep_deleted([*self._deleted, game.details.id][-_DELETIONS_KEPT:])
        self.remove(game)

    def was_deleted(self, game_id: str) -> bool:
        return game_id in self._deleted

    def amend(self, game: Played) -> None:
        """Store a game that is here already, with a new rival, or with details that the tally does not count."""
        if not self.was_deleted(game.details.id):
            self._store(game)
            self.tally.note_duels(game)
            self._save_tally()
            for listener in self.when_amended:
                listener(game)

    def correct(self, game: Played) -> None:
        """Store a game that is here already, with other moves."""
        self.amend(game)
        self.recount()

    async def merge(self, games: Iterable[Played], *, even_deleted: bool = False) -> Merged | None:
        """Add the games that are not here yet. None, with nothing changed, if `why_not_merged`."""
        keys = await self._keys_once_counted()
        if keys is None:  # without them, a game that is already here would count twice
            self.why_not_merged = UNREADABLE
            return None
        ids_before = {id_in(key) for key in keys}
        by_id: dict[str, Played] = {}
        for game in games:
            by_id.setdefault(game.details.id, game)
        unwanted = ids_before if even_deleted else {*ids_before, *self._deleted}
        added = [game for name, game in by_id.items() if name not in unwanted]
        if added and not await self._add_if_room(added):
            self.why_not_merged = _NO_ROOM
            return None
        if even_deleted and not by_id.keys().isdisjoint(self._deleted):
            self._keep_deleted([name for name in self._deleted if name not in by_id])
        for game in added:
            self.dates.note_game(game)
        for listener in self.when_merged:
            listener(set(by_id))
        return Merged(added, ids_before)

    async def _add_if_room(self, games: list[Played]) -> bool:
        """Games that do not fit are taken out again, or no later move could be stored either."""
        was_saving = self._saves.working
        for game in games:
            self._store(game)
            if not self.is_carried(game.key):
                self.tally.add(game)
        self._save_tally()
        self._page.store(_SPARE_ROOM, "".join(digest(str(n)) for n in range(min(len(games), 40) * _DIGESTS_A_GAME)))
        has_stored = await self._page.has_stored()
        self._page.store(_SPARE_ROOM, None)
        if was_saving and not has_stored:
            for game in games:
                self._saves.delete(HISTORY + game.key)
            self.recount()
            return False
        return True

    async def carry(self, text: str, latest: list[str]) -> bool:
        """Take a portal's tally if it counts more games than can be counted here. False if they cannot be read.

        `latest` are the keys of the games that came with it. With none, those are the games that are here.
        """
        keys = await self._keys_once_counted()
        if keys is None:
            return False
        try:
            theirs = Carried(text, latest or keys)
        except BadRecord:
            return True
        known = self._carried.games_with(keys) if self._carried else len(keys)
        if theirs.games > len(latest) and theirs.games_with(keys) > known:
            self._carried = theirs
            self._saves.save(CARRIED, theirs.to_dict())
            if text != self._saves.text(TALLY):
                self.recount()
        return True

    def _store(self, game: Played) -> None:
        self._saves.write(HISTORY + game.key, game.record.to_json())

    def _keep_deleted(self, ids: list[str]) -> None:
        self._deleted = ids
        self._saves.save(_DELETED, {"games": ids})

    # Reading it.

    async def read(self, *, before: str | None = None, most: int) -> Batch | None:
        """None if it cannot be read."""
        entries = await self._page.read(HISTORY, before=before, limit=most + 1)
        if entries is None:
            return None
        wanted = dict(list(entries.items())[:most])
        games = [game async for game, _ in self._replayed(wanted)]
        return Batch(games, min(wanted) if len(entries) > most else None)

    async def game(self, key: str) -> Played | None:
        entries = await self._page.read(HISTORY + key, limit=1) or {}
        found = [game async for game, _ in self._replayed(entries)]
        return found[0] if found else None

    async def lacks(self, game: Played) -> bool | None:
        """Whether it is neither here nor deleted. None if the history cannot be read."""
        entries = await self._page.read(HISTORY + game.key, limit=1)
        return None if entries is None else not entries and not self.was_deleted(game.details.id)

    async def records(self) -> list[str] | None:
        """Every sound game as it is stored. None if they cannot be read."""
        entries = await self._page.read(HISTORY)
        return None if entries is None else [text async for _, text in self._replayed(entries)]

    async def _keys_once_counted(self) -> list[str] | None:
        """Each game's `Played.key`. They are read again if the tally changed meanwhile, so that the two agree."""
        while True:
            tally, games = self.tally, self.tally.games
            entries = await self._page.read(HISTORY)
            if entries is None:
                return None
            if not self._counting.running and self.tally is tally and tally.games == games:
                return [key.removeprefix(HISTORY) for key in entries]
            while self._counting.running:
                await self._page.sleep(_GLANCE_MS)

    async def _replayed(self, entries: Entries) -> AsyncIterator[tuple[Played, str]]:
        """Each game beside its text, with room for taps in between. A damaged one is set aside."""
        moves = 0
        for key, text in entries.items():
            if game := self._saves.open(key, text, parse_played):
                moves += len(game.record.moves)
                yield game, text
            elif key not in self._saves.newer:
                self._lost_a_game = True
            if moves > _MOVES_A_BREATH:
                moves = 0
                await self._page.breathe()

    # The tally.

    def counts_for(self, record: Record, details: Details) -> Counts:
        """What a game counts for beside the others here: of two first attempts at one date, only the earlier does."""
        if self.tally.of(record.game).has_earlier_attempt(details):
            return counts_for(record, replace(details, attempt=2))
        return counts_for(record, details)

    def is_carried(self, key: str) -> bool:
        """Whether the game counts among totals that came from a portal, from which nothing can be taken."""
        return self._carried is not None and self._carried.counts(key)

    @property
    def counts_absent_games(self) -> bool:
        return self._carried is not None

    def recount(self) -> None:
        """Build the tally from the records. A game that finishes meanwhile adds itself."""

        async def count() -> None:
            entries = await self._page.read(HISTORY)
            if entries is None:
                self._trying_again.start(try_again())
                return
            keys = [key.removeprefix(HISTORY) for key in entries]
            if self._carried and self._carried.games_with(keys) <= len(keys):  # all of its games have come since
                self._carried = None
                self._saves.delete(CARRIED)
                self.recount()
                return
            uncounted = {HISTORY + key: entries[HISTORY + key] for key in keys if not self.is_carried(key)}
            async for game, _ in self._replayed(uncounted):
                self.dates.note_game(game)
                self.tally.add(game)
            self.is_counted, self._lost_a_game = True, False
            self._skipped_newer = not self._saves.newer.keys().isdisjoint(uncounted)
            if self.tally.games:
                self._save_tally()

        async def try_again() -> None:
            await self._page.sleep(_TRY_AGAIN_MS)
            self.recount()

        self._trying_again.cancel()
        self.tally = self._carried.tally() if self._carried else Tally()
        self.is_counted, self._lost_a_game = False, False
        if self._saves.text(TALLY) is not None:
            self._saves.delete(TALLY)
        self._counting.start(count())

    def recount_if_damaged(self) -> None:
        if self._lost_a_game and self.is_counted:
            self.recount()

    def _save_tally(self) -> None:
        """Not one that lacks a newer version's games, which that version would believe."""
        if self.is_counted and not self._skipped_newer:
            self._saves.write(TALLY, tally_text(self.tally))

"""Finished games, and the tally that is kept true to them. Nothing else writes either."""

from __future__ import annotations

import json
from collections.abc import AsyncIterator, Callable, Iterable
from typing import NamedTuple

from dicecup.app.kit.page import Entries, Job, Page
from dicecup.app.kit.words import phrase
from dicecup.app.store.saves import HISTORY, Saves, digest, to_json
from dicecup.core.record import Record
from dicecup.progress.played import Played, id_in
from dicecup.progress.tally import Tally
from dicecup.progress.xp import level_of

UNREADABLE = phrase("Your games could not be read just now. Reload the page and try again.")

_TALLY = "tally"
_TALLY_VERSION = "1"  # raise it when Tally changes, and every device counts its history again
_MOVES_A_BREATH = 400
_GLANCE_MS = 100


class Unlocked(NamedTuple):
    """What one more game achieved."""

    level: int | None = None
    achievements: frozenset[str] = frozenset()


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
        self._counting = Job(page)
        self._lost_a_game = False
        self.when_finished: list[Callable[[Played], object]] = []
        """Each is called with every game that is finished on this device."""
        self.when_merged: list[Callable[[set[str]], object]] = []
        """Each is called with the ids of games that were finished elsewhere."""
        tally = self._load_tally()
        self.tally = tally or Tally()
        self.is_counted = tally is not None
        """False while the tally covers only some of the games."""
        if not self.is_counted:
            self.recount()

    # Changing it.

    def add_finished(self, game: Played) -> Unlocked:
        had, level = self.tally.achievements, level_of(self.tally.xp)
        self._add(game)
        self._save_tally()
        for listener in self.when_finished:
            listener(game)
        if not self.is_counted:
            return Unlocked()
        level_now = level_of(self.tally.xp)
        return Unlocked(level_now if level_now > level else None, frozenset(self.tally.achievements - had))

    def remove(self, game: Played) -> None:
        self._saves.delete(HISTORY + game.key)
        self.recount()

    def amend(self, game: Played) -> None:
        """Store a game that is here already, with new details that the tally does not count."""
        self._saves.write(HISTORY + game.key, game.record.to_json())

    async def merge(self, games: Iterable[Played]) -> Merged | None:
        """Add the games that are not here yet. None, with nothing changed, if the history cannot be read."""
        while self._counting.running:
            await self._page.sleep(_GLANCE_MS)
        entries = await self._page.read(HISTORY)
        if entries is None:  # without it, a game that is already here would count twice
            return None
        ids_before = {id_in(key) for key in entries}
        by_id: dict[str, Played] = {}
        for game in games:
            by_id.setdefault(game.details.id, game)
        added = [game for name, game in by_id.items() if name not in ids_before]
        for game in added:
            self._add(game)
        self._save_tally()
        for listener in self.when_merged:
            listener(set(by_id))
        return Merged(added, ids_before)

    def note_points_lost(self, lost: dict[str, float]) -> None:
        """What the coach found, by game key."""
        self.tally.lost.update({key: points for key, points in lost.items() if key in self.tally.lost})
        self._save_tally()

    def _add(self, game: Played) -> None:
        self._saves.write(HISTORY + game.key, game.record.to_json())
        self.tally.add(game)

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

    async def records(self) -> list[str] | None:
        """Every sound game as it is stored. None if they cannot be read."""
        entries = await self._page.read(HISTORY)
        return None if entries is None else [text async for _, text in self._replayed(entries)]

    async def _replayed(self, entries: Entries) -> AsyncIterator[tuple[Played, str]]:
        """Each game beside its text, with room for taps in between. A damaged one is set aside."""
        moves = 0
        for key, text in entries.items():
            if game := self._saves.open(key, text, parse_played):
                moves += len(game.record.moves)
                yield game, text
            else:
                self._lost_a_game = True
            if moves > _MOVES_A_BREATH:
                moves = 0
                await self._page.breathe()

    # The tally.

    def recount(self) -> None:
        """Build the tally from the records. A game that finishes meanwhile adds itself."""

        async def count() -> None:
            entries = await self._page.read(HISTORY)
            if entries is None:
                return  # the next launch tries again
            async for game, _ in self._replayed(entries):
                self.tally.add(game)
            self.is_counted, self._lost_a_game = True, False
            if self.tally.games:
                self._save_tally()

        self.tally, self.is_counted, self._lost_a_game = Tally(), False, False
        if self._saves.text(_TALLY) is not None:
            self._saves.delete(_TALLY)
        self._counting.start(count())

    def recount_if_damaged(self) -> None:
        if self._lost_a_game and self.is_counted:
            self.recount()

    def _save_tally(self) -> None:
        if self.is_counted:
            text = to_json(vars(self.tally))
            self._saves.write(_TALLY, _checksum(text) + text)

    def _load_tally(self) -> Tally | None:
        """The tally is only a cache of the history, so one that fails its checksum is counted again."""
        stored, length = self._saves.text(_TALLY) or "", len(_checksum(""))
        checksum, text = stored[:length], stored[length:]
        return Tally(**json.loads(text)) if checksum == _checksum(text) else None


def _checksum(tally: str) -> str:
    return digest(_TALLY_VERSION + tally)

"""The evening's wins: who won the games that were played one after another, up to this one."""

from __future__ import annotations

from collections import Counter

from dicecup.app.kit import wire
from dicecup.app.kit.formats import with_commas
from dicecup.app.kit.names import as_seen
from dicecup.app.kit.words import plural, say
from dicecup.app.seats.default_names import players_of
from dicecup.app.seats.table import AnySeatedTable
from dicecup.app.store.device import Device
from dicecup.app.store.saves import HISTORY
from dicecup.core.record import Record
from dicecup.progress.played import Played

_LONGEST_BREAK_MS = 3 * 60 * 60 * 1000
_GAMES_AT_A_TIME = 5


class EveningWins:
    """It is read from the history, so a game that is taken back or deleted stops counting."""

    def __init__(self, device: Device, game: Played) -> None:
        self.key = game.key
        self._history = device.history
        self._earlier: list[tuple[Record, tuple[int, ...]]] | None = None
        """The earlier games and their winners, once they have been read."""
        device.page.start(self._find_winners_before(game))

    def wins(self, table: AnySeatedTable) -> wire.Wins | None:
        if self._earlier is None:
            return None
        names, winners = table.record.players, table.state.winners
        won = Counter(as_seen(players_of(record)[seat]) for record, seats in self._earlier for seat in seats)
        counts = [won[as_seen(name)] + (seat in winners) for seat, name in enumerate(names)]
        seats = sorted((seat for seat, count in enumerate(counts) if count), key=lambda seat: -counts[seat])
        spoken = (plural("{name}: {n} win", "{name}: {n} wins", counts[at], name=names[at]) for at in seats)
        return {
            # Translators: over each player's number of games won, in this sitting.
            "title": say("Wins so far"),
            "label": with_commas(*spoken),
            "counts": [(table.emblems[seat], counts[seat]) for seat in seats],
        }

    async def _find_winners_before(self, game: Played) -> None:
        earlier = await self._games_before(game)
        self._earlier = [(each.record, each.state.winners) for each in earlier if each.record.game == game.record.game]

    async def _games_before(self, game: Played) -> list[Played]:
        """Those since the last long break, the latest first."""
        games = [game]
        while batch := await self._history.read(before=HISTORY + games[-1].key, most=_GAMES_AT_A_TIME):
            for earlier in batch.games:
                if games[-1].details.started_at - earlier.finished_at > _LONGEST_BREAK_MS:
                    return games[1:]
                games.append(earlier)
            if not (batch.older and batch.games):
                break
        return games[1:]

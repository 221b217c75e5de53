"""Every game in play, and which one the player is looking at.

Each slot keeps one game, so that a daily challenge or a friend's link never costs the game in progress.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from dicecup.app.kit import wire
from dicecup.app.kit.controls import Action
from dicecup.app.kit.formats import with_commas
from dicecup.app.kit.overlay import Question
from dicecup.app.kit.words import Text, say
from dicecup.app.store.device import Device
from dicecup.app.table.table import TABLE, AnyTable, MakeSource
from dicecup.core.errors import BadRecord
from dicecup.core.record import Record
from dicecup.games import GAMES, AnyKind, kind_named
from dicecup.progress.played import Played

ELSEWHERE = "elsewhere"
"""What `shown_slot` is while a remote game is shown."""


class RemoteGame(Protocol):
    """A game that is kept elsewhere, such as a room's. It is shown in place of any slot's, and disturbs none."""

    @property
    def kind(self) -> AnyKind: ...

    @property
    def table(self) -> AnyTable | None: ...

    def view(self) -> wire.TableView:
        """Its screen, with a table or without."""


class Tables:
    def __init__(
        self,
        device: Device,
        make_table: Callable[[Record, MakeSource], AnyTable],
        first_record: Callable[[AnyKind], Record | None],
    ) -> None:
        """`first_record` gives the game that an empty slot starts with, or None if it must be set up first."""
        self._device = device
        self._make_table = make_table
        self._first_record = first_record
        self.offered = [kind_named(name) for name in device.page.site.games] or GAMES
        """The games that this site offers. Any other's saves are kept, out of sight."""
        self._by_slot: dict[str, AnyTable | None] = {}
        self.remote: RemoteGame | None = None
        self.usual_source: MakeSource = lambda table: None
        """For tables in slots. A site with a server puts its deal here."""
        device.history.when_amended.append(self._adopt)
        device.history.when_merged.append(self._clear_finished)

    @property
    def offers_xp(self) -> bool:
        return any(kind.ranked for kind in self.offered)

    @property
    def shown_slot(self) -> str:
        return ELSEWHERE if self.remote else self._device.settings.slot.value

    @property
    def shown_kind(self) -> AnyKind:
        return self.remote.kind if self.remote else next(kind for kind in GAMES if self.shown_slot in kind.slots)

    @property
    def shown(self) -> AnyTable | None:
        """None while a game is being set up."""
        return self.remote.table if self.remote else self.in_slot(self.shown_slot)

    def in_slot(self, slot: str) -> AnyTable | None:
        """A save is replayed when first wanted, so that a long game elsewhere does not slow the launch."""

        def parse(text: str) -> AnyTable:
            table = self.open(Record.from_json(text))
            if table.slot != slot:
                raise BadRecord("it belongs to another game", code="bad_key", key="mode")
            return table

        if slot not in self._by_slot:
            saves = self._device.saves
            self._by_slot[slot] = saves.open(TABLE + slot, saves.text(TABLE + slot), parse)
        return self._by_slot[slot]

    def unfinished(self) -> list[AnyTable]:
        tables = (self.in_slot(slot) for kind in GAMES for slot in kind.slots)
        return [table for table in tables if table and not table.state.finished]

    def open(self, record: Record, make_source: MakeSource | None = None) -> AnyTable:
        """A table for the record, not yet in its slot. Raises a DicecupError if the record is not sound."""
        return self._make_table(record, make_source or self.usual_source)

    def put(self, table: AnyTable) -> None:
        """In place of its slot's game. It is stored by its `save`, or with its first move."""
        self._by_slot[table.slot] = table
        self._device.page.next_revision()

    def clear(self, slot: str) -> None:
        self._by_slot[slot] = None
        self._device.saves.delete(TABLE + slot)
        self._device.page.next_revision()

    def fill_shown_slot(self) -> None:
        """An empty side slot gives way to the everyday game, which starts at once unless it needs setting up."""
        if self.remote is None and self.shown_kind not in self.offered:
            self._device.settings.slot.value = self.offered[0].name
        if self.shown is None and self.remote is None:
            kind = self.shown_kind
            self._device.settings.slot.value = kind.name
            if self.shown is None and (record := self._first_record(kind)):
                self.put(self.open(record))

    def show(self, slot: str) -> None:
        device = self._device
        if self.shown:
            self.shown.look_away()
        self.remote = None
        device.settings.slot.value = slot
        self.fill_shown_slot()
        device.settings.save()
        device.overlay.close()
        device.overlay.paused = False
        device.page.next_revision()
        if self.shown and self.shown.in_progress:
            device.page.announce(with_commas(self.shown.name(), self.shown.stage()))

    def show_remote(self, remote: RemoteGame) -> None:
        if self.shown:
            self.shown.look_away()
        self.remote = remote
        self._device.overlay.close()
        self._device.overlay.paused = False
        self._device.page.next_revision()

    def leave_remote(self) -> None:
        self.show(self._device.settings.slot.value)

    def begin(self, table: AnyTable) -> None:
        self.put(table)
        table.save()
        self.show(table.slot)
        if table.steps:  # any other game starts with its first move
            self._device.page.tell({"type": "started", "game": table.kind.name})

    def ask_to_begin(self, table: AnyTable, notice: Text | None = None) -> None:
        def go_ahead() -> None:
            self.begin(table)
            if notice:
                self._device.overlay.notify(notice)

        self.ask_to_abandon(table.slot, go_ahead)

    def ask_to_abandon(self, slot: str, then: Action) -> None:
        """Go ahead at once if the slot holds nothing that would be lost."""
        old = self.in_slot(slot)
        if old and old.in_progress:
            self._device.overlay.confirm(lambda: self._cost_of_abandoning(old, slot), then)
        else:
            then()

    def _cost_of_abandoning(self, old: AnyTable, slot: str) -> Question:
        if slot == self.shown_slot:
            title = say("Abandon this game?")
            warning = say(
                "This game is not finished and will be lost: {game}, {stage}.", game=old.name(), stage=old.stage()
            )
        else:
            title = say("Abandon your other game?")
            warning = say(
                "Another game is waiting, not finished, and will be lost: {game}, {stage}.",
                game=old.name(),
                stage=old.stage(),
            )
        return Question(title, warning, yes=say("Abandon it"), no=say("Keep it"))

    def _adopt(self, game: Played) -> None:
        table = self.in_slot(game.kind.slot_for(game.details))
        if table and table.details.id == game.details.id:
            table.adopt(game)

    def _clear_finished(self, ids: set[str]) -> None:
        """A game that was finished on another device leaves the table here, or it could count twice."""
        for table in self.unfinished():
            if table.details.id in ids:
                self.clear(table.slot)
        self.fill_shown_slot()

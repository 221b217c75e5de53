"""The page's side of the list of games."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from dicecup.app.kit.words import phrase
from dicecup.app.store.device import Device
from dicecup.app.table.feature import GameScreens
from dicecup.app.table.table import AnyTable, MakeSource
from dicecup.app.table.tables import Tables
from dicecup.core.record import Record
from dicecup.games import AnyKind, kind_named

NOT_OFFERED = phrase("That link is for a game that this site does not offer.")

AnyScreens = GameScreens[Any]  # each game has its own type of table


class Games:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._loaded: dict[str, AnyScreens] = {}
        self.tables = Tables(device, self._make_table, lambda kind: self.screens_of(kind).first_record())

    def screens_of(self, kind: AnyKind) -> AnyScreens:
        if kind.name not in self._loaded:
            self._loaded[kind.name] = import_module(kind.screens).SCREENS(self._device, self.tables)
        return self._loaded[kind.name]

    @property
    def shown(self) -> AnyScreens:
        return self.screens_of(self.tables.shown_kind)

    def loaded(self) -> list[AnyScreens]:
        return list(self._loaded.values())

    def every(self) -> list[AnyScreens]:
        """The screens of every game on offer. This loads them all, so it is not for a launch or a move."""
        return [self.screens_of(kind) for kind in self.tables.offered]

    def _make_table(self, record: Record, make_source: MakeSource) -> AnyTable:
        table: AnyTable = self.screens_of(kind_named(record.game)).table_type(self._device, record, make_source)
        return table

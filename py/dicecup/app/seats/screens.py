"""What a game for several gives the shell, as far as that is the same for all of them."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property, partial
from typing import Generic, TypeVar

from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control
from dicecup.app.kit.words import say
from dicecup.app.seats import evening_wins
from dicecup.app.seats.autoplay import Autoplay
from dicecup.app.seats.seating import PERSON
from dicecup.app.seats.setup import Setup
from dicecup.app.seats.table import AnySeatedTable
from dicecup.app.store.device import Device
from dicecup.app.store.saves import Json
from dicecup.app.table import result, ways_to_start
from dicecup.app.table.feature import GameScreens, Options, RulesForm
from dicecup.app.table.old_results import must_go, result_stale_at
from dicecup.app.table.tables import Tables

GameTable = TypeVar("GameTable", bound=AnySeatedTable)
GameSetup = TypeVar("GameSetup", bound=Setup)


class SeatedScreens(GameScreens[GameTable], Generic[GameTable, GameSetup]):
    def __init__(self, device: Device, tables: Tables) -> None:
        super().__init__(device, tables)
        self._autoplay = Autoplay(device)
        self._evening: evening_wins.EveningWins | None = None

    @abstractmethod
    def load_setup(self) -> GameSetup: ...

    @abstractmethod
    def rules_blocks(self, setup: GameSetup, names: Sequence[str], computers: Sequence[str | None]) -> list[wire.Block]:
        """The part of the setup that picks the rules, for a room's host."""

    @cached_property
    def setup(self) -> GameSetup:
        return self.load_setup()

    @property
    def shown_table(self) -> GameTable | None:
        """None unless a table of this game is shown."""
        return self.tables.shown if isinstance(self.tables.shown, self.table_type) else None

    def first_record(self) -> None:
        return None

    def chosen_options(self) -> Json:
        return self.setup.options()

    def rules_form(self, options: Options) -> RulesForm:
        draft = self.load_setup()
        draft.is_draft = True
        draft.real_dice.value = False
        draft.choose_options(options)
        return RulesForm(partial(self.rules_blocks, draft), draft.options)

    def own_name(self) -> str:
        seating = self.setup.seating
        return seating.names[0].strip() if seating.seats[0] == PERSON else ""

    def ways_to_start(self) -> list[Control]:
        return [
            ways_to_start.standard(partial(self._set_up, real_dice=False), self.blurb()),
            ways_to_start.real_dice(self.set_up_real_dice),
        ]

    def set_up_real_dice(self) -> None:
        self._set_up(real_dice=True)

    def after_request(self) -> None:
        if self.shown_table and must_go(self.device, self._stale_at(self.shown_table)):
            self.tables.clear(self.tables.shown_slot)  # the game stays in History
            self.tables.fill_shown_slot()
        table = self.shown_table
        if table and not table.source.is_remote and table.has_names_in_another_language:
            self.tables.put(self.tables.open(table.record))
        if self.shown_table:
            self.prepare(self.shown_table)
        self._autoplay.keep_going(self.shown_table)

    def prepare(self, table: GameTable) -> None:
        """Give the shown table whatever its computers need, before they are asked to move."""

    def complete_result(self, view: wire.StandingsView, table: GameTable) -> None:
        """Adds the way back to the setup, the evening's wins, and when the result goes."""
        # Translators: a small button, back to choosing players and rules.
        view["result"]["more"].append(result.button(table, "setup", say("Setup"), self.to_setup, "settings"))
        if stale_at := self._stale_at(table):
            view["stale_at"] = stale_at
        if len(table.seats) > 1 and not table.source.is_remote:  # a room counts its own wins
            if self._evening is None or self._evening.key != table.played.key:
                self._evening = evening_wins.EveningWins(self.device, table.played)
            view["finale"]["wins"] = self._evening.wins(table)

    def _stale_at(self, table: GameTable) -> int | None:
        finished_at = table.details.finished_at
        if finished_at is None or table.source.is_remote:
            return None
        return result_stale_at(self.device.page, finished_at, finished_at)

    def to_setup(self) -> None:
        self._set_up(real_dice=self.setup.real_dice.value)

    def _set_up(self, *, real_dice: bool) -> None:
        slot = self.setup.kind.name

        def clear() -> None:
            self.setup.real_dice.choose(real_dice)
            self.tables.clear(slot)
            self.tables.show(slot)

        self.tables.ask_to_abandon(slot, clear)

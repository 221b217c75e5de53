"""A table at which several players take turns: whose turn it is, handing over, and when a computer moves."""

from __future__ import annotations

from abc import abstractmethod
from functools import cached_property

from dicecup.app.kit import wire
from dicecup.app.kit.words import NOTHING, Text, say
from dicecup.app.seats import default_names
from dicecup.app.store.device import Device
from dicecup.app.table import emblems
from dicecup.app.table.table import MakeSource, Phase, State, Table
from dicecup.app.table.tables import Tables
from dicecup.core.record import Record
from dicecup.core.rules import Rules

HAND_OVER_MS = {"slow": 1800, "normal": 1200, "fast": 700}
"""By speed: how long a turn that has ended stays on show."""
_STILLNESS_MS = 600


def begin(device: Device, tables: Tables, record: Record) -> None:
    tables.begin(tables.open(record))
    device.page.announce(say("{name} goes first.", name=record.players[0]))


class SeatedTable(Table[State]):
    """When a turn ends, the game calls `begin_hand_over`. `Autoplay` takes it from there."""

    calling_next_player = False
    """In a hand-over's second part: the table has left the turn that ended, and shows who throws next."""

    def __init__(self, device: Device, record: Record, make_source: MakeSource) -> None:
        super().__init__(device, default_names.reworded(record), make_source)

    @property
    def has_names_in_another_language(self) -> bool:
        return default_names.players_of(self._first_record) != tuple(seat.name for seat in self.seats)

    @property
    def moves_by_itself(self) -> bool:
        """Whether the next move needs no tap. In a room, the server plays the computers."""
        return self.computer_to_move is not None and not self.source.is_remote and not self.keypad

    @abstractmethod
    async def move_by_itself(self) -> None:
        """Wait for long enough to be followed, then make the next move. It is stopped if the position changes."""

    @cached_property
    def emblems(self) -> list[wire.Emblem]:
        return emblems.of(self.record)

    @property
    def computer_to_move(self) -> str | None:
        """The character of the computer whose turn it is. None if it is a person's, or the game is over."""
        seat = self.state.to_move
        return None if seat is None else self.seats[seat].computer

    @property
    def shows_ended_turn(self) -> bool:
        """A hand-over begins by showing the turn that has just ended."""
        return self.state.finished or (self.phase is Phase.HANDING_OVER and not self.calling_next_player)

    @property
    def call(self) -> Text:
        """What covers the tray while the dice pass to another person."""
        seat = self.state.to_move
        if seat is None or not self.calling_next_player:
            return NOTHING
        return say("{name}’s turn", name=self.seats[seat].name)

    @property
    def passes_to_a_person(self) -> bool:
        """Whether the coming turn is a person's, which someone else's taps could spend."""
        people = sum(seat.computer is None for seat in self.seats)
        return people > 1 and not self.computer_to_move

    @property
    def hand_over_ms(self) -> int:
        return HAND_OVER_MS[self.device.settings.speed.value]

    async def hand_over(self) -> None:
        if not self.calling_next_player:
            await self.device.page.sleep(self.hand_over_ms)
        if self.passes_to_a_person:
            await self._call_next_player()
        self.finish_hand_over()

    async def _call_next_player(self) -> None:
        """Show who throws next, until the last player has stopped tapping."""
        page = self.device.page
        if not self.calling_next_player and not self.source.is_remote:  # a room chimes for its own players
            page.sound("turn")
        self.calling_next_player = True
        await page.sleep(_STILLNESS_MS)
        while 0 <= (still_for := page.now - self._mashed_at) < _STILLNESS_MS:
            await page.sleep(_STILLNESS_MS - still_for)

    def finish_hand_over(self) -> None:
        self.calling_next_player = False
        super().finish_hand_over()


AnySeatedTable = SeatedTable[Rules]

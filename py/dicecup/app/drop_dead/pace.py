"""What Drop Dead does by itself: hand-overs, auto-roll and computer turns."""

from __future__ import annotations

from dicecup.app.drop_dead.table import DropDeadTable
from dicecup.app.kit.page import Job
from dicecup.app.store.device import Device
from dicecup.app.table.table import Phase
from dicecup.drop_dead import bots

# Each wait begins as the dice land. TUMBLE_MS and LAST_DIE_MS are about how long web/throw/ takes to land them.
BETWEEN_THROWS_MS = {"slow": 1000, "normal": 500, "fast": 150}
HAND_OVER_MS = {"slow": 1800, "normal": 1200, "fast": 700}
TUMBLE_MS = {"slow": 750, "normal": 750, "fast": 400}
LAST_DIE_MS = {"slow": 1450, "normal": 1450, "fast": 400}


class Pace:
    def __init__(self, device: Device) -> None:
        self._page = device.page
        self._overlay = device.overlay
        self._speed = device.settings.speed
        self._next_step = Job(device.page)
        self._revision = -1
        """The one that the next step was started for."""

    def keep(self, table: DropDeadTable | None) -> None:
        """Start whatever the position calls for. `table` is None while another game is shown."""
        if table is None or table.state.finished or not self._overlay.table_in_view:
            self._next_step.cancel()
            return
        moved_on = self._revision != self._page.revision
        self._revision = self._page.revision
        if moved_on:
            self._next_step.cancel()
        if not self._next_step.running:
            if table.phase is Phase.HANDING_OVER:
                self._next_step.start(self._hand_over(table))
            elif _moves_by_itself(table):
                self._next_step.start(self._move(table))

    async def _hand_over(self, table: DropDeadTable) -> None:
        if not table.calling_next_player:
            await self._page.sleep(HAND_OVER_MS[self._speed.value])
        if table.passes_to_a_person:
            await table.call_next_player()
        table.finish_hand_over()

    async def _move(self, table: DropDeadTable) -> None:
        await self._page.sleep(BETWEEN_THROWS_MS[self._speed.value])
        if _computer_banks(table):
            table.bank()
        elif _moves_by_itself(table):  # auto-roll may have been switched off meanwhile
            table.roll()


def _computer_banks(table: DropDeadTable) -> bool:
    character = table.computer_to_move
    return character is not None and not table.remote and bots.decide(table.state, character) == "bank"


def _moves_by_itself(table: DropDeadTable) -> bool:
    if table.remote:  # the server plays the computers
        return table.auto_rolling and table.takes_moves
    if table.keypad:  # the players throw for the computer, which only decides when to bank
        return _computer_banks(table)
    return table.auto_rolling or table.computer_to_move is not None

"""What a table does by itself while it is in view: hand-overs, computers' turns and auto-roll."""

from __future__ import annotations

from dicecup.app.kit.page import Job
from dicecup.app.seats.table import AnySeatedTable
from dicecup.app.store.device import Device
from dicecup.app.table.table import Phase


class Autoplay:
    def __init__(self, device: Device) -> None:
        self._page = device.page
        self._overlay = device.overlay
        self._next_step = Job(device.page)
        self._revision = -1
        """The one that the next step was started for."""

    def keep_going(self, table: AnySeatedTable | None) -> None:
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
                self._next_step.start(table.hand_over())
            elif table.moves_by_itself:
                self._next_step.start(table.move_by_itself())

"""Each player's chance of winning, worked out between taps while Chances is on."""

from __future__ import annotations

from dicecup.app.drop_dead.table import DropDeadTable
from dicecup.app.kit.page import Job
from dicecup.app.store.device import Device
from dicecup.drop_dead import winning

_THROW_IS_DRAWN_MS = 30


class Chances:
    def __init__(self, device: Device) -> None:
        self._page = device.page
        self._overlay = device.overlay
        self._is_shown = device.settings.chances
        self._working = Job(device.page)
        self._revision: int | None = None
        """The one that the work was started for. None while the chances are not shown."""

    def keep_current(self, table: DropDeadTable | None) -> None:
        """`table` is None while another game is shown."""
        if table is None or table.state.finished or not self._overlay.table_in_view:
            return
        if not self._is_shown.value:
            self._working.cancel()
            self._revision, table.chances = None, []
        elif self._revision != self._page.revision:
            self._revision = self._page.revision
            self._working.start(self._work_out(table))

    async def _work_out(self, table: DropDeadTable) -> None:
        await self._page.sleep(_THROW_IS_DRAWN_MS)
        work = winning.estimate(table.state)
        try:
            while True:
                next(work)
                await self._page.breathe()
        except StopIteration as done:
            table.chances = done.value

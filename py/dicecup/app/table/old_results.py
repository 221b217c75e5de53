"""How long a result stays on the table, so that a player who comes back on another day does not meet it."""

from __future__ import annotations

from dicecup.app.kit.page import Page
from dicecup.app.store.device import Device

_SHORTEST_STAY_MS = 60 * 60 * 1000  # a game that ends just before midnight keeps its result for a while


def result_stale_at(page: Page, played_at: int, finished_at: int) -> int:
    return max(page.zone.next_midnight(played_at), finished_at + _SHORTEST_STAY_MS)


def must_go(device: Device, stale_at: int | None) -> bool:
    """Never from under an open sheet, which may be about that game."""
    return stale_at is not None and device.page.now >= stale_at and device.overlay.table_in_view

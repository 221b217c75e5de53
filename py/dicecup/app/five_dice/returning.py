"""A player who comes back on another day meets today's dice, and not an old result."""

from __future__ import annotations

from dicecup.app.five_dice import daily
from dicecup.app.five_dice.table import FiveDiceTable, new_record
from dicecup.app.table.old_results import must_go, result_stale_at
from dicecup.app.table.tables import Tables
from dicecup.core.record import FIVE_DICE


def stale_at(table: FiveDiceTable) -> int | None:
    """When a result, or a daily challenge that was never begun, gives way. None for any other table."""
    page, details = table.device.page, table.details
    if table.source.is_remote:
        return None
    if details.finished_at is not None:
        # A daily challenge belongs to the day on which it began.
        played_at = details.started_at if table.slot == daily.SLOT else details.finished_at
        return result_stale_at(page, played_at, details.finished_at)
    return page.zone.next_midnight(page.now) if table.slot == daily.SLOT and not table.steps else None


def clear_old_result(table: FiveDiceTable, tables: Tables, challenge: daily.Daily) -> None:
    """The game itself stays in History."""
    device = table.device
    if not must_go(device, stale_at(table)):
        return
    if table.slot == daily.SLOT:
        challenge.begin()
    elif table.slot == FIVE_DICE:
        tables.put(tables.open(new_record("standard", device.page.now)))
    else:
        tables.show(FIVE_DICE)
        if isinstance(tables.shown, FiveDiceTable):
            clear_old_result(tables.shown, tables, challenge)

"""What stands in for the leaderboard where there is none: the player's own best games of the week."""

from __future__ import annotations

from dicecup.app.kit import blocks, wire
from dicecup.app.kit.controls import Control, control, only_if
from dicecup.app.kit.formats import date, duration, long_date
from dicecup.app.kit.words import say
from dicecup.app.store.device import Device
from dicecup.app.table.feature import Feature
from dicecup.app.table.table import AnyTable
from dicecup.core.record import FIVE_DICE
from dicecup.progress.weeks import WEEK, week_of, week_start


class OwnWeek(Feature):
    def __init__(self, device: Device) -> None:
        self.device = device

    def show(self) -> None:
        self.device.overlay.open(lambda: draw(self.device))

    def menu_entries(self) -> list[Control]:
        return [control("week", say("Your week"), self.show, icon="trophy")]

    def add_to_result(self, table: AnyTable, result: wire.Result) -> None:
        if table.counts.board:
            show = only_if(table.result_is_ready, self.show)
            result["more"].append(control("result-week", say("This week"), show, icon="trophy"))


def draw(device: Device) -> wire.Sheet:
    now = device.page.now
    last_week = _best_games(device, now - WEEK)
    return blocks.sheet(
        say("Your best this week"),
        _best_games(device, now)
        or blocks.text(say("No ranked game yet this week. Play Five Dice without hints."), "empty"),
        resets(now),
        blocks.heading(say("Last week")) if last_week else None,
        last_week,
    )


def resets(now: int) -> wire.Block:
    left = duration(week_start(now) + WEEK - now)
    return blocks.text(say("Resets every Monday (UTC), in {time}.", time=left), "quiet")


def _best_games(device: Device, moment: int) -> wire.Block | None:
    games = device.history.tally.of(FIVE_DICE).best_of_week(week_of(moment))
    if not games:
        return None
    day_of_game = device.history.dates.day_of_game
    rows = [(place, long_date(day_of_game(at, on)), total) for place, (total, at, on) in enumerate(games, 1)]
    label = say("Your best games in the week of {monday}", monday=date(week_start(moment)))
    # Translators: heads a column of ranks.
    return blocks.grid(label, [say("Place"), say("Date"), say("Score")], rows, "llr")

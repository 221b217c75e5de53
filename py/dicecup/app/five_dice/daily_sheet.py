"""The daily challenge's sheet: today's state, the streak, and the calendar."""

from __future__ import annotations

from datetime import date, timedelta
from functools import lru_cache, partial

from dicecup.app.five_dice import daily_share
from dicecup.app.five_dice.coaching import Coaching
from dicecup.app.five_dice.daily import SLOT, Daily, streaks_of
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import bullets, card, figures, menu, sheet, text
from dicecup.app.kit.controls import Control, control, only_if
from dicecup.app.kit.formats import UNKNOWN, duration, long_date, month_and_year, weekday_column, weekday_initials
from dicecup.app.kit.page import Job
from dicecup.app.kit.words import NOTHING, Text, number, plural, say, say_as, verbatim
from dicecup.app.store.device import Device
from dicecup.app.table.tables import Tables
from dicecup.cards import coach as solved
from dicecup.core.chance import SeededDice, daily_seed

_MINUTE = 60_000


@lru_cache(maxsize=2)
def perfect_total(coach: solved.Coach, day: str) -> int:
    """What perfect play makes of that day's dice."""
    return solved.perfect_game(coach, SeededDice(daily_seed(day))).total


def show(device: Device, tables: Tables, daily: Daily, coaching: Coaching) -> None:
    device.overlay.open(_DailySheet(device, tables, daily, coaching).draw)


class _DailySheet:
    def __init__(self, device: Device, tables: Tables, daily: Daily, coaching: Coaching) -> None:
        async def fetch_coach() -> None:
            await coaching.load()

        self._device = device
        self._tables = tables
        self._daily = daily
        self._coaching = coaching
        self._month: date | None = None
        """The first of the month on show. None follows today."""
        self._fetching = Job(device.page)
        self._fetching.start(fetch_coach())
        device.page.start(self._keep_time())

    async def _keep_time(self) -> None:
        """Each wait ends in a redraw, so the sheet counts down and turns over at midnight."""
        page = self._device.page
        while True:
            await page.sleep(_MINUTE - page.now % _MINUTE)
            if self.draw not in self._device.overlay.sheets:
                return

    def draw(self) -> wire.Sheet:
        daily, page = self._daily, self._device.page
        footer = [self._play_button()]
        if daily.counted_total(daily.today) is not None:
            share = partial(daily_share.show, self._device, self._coaching, daily.today)
            footer.append(control("daily-share", say("Share"), share, tone="primary", icon="share"))
        return sheet(
            say("Daily challenge"),
            self._today(),
            self._unfinished(),
            # Translators: a streak is days in a row with a daily challenge played. “Longest” is the longest streak.
            figures((_days(daily.streak), say("Streak")), (_days(streaks_of(self._device).longest()), say("Longest"))),
            self._calendar(),
            text(say("Tap an earlier day to play its dice as practice."), "quiet"),
            text(say("New dice in {time}, at midnight.", time=duration(page.until_midnight)), "quiet"),
            footer=footer,
        )

    def _today(self) -> wire.Block:
        daily = self._daily
        title, total = long_date(daily.today), daily.counted_total(daily.today)
        if total is not None:
            return card(
                title,
                figures((total, say("Your score")), (self._perfect(), say("Perfect play"))),
                text(say("Perfect play cannot see the dice ahead, so with luck you can beat it."), "quiet"),
                badge=say_as("today’s challenge", "Done"),
                tone="good",
            )
        if not daily.can_still_count:
            used_up = say("You have seen today’s dice already, so today does not count. You can still practise.")
            if (first := daily.todays_table()) and first.details.attempt == 1 and first.details.hinted:
                used_up = say("Today’s first attempt took a hint, so today does not count. You can still practise.")
            # Translators: the kind of game that is not ranked.
            return card(title, text(used_up), badge=say("Practice"))
        rules = bullets(
            say("Everyone gets the same dice on this date."),
            say("Your first attempt counts, and earns XP."),
            say("A hint makes it practice."),
        )
        return card(title, rules)

    def _perfect(self) -> Text:
        if self._coaching.coach:
            return number(perfect_total(self._coaching.coach, self._daily.today))
        return verbatim("…") if self._fetching.running else UNKNOWN

    def _unfinished(self) -> wire.Block | None:
        """An earlier day's attempt still counts for that day."""
        table = self._daily.table
        if not (table and table.in_progress) or table.details.day == self._daily.today:
            return None
        label, finish = say("Continue: {game}", game=table.name()), partial(self._tables.show, SLOT)
        return menu(control("daily-earlier", label, finish, icon="play", detail=table.stage()))

    def _play_button(self) -> Control:
        table = self._daily.todays_table()
        if table and table.in_progress:
            return control("daily-play", say("Continue"), self._daily.open, tone="primary")
        if self._daily.can_still_count:
            return control("daily-play", say("Play today’s dice"), self._daily.begin, tone="primary")
        return control("daily-play", say("Practise these dice"), self._daily.begin, tone="plain")

    def _calendar(self) -> wire.Block:
        today = date.fromisoformat(self._daily.today)
        first = self._month or today.replace(day=1)
        before, after = (first - timedelta(days=1)).replace(day=1), (first + timedelta(days=31)).replace(day=1)
        return {
            "kind": "calendar",
            "title": month_and_year(first.isoformat()),
            "earlier": control("month-earlier", say("Earlier month"), partial(self._turn_to, before), icon="back"),
            "later": control(
                "month-later", say("Later month"), only_if(after <= today, partial(self._turn_to, after)), icon="onward"
            ),
            "weekdays": weekday_initials(),
            "first_column": weekday_column(first.weekday()),
            "days": [self._day(first + timedelta(days=offset)) for offset in range((after - first).days)],
        }

    def _turn_to(self, month: date) -> None:
        self._month = month

    def _day(self, when: date) -> Control:
        daily, day = self._daily, when.isoformat()
        total = daily.counted_total(day)
        if total is None:
            label = say("{date}: not played", date=long_date(day))
        else:
            label = plural("{date}: {n} point", "{date}: {n} points", total, date=long_date(day))
        return control(
            f"day-{day}",
            label,
            only_if(day <= daily.today, partial(daily.follow, day)),
            text=number(when.day),
            value=NOTHING if total is None else number(total),
            state="open" if total is None else "played",
            current=day == daily.today,
        )


def _days(count: int) -> Text:
    return plural("{n} day", "{n} days", count)

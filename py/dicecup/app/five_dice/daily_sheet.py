"""The daily challenge's sheet: today's state, the streak, and what perfect play made of the same dice."""

from __future__ import annotations

from functools import lru_cache

from dicecup.app.five_dice import links
from dicecup.app.five_dice.coaching import Coaching
from dicecup.app.five_dice.daily import Daily
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import bullets, card, copyable, days, figures, sheet, text
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.formats import UNKNOWN, date, duration
from dicecup.app.kit.page import Job
from dicecup.app.kit.words import NOTHING, Text, number, plural, say, verbatim
from dicecup.app.store.device import Device
from dicecup.app.table import sharing
from dicecup.core.chance import SeededDice, daily_seed
from dicecup.five_dice import coach as solved
from dicecup.progress.weeks import DAY, day_of, week_start


@lru_cache(maxsize=2)
def perfect_total(coach: solved.Coach, day: str) -> int:
    """What perfect play makes of that day's dice."""
    return solved.perfect_game(coach, SeededDice(daily_seed(day))).total


def show(device: Device, daily: Daily, coaching: Coaching) -> None:
    device.overlay.open(_DailySheet(device, daily, coaching).draw)


class _DailySheet:
    def __init__(self, device: Device, daily: Daily, coaching: Coaching) -> None:
        async def fetch_coach() -> None:
            await coaching.load()

        self._device = device
        self._daily = daily
        self._coaching = coaching
        self._fetching = Job(device.page)
        self._fetching.start(fetch_coach())

    def draw(self) -> wire.Sheet:
        now, tally, table = self._device.page.now, self._device.history.tally, self._daily.todays_table()
        counted = tally.dailies.get(self._daily.today)
        done = counted is not None or (table is not None and table.state.finished)
        footer, message = [self._play_button(done)], None
        if counted:
            message = links.daily_message(self._device, self._daily.today, counted[1])
            footer.append(sharing.send_button(self._device, message))
        scores = figures(
            (counted[1] if counted else UNKNOWN, say("Your score")), (self._perfect(done), say("Perfect play"))
        )
        rules = bullets(
            say("Everyone gets the same dice today."),
            say("Your first attempt counts, and earns XP."),
            say("A hint makes it practice."),
        )
        badge = say("Done") if counted else NOTHING
        return sheet(
            say("Daily challenge"),
            card(date(now), scores if done else rules, badge=badge, tone="good" if counted else "plain"),
            text(say("Perfect play cannot see the dice ahead, so with luck you can beat it."), "quiet")
            if done
            else None,
            days(self._day(now - ago * DAY) for ago in reversed(range(7))),
            figures((_days(tally.streak(now)), say("Streak")), (_days(tally.longest_streak), say("Longest"))),
            copyable(say("Your result, with no spoilers"), message) if message else None,
            text(say("New dice in {time}, at midnight UTC.", time=duration(DAY - now % DAY)), "quiet"),
            footer=footer,
        )

    def _play_button(self, done: bool) -> Control:
        table = self._daily.todays_table()
        if table and table.in_progress:
            return control("daily-play", say("Continue"), self._daily.open, tone="primary")
        if done:
            return control("daily-play", say("Practise these dice"), self._daily.begin, tone="plain")
        return control("daily-play", say("Play today’s dice"), self._daily.begin, tone="primary")

    def _perfect(self, done: bool) -> Text:
        if done and self._coaching.coach:
            return number(perfect_total(self._coaching.coach, self._daily.today))
        return verbatim("…") if self._fetching.running else UNKNOWN

    def _day(self, moment: int) -> tuple[Text, Text, bool]:
        # Translators: the weekdays' initials from Monday, with a space between each.
        initials = say("M T W T F S S").split()
        initial = verbatim(initials[(moment - week_start(moment)) // DAY])
        if day_of(moment) in self._device.history.tally.dailies:
            return initial, say("{date}: played", date=date(moment)), True
        return initial, say("{date}: not played", date=date(moment)), False


def _days(count: int) -> Text:
    return plural("{n} day", "{n} days", count)

"""What else there is to play, shown on the table before a game and after an old daily."""

from __future__ import annotations

from functools import partial

from dicecup.app.five_dice.daily import Daily
from dicecup.app.five_dice.table import FiveDiceTable
from dicecup.app.kit import wire
from dicecup.app.kit.controls import Action, Control, control
from dicecup.app.kit.formats import short_date, with_commas
from dicecup.app.kit.words import NOTHING, Text, plural, say
from dicecup.app.table import result as results
from dicecup.app.table.tables import Tables
from dicecup.core.record import DROP_DEAD, FIVE_DICE, YATZY

_FIRST_GOAL = 200  # about what a newcomer scores on a good day


class Offers:
    def __init__(self, tables: Tables, daily: Daily, show_daily_sheet: Action) -> None:
        self._tables = tables
        self._daily = daily
        self.show_daily_sheet = show_daily_sheet

    def add_to(self, view: wire.FiveDiceView, table: FiveDiceTable) -> None:
        """They share the status line's room, so they give way to the coach and to a warning."""
        details, status = table.details, view["status"]
        if (
            status.get("coach")
            or table.wasted_throws_warning
            or table.keypad
            or table.source.is_remote
            or not table.takes_moves
        ):
            return
        if details.day is None:
            if details.mode == "standard" and not table.steps:
                view["welcome"], view["subtitle"], view["status"] = True, table.name(), {"text": self._goal(table)}
                view["offers"] = [self._todays_dice(), *self._other_games()]
        elif details.day == self._daily.today:
            if not table.steps:
                view["status"] = self._welcome(table)
        elif not table.steps:
            view["status"] = {"text": say("The dice of {date}, as practice", date=short_date(details.day))}
            view["offers"] = [self._todays_dice()]
        elif details.mode == "daily":
            status.pop("detail", None)
            view["offers"] = [self._todays_dice()]

    def add_to_result(self, result: wire.Result, table: FiveDiceTable) -> None:
        """A daily that ran past midnight leads on to the new day's."""
        if table.details.day and table.details.day < self._daily.today and self._daily.can_still_count:
            results.lead_to(result, table, "offer-daily", say("Today’s dice"), self._daily.open, "calendar")

    def streak(self) -> Text:
        streak = self._daily.streak
        return plural("{n}-day streak", "{n}-day streak", streak) if streak else NOTHING

    def _goal(self, table: FiveDiceTable) -> Text:
        best = table.device.history.tally.of(FIVE_DICE).best()
        if best.game and best.score >= _FIRST_GOAL:
            return say("Can you beat your best of {score}?", score=best.score)
        return say("Can you reach {goal}? Roll to begin.", goal=_FIRST_GOAL)

    def _welcome(self, table: FiveDiceTable) -> wire.Status:
        if not table.counts.streak:
            detail = say("Only the first attempt counts, so this is practice.")
        elif streak := self._daily.streak:
            detail = plural(
                "Finish to add to your streak of {n} day.", "Finish to add to your streak of {n} days.", streak
            )
        else:
            detail = say("Your first attempt counts. Roll to begin.")
        return {"text": say("Today’s dice, the same for everyone"), "detail": detail}

    def _todays_dice(self) -> Control:
        # Translators: a button that opens the daily challenge. It and the line under it have very little room.
        daily, title = self._daily, say("Today’s dice")
        total, streak = daily.counted_total(daily.today), daily.streak
        if total is not None:
            done = plural("{n} point", "{n} points", total)
            return _offer("offer-daily", title, done, "check", self.show_daily_sheet)
        # Translators: this or the streak stands under “Today’s dice”, in about 15 letters.
        detail = self.streak() or say("Same for all")
        return _offer("offer-daily", title, detail, "calendar", daily.open, is_due=streak > 0 and daily.can_still_count)

    def _other_games(self) -> list[Control]:
        """Named here, since asking their screens would load them for every launch."""
        # Translators: under a game’s name on a small button, in about 12 letters.
        games = {DROP_DEAD: (say("Drop Dead"), say("2–8 players")), YATZY: (say("Yatzy"), say("1–8 players"))}
        return [
            _offer(f"offer-{kind.name}", *games[kind.name], kind.name, partial(self._tables.show, kind.name))
            for kind in self._tables.offered
            if kind.name in games
        ]


def _offer(name: str, title: Text, detail: Text, icon: str, action: Action, *, is_due: bool = False) -> Control:
    """One that is due stands out."""
    label, state = with_commas(title, detail), "due" if is_due else "open"
    return control(name, label, action, once=True, text=title, detail=detail, icon=icon, state=state)

"""The daily challenge: today's state, the streak, and what perfect play made of the same dice."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from dicecup.app.actions import challenges, coach
from dicecup.app.controls import control
from dicecup.app.page import Json
from dicecup.app.state import App
from dicecup.app.views import share
from dicecup.app.views.blocks import bullets, card, copyable, days, figures, panel, text
from dicecup.app.views.words import count, date, time_left
from dicecup.core.chance import SeededDice, daily_seed
from dicecup.progress.weeks import DAY, day_of, week_start

if TYPE_CHECKING:
    from dicecup.five_dice.coach import Coach


def show(app: App) -> None:
    async def fetch_coach() -> None:
        await coach.loaded(app)

    app.page.start("daily", fetch_coach())
    app.open(_daily)


def perfect_total(app: App, day: str) -> int | None:
    """What perfect play makes of that day's dice, once the coach is here."""
    return _perfect_total(app.coach, day) if app.coach else None


@lru_cache(maxsize=2)
def _perfect_total(ready: Coach, day: str) -> int:
    from dicecup.five_dice.coach import perfect_game

    return perfect_game(ready, SeededDice(daily_seed(day))).total


def _last_week(app: App) -> Json:
    moments = [app.page.now - ago * DAY for ago in reversed(range(7))]
    played = [(moment, day_of(moment) in app.tally.dailies) for moment in moments]
    return days(
        ("MTWTFSS"[(moment - week_start(moment)) // DAY], f"{date(moment)}: {'played' if done else 'not played'}", done)
        for moment, done in played
    )


def _daily(app: App) -> Json:
    now, tally, session = app.page.now, app.tally, challenges.todays(app)
    counted = tally.dailies.get(day_of(now))
    done = counted is not None or (session is not None and session.state.finished)
    if session and session.in_progress:
        play = control("daily-play", "Continue", lambda: challenges.open_daily(app), tone="primary")
    else:
        label, tone = ("Practise these dice", "plain") if done else ("Play today’s dice", "primary")
        play = control("daily-play", label, lambda: challenges.new_daily(app), tone=tone)
    footer, message = [play], None
    if counted:
        message = share.daily_message(app, day_of(now), counted[1])
        footer.append(share.button(app, message))
    perfect = perfect_total(app, day_of(now)) if done else None
    unknown = "…" if app.page.is_running("daily") else "–"
    scores = figures((counted[1] if counted else "–", "Your score"), (perfect or unknown, "Perfect play"))
    rules = bullets(
        "Everyone gets the same dice today.", "Your first attempt counts, and earns XP.", "A hint makes it practice."
    )
    return panel(
        "Daily challenge",
        card(
            date(now), scores if done else rules, badge="Done" if counted else "", tone="good" if counted else "plain"
        ),
        text("Perfect play cannot see the dice ahead, so with luck you can beat it.", "quiet") if done else None,
        _last_week(app),
        figures((count(tally.streak(now), "day"), "Streak"), (count(tally.longest_streak, "day"), "Longest")),
        copyable("Your result, with no spoilers", message) if message else None,
        text(f"New dice in {time_left(DAY - now % DAY)}, at midnight UTC.", "quiet"),
        footer=footer,
    )

"""The daily challenge: today's state, the streak, and what perfect play made of the same dice."""

from __future__ import annotations

from dicecup.app.actions import challenges, coach
from dicecup.app.controls import control
from dicecup.app.page import Json
from dicecup.app.state import App
from dicecup.app.views import share
from dicecup.app.views.blocks import bullets, card, copyable, figures, panel, text
from dicecup.app.views.words import count, date, time_left
from dicecup.core.chance import SeededDice, daily_seed
from dicecup.progress.weeks import DAY, day_of


def show(app: App) -> None:
    day = day_of(app.page.now)
    perfect: dict[str, int] = {}

    async def play_perfectly() -> None:
        from dicecup.five_dice.coach import perfect_game

        if ready := await coach.loaded(app):
            perfect[day] = perfect_game(ready, SeededDice(daily_seed(day))).total

    if day in app.tally.dailies or ((session := challenges.todays(app)) and session.state.finished):
        app.page.start("daily", play_perfectly())
    app.open(lambda app: _daily(app, perfect.get(day_of(app.page.now))))


def _daily(app: App, perfect: int | None) -> Json:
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
        figures((count(tally.streak(now), "day"), "Streak"), (count(tally.longest_streak, "day"), "Longest")),
        copyable("Your result, with no spoilers", message) if message else None,
        text(f"New dice in {time_left(DAY - now % DAY)}, at midnight UTC.", "quiet"),
        footer=footer,
    )

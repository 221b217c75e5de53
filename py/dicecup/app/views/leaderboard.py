"""The way to the leaderboard, and what stands in for it: the player's own best games of the week."""

from __future__ import annotations

from functools import partial

from dicecup.app.controls import control
from dicecup.app.page import Json
from dicecup.app.state import App
from dicecup.app.views.blocks import grid, heading, menu, panel, text
from dicecup.app.views.words import date, time_left
from dicecup.progress.weeks import WEEK, week_of, week_start


def show(app: App) -> None:
    if app.online:
        from dicecup.app.views.leaderboard_weekly import Weekly

        app.online.wake()
        app.open(Weekly(app.online))
    else:
        app.open(own_week)


def fate_of(app: App, game: str) -> str | None:
    """For the result screen: what has become of this game, if it was sent."""
    if app.online and app.online.latest and app.online.latest.game == game:
        from dicecup.app.views.leaderboard_weekly import fate

        return fate(app.online, app.online.latest)
    return None


def privacy(app: App) -> Json | None:
    """For Settings, where a player would also look for it."""
    online = app.online
    if online is None:
        return None
    from dicecup.app.views import leaderboard_account

    show_account = partial(leaderboard_account.show, online)
    return menu(control("privacy", "Leaderboard", show_account, icon="trophy", detail="Name and privacy"))


def own_week(app: App) -> Json:
    """Without a leaderboard server, players race themselves."""
    now = app.page.now
    return panel(
        "Your best this week",
        _best_games(app, now) or text("No ranked game yet this week. Play Five Dice without hints.", "empty"),
        resets(now),
        *((heading("Last week"), last) if (last := _best_games(app, now - WEEK)) else ()),
    )


def resets(now: int) -> Json:
    return text(f"Resets every Monday (UTC), in {time_left(week_start(now) + WEEK - now)}.", "quiet")


def _best_games(app: App, moment: int) -> Json | None:
    games = app.tally.weeks.get(week_of(moment), [])
    rows = [(place, date(when), total) for place, (total, when) in enumerate(games, 1)]
    return (
        grid(f"Your best games in the week of {week_of(moment)}", ["Place", "Played", "Score"], rows, "llr")
        if rows
        else None
    )

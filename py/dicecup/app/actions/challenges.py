"""Games whose dice can be known beforehand: the daily challenge, a friend's link, and trying again."""

from __future__ import annotations

from typing import Any

from dicecup.app import links
from dicecup.app.actions import tables
from dicecup.app.session import Session, new_session
from dicecup.app.state import App
from dicecup.core.chance import daily_seed
from dicecup.core.errors import DicecupError
from dicecup.core.record import FIVE_DICE, Record
from dicecup.progress.played import Played
from dicecup.progress.weeks import day_of


def follow(app: App, link: str) -> None:
    if link == "daily":
        open_daily(app)
        return
    try:
        session = links.session_from(link, app.page.now)
    except DicecupError as error:
        app.notify(f"That link cannot be played: {error}.")
        return
    old = app.session_in(session.slot)
    if old and old.in_progress and old.details.dice == session.details.dice:
        tables.show(app, session.slot)
    else:
        tables.ask_to_begin(app, session, "These are your friend’s dice. Can you do better?")


def todays(app: App) -> Session[Any] | None:
    session = app.session_in("daily")
    return session if session and session.details.day == day_of(app.page.now) else None


def open_daily(app: App) -> None:
    if todays(app):
        tables.show(app, "daily")
    else:
        new_daily(app)


def new_daily(app: App) -> None:
    tables.ask_to_begin(app, _next_attempt(app))


def renew_daily(app: App) -> None:
    """The challenge on the table was never begun, and its day has passed."""
    app.put("daily", _next_attempt(app))


def _next_attempt(app: App) -> Session[Any]:
    """Any attempt that has seen a die uses up the day's first."""
    day, last = day_of(app.page.now), todays(app)
    attempt = (last.details.attempt or 1) + bool(last.steps) if last else 1
    attempt = max(attempt, 1 + (day in app.tally.dailies))
    return new_session(Record(FIVE_DICE), "daily", app.page.now, day=day, attempt=attempt, seed=daily_seed(day))


def try_again(app: App, played: Played, moves_before: int) -> None:
    """The same position, with fresh dice from there on."""
    session = new_session(Record(FIVE_DICE, played.record.moves[:moves_before]), "retry", app.page.now)
    tables.ask_to_begin(app, session, "Practice from this position, with fresh dice to come.")

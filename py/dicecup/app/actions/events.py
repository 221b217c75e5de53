"""What happens to the app without a tap: launch, links, and news from the browser."""

from __future__ import annotations

from dicecup.app.actions import coach, history, tables
from dicecup.app.controls import control
from dicecup.app.page import Json
from dicecup.app.session import SLOTS
from dicecup.app.state import App, Site
from dicecup.core.record import DROP_DEAD, FIVE_DICE
from dicecup.progress.weeks import DAY, day_of

_REOPENED = {
    "refused": "Another tab has played on, so this one has caught up.",
    "crashed": "The game hit a snag and restarted from your last move.",
}


def launch(now: int, stored: dict[str, object], intent: Json, before: App | None) -> App:
    """Also how a tab catches up with another, and how the engine comes back after a crash."""
    leaderboard, offset = intent.get("leaderboard"), intent.get("utcOffset")
    site = Site(
        str(intent.get("address", "")),
        leaderboard if isinstance(leaderboard, str) else None,
        offset if isinstance(offset, int) and abs(offset) < DAY else 0,
    )
    app = App(now, {key: str(value) for key, value in stored.items()}, site)
    if before:
        app.rev, app.coach, app.paused = before.rev + 1, before.coach, before.paused
        app.install, app.update_ready, app.saving = before.install, before.update_ready, before.saving
    if intent.get("slot") in SLOTS:  # each tab stays with its own game
        app.settings.slot = intent["slot"]
    app.hidden = intent.get("hidden") is True
    if not app.tally_is_whole:
        history.recount(app)
    tables.lay(app)
    follow(app, str(intent.get("link", "")))
    if message := _REOPENED.get(str(intent.get("reason"))):
        app.notify(message)
    coach.load_soon(app)
    if site.leaderboard:
        from dicecup.app.online.hooks import Hooks

        app.online = Hooks(app, site.leaderboard)
        app.online.wake()
    return app


def follow(app: App, link: str) -> None:
    """Go where the part of the address after # points."""
    if link in (FIVE_DICE, DROP_DEAD):
        if link != tables.game_shown(app):
            tables.show(app, link)
    elif link == "daily" or link.startswith(("dice=", "table=")):
        from dicecup.app.actions import challenges

        challenges.follow(app, link)


def receive(app: App, event: Json) -> None:
    match event:
        case {"type": "link", "link": str(link)}:
            follow(app, link)
        case {"type": "visible", "visible": bool(visible)}:
            app.hidden = not visible
            if app.hidden and app.session:
                app.session.auto = False
            if app.online:
                app.online.wake()
        case {"type": "online"} if app.online:
            app.online.wake()
        case {"type": "pause", "paused": bool(paused)}:
            tables.pause(app, paused)
        case {"type": "back"}:
            app.back()
        case {"type": "saving", "saving": bool(saving)}:
            if app.saving and not saving:
                app.notify("Games are not being saved: this browser’s storage is full or switched off.")
            app.saving = saving
        case {"type": "app", "install": "prompt" | "ios" | None as install, "update": bool(update)}:
            app.install, app.update_ready = install, update
            if update and not (app.session and app.session.in_progress):
                tables.offer_app(app)


def settle(app: App) -> None:
    """After every request: bring whatever runs by itself into step, and own up to any save that was set aside."""
    session = app.session
    if session and session.details.day and not session.steps and session.details.day != day_of(app.page.now):
        from dicecup.app.actions import challenges

        challenges.renew_daily(app)
    if session and session.game == DROP_DEAD:
        from dicecup.app.actions import pace

        pace.keep(app, session)
    if app.saves.history_shrank and app.tally_is_whole:
        history.recount(app)
    if app.saves.newly_aside:
        from dicecup.app.actions import transfer

        app.saves.newly_aside = 0
        export = control("notice-export", "Export", lambda: transfer.export(app))
        app.notify("A save was damaged, or from a newer version. It is set aside, and the rest is fine.", export)
    if app.online:
        app.online.settle()

"""What both games do alike: begin, switch, pause, make a move, finish."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from dicecup.app.actions import beat, history
from dicecup.app.controls import control
from dicecup.app.session import Session, new_session
from dicecup.app.state import App
from dicecup.app.views.titles import name_of, stage
from dicecup.core.details import Mode
from dicecup.core.moves import Hold, Move
from dicecup.core.record import DROP_DEAD, FIVE_DICE, Record

_RESULT_BEAT_MS = 600
IOS_HINT = "To install Dicecup, tap Share, then Add to Home Screen."


def game_shown(app: App) -> str:
    return DROP_DEAD if app.settings.slot == DROP_DEAD else FIVE_DICE


def lay(app: App) -> None:
    """Five Dice always has a game on the table. A fresh one is stored with its first throw."""
    if app.session is None and app.settings.slot != DROP_DEAD:
        app.settings.slot = FIVE_DICE
        if app.session is None:
            app.put(FIVE_DICE, new_five_dice(app, "standard"))


def new_five_dice(app: App, mode: Mode) -> Session[Any]:
    return new_session(Record(FIVE_DICE), mode, app.page.now)


def show(app: App, slot: str) -> None:
    if app.session:
        app.session.auto = False
    app.settings.slot = slot
    lay(app)
    app.choose()
    app.panels.clear()
    app.paused = False
    app.rev += 1
    if app.session and app.session.in_progress:
        app.page.say(f"Your {name_of(app.session)}, {stage(app.session.state).lower()}.")


def begin(app: App, session: Session[Any]) -> None:
    app.put(session.slot, session)
    app.save(session)
    show(app, session.slot)
    if session.steps:  # any other game starts with its first move
        app.page.tell("started", game=session.game)
    elif session.real_dice:
        app.notify("Throw your dice, tap each face, then Enter.")


def ask_to_abandon(app: App, slot: str, then: Callable[[], object]) -> None:
    """Go ahead at once if the slot holds nothing that would be lost."""
    old = app.session_in(slot)
    if old and old.in_progress:
        warning = f"Your {name_of(old)}, at {stage(old.state).lower()}, is not finished and will be lost."
        app.confirm("Abandon this game?", warning, ("Abandon it", "Keep it"), then)
    else:
        then()


def ask_to_begin(app: App, session: Session[Any], notice: str = "") -> None:
    def go() -> None:
        begin(app, session)
        if notice:
            app.notify(notice)

    ask_to_abandon(app, session.slot, go)


def pause(app: App, paused: bool) -> None:
    if paused != app.paused:
        app.page.say("Paused." if paused else "Resumed.")
    app.paused = paused


def toggle_sound(app: App) -> None:
    app.choose(sound=not app.settings.sound)
    app.page.say("Sound on." if app.settings.sound else "Sound off.")


def play(app: App, session: Session[Any], move: Move) -> None:
    if not session.steps:
        session.amend(started_at=app.page.now)
        app.page.tell("started", game=session.game)
    session.play(move)
    if not isinstance(move, Hold):
        changed(app, session)
    if session.state.finished:
        _finish(app, session)
    app.save(session)


def changed(app: App, session: Session[Any]) -> None:
    """The position is a new one, so what was said or typed of the old one no longer holds."""
    app.rev += 1
    session.hint_shown, session.entry = False, None


def _finish(app: App, session: Session[Any]) -> None:
    async def linger() -> None:
        await beat.wait(app, session, _RESULT_BEAT_MS)
        session.waiting = False

    session.amend(finished_at=app.page.now)
    session.unlocked = history.keep(app, session)
    if app.online:
        app.online.finished(history.played(session))
    if session.unlocked:
        app.page.say(f"Unlocked: {', '.join(session.unlocked)}.")
    session.waiting = True
    app.page.start(f"result {session.slot}", linger())
    state = session.state
    score = state.total if session.game == FIVE_DICE else state.standings.side_total(state.standings.winner)
    app.page.tell("finished", game=session.game, score=score)
    offer_app(app)


def offer_app(app: App) -> None:
    """Between games: a waiting update, or once only, after a second game, installing."""
    if app.update_ready:
        app.notify("A new version is ready.", control("notice-update", "Update", lambda: update(app)))
    elif app.install and app.tally.games >= 2 and not app.settings.install_offered:
        app.choose(install_offered=True)
        if app.install == "ios":
            app.notify(IOS_HINT)
        else:
            button = control("notice-install", "Install", lambda: install(app))
            app.notify("Keep Dicecup on this device, and play offline.", button)


def update(app: App) -> None:
    app.page.cancel("coach")  # a download through the old service worker can hold up the new one's start
    app.working("Updating…")
    app.page.tell("update")


def install(app: App) -> None:
    app.notice = None
    if app.install == "ios":
        app.notify(IOS_HINT)
    else:
        app.page.tell("install")

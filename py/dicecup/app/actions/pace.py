"""What Drop Dead does by itself: hand-overs, auto-roll, computer turns, and the live chances."""

from __future__ import annotations

from dicecup.app.actions import beat, drop_dead
from dicecup.app.actions.drop_dead import Table
from dicecup.app.state import App
from dicecup.core.moves import Bank
from dicecup.drop_dead import bots, winning

_THROW_MS = {"slow": 1300, "normal": 800, "fast": 300}
_HAND_OVER_MS = {"slow": 1800, "normal": 1200, "fast": 700}


def keep(app: App, session: Table) -> None:
    """Start whatever the position calls for. A task is named for its position, and acts only if that stands."""
    page, state = app.page, session.state
    if state.finished or not app.in_play:
        page.cancel(f"pace {app.rev}")
        return
    if not page.is_running(f"pace {app.rev}"):
        if session.waiting:
            page.start(f"pace {app.rev}", _hand_over(app, session))
        elif session.auto or _computer_acts(session):
            page.start(f"pace {app.rev}", _next_move(app, session))
    if session.chances_at != app.rev:
        session.chances_at = app.rev
        page.start("chances", _chances(app, session))


def _computer_banks(session: Table) -> bool:
    character = drop_dead.computer_to_move(session)
    return character is not None and bots.decide(session.state, character) == "bank"


def _computer_acts(session: Table) -> bool:
    """With real dice the table throws for the computer, which only decides when to bank."""
    return _computer_banks(session) if session.real_dice else drop_dead.computer_to_move(session) is not None


async def _hand_over(app: App, session: Table) -> None:
    rev = app.rev
    await beat.wait(app, session, _HAND_OVER_MS[app.settings.speed])
    if app.rev == rev:
        session.waiting = False
        app.rev += 1


async def _next_move(app: App, session: Table) -> None:
    rev = app.rev
    await app.page.sleep(_THROW_MS[app.settings.speed])
    if app.rev != rev:
        return
    if _computer_banks(session):
        drop_dead.play(app, session, Bank())
    elif session.auto or drop_dead.computer_to_move(session):
        drop_dead.roll(app, session)


async def _chances(app: App, session: Table) -> None:
    await app.page.sleep(30)  # after the throw is on screen
    work = winning.estimate(session.state)
    try:
        while True:
            next(work)
            await app.page.breathe()
    except StopIteration as done:
        session.chances = done.value

"""Getting the coach's table, which arrives after the game is playable."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from dicecup.app.state import App
from dicecup.core.errors import BadRecord

if TYPE_CHECKING:
    from dicecup.five_dice.coach import Coach

_LULL_MS = 1500  # opening the table holds up taps for a moment, so it waits for a pause in play
_FETCHING = "Fetching the coach…"


async def loaded(app: App) -> Coach | None:
    if app.coach is None and (table := await app.page.coach_table()):
        from dicecup.five_dice.coach import Coach

        try:
            app.coach = app.coach or Coach(table)
        except BadRecord:
            return None
    return app.coach


def load_soon(app: App) -> None:
    async def load() -> None:
        seen = None
        while seen != app.rev:
            seen = app.rev
            await app.page.sleep(_LULL_MS)
        await loaded(app)

    if app.coach is None:
        app.page.start("coach", load())


def consult(app: App, then: Callable[[Coach], object]) -> None:
    """Act with the coach as soon as it is here, unless the player has moved on by then."""
    asked_from = (app.rev, list(app.panels))

    async def wait() -> None:
        if app.coach is None:
            app.notify(_FETCHING)
        coach = await loaded(app)
        if app.notice and app.notice.text == _FETCHING:
            app.notice = None
        if coach is None:
            app.notify("The coach could not be loaded. Check your connection and try again.")
        elif asked_from == (app.rev, app.panels):
            then(coach)

    app.page.start("coach", wait())

"""A moment in which the table takes no moves, so that a tap meant for what came before cannot land on what follows."""

from __future__ import annotations

from typing import Any

from dicecup.app.controls import Control, control
from dicecup.app.session import Session
from dicecup.app.state import App

# Someone still mashing Roll has not seen what happened: wait for them to stop, but not for ever.
_QUIET_MS = 350
_LONGEST_MS = 3000


async def wait(app: App, session: Session[Any], milliseconds: int) -> None:
    page, began = app.page, app.page.now
    await page.sleep(milliseconds)
    while 0 <= page.now - session.mashed_at < _QUIET_MS and page.now - began < _LONGEST_MS:
        await page.sleep(_QUIET_MS)


def mash(app: App, session: Session[Any]) -> Control:
    """What a tap on the disabled button presses during the beat."""

    def note() -> None:
        session.mashed_at = app.page.now

    return control("mash", "Wait", note)

"""Sending a result, or a link to the same dice."""

from __future__ import annotations

from dicecup.app.controls import Control, control
from dicecup.app.state import App
from dicecup.app.views.blocks import copyable, panel, text
from dicecup.app.views.words import count
from dicecup.five_dice.rules import FiveDice
from dicecup.progress.played import Played
from dicecup.progress.weeks import day_of

_OUTCOMES = {"copied": "Copied.", "failed": "Copying is not allowed here. Select the text and copy it by hand."}


def can_share(played: Played) -> bool:
    return isinstance(played.state, FiveDice) or played.details.seed is not None


def show(app: App, played: Played) -> None:
    from dicecup.app.links import link_to

    details, state = played.details, played.state
    boast = f"I scored {state.total} at Five Dice." if isinstance(state, FiveDice) else "We played Drop Dead."
    message = f"{boast} Try the same dice: {app.site.address}#{link_to(played)}"
    lead = "This link deals a friend the very same dice. Their game is just for fun, and is not ranked."
    today = day_of(app.page.now)
    if details.day == today:  # a link to these dice would let a friend rehearse them
        counted = app.tally.dailies.get(today)
        message = daily_message(app, today, counted[1]) if counted else f"Try today’s dice: {app.site.address}#daily"
        lead = "Nothing here gives today’s dice away."
    app.open(lambda app: panel("Share", text(lead), copyable("Message", message), footer=[button(app, message)]))


def daily_message(app: App, day: str, total: int) -> str:
    streak = count(app.tally.streak(app.page.now), "day")
    return f"Dicecup daily, {day}\n{total} points · streak of {streak}\n{app.site.address}#daily"


def button(app: App, message: str) -> Control:
    async def send() -> None:
        if outcome := _OUTCOMES.get(await app.page.share(message)):
            app.notify(outcome)

    return control("send", "Share", lambda: app.page.start("share", send()), tone="primary", icon="share")

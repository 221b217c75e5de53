"""Finished games: keeping them, and keeping the tally true to them."""

from __future__ import annotations

from collections.abc import AsyncIterator
from typing import Any

from dicecup.app.actions import coach
from dicecup.app.saves import HISTORY
from dicecup.app.session import Session
from dicecup.app.state import App
from dicecup.progress.achievements import ACHIEVEMENTS
from dicecup.progress.played import Played
from dicecup.progress.tally import Tally
from dicecup.progress.xp import level_of

_MOVES_A_BREATH = 400
UNREADABLE = "Your games could not be read just now. Reload the page and try again."


def played(session: Session[Any]) -> Played:
    return Played(session.record, session.details, session.state)


def store(app: App, game: Played) -> None:
    """Add one game to the history and the tally. The caller saves the tally."""
    app.saves.write(HISTORY + game.key, game.record.to_json())
    app.tally.add(game)


def keep(app: App, session: Session[Any]) -> list[str]:
    """Store a game that has just finished, and say what it unlocked."""
    had, level = app.tally.achievements, level_of(app.tally.xp)
    store(app, played(session))
    app.save_tally()
    if not app.tally_is_whole:
        return []
    new = app.tally.achievements - had
    levels = [f"Level {level_of(app.tally.xp)}"] if level_of(app.tally.xp) > level else []
    return levels + [title for name, (title, _) in ACHIEVEMENTS.items() if name in new]


def withdraw(app: App, session: Session[Any]) -> None:
    """Real dice: the throw that ended the game was mistyped, so the game is not over after all."""
    app.saves.write(HISTORY + played(session).key, None)
    session.amend(finished_at=None)
    recount(app)


async def replayed(app: App, entries: dict[str, str]) -> AsyncIterator[Played]:
    """Each stored game that can be read, with room for taps in between."""
    moves = 0
    for key, text in entries.items():
        if game := app.saves.open_played(key, text):
            moves += len(game.record.moves)
            yield game
        if moves > _MOVES_A_BREATH:
            moves = 0
            await app.page.breathe()


def recount(app: App) -> None:
    """Build the tally from the records. A game that finishes meanwhile adds itself."""

    async def count() -> None:
        entries = await app.page.read(HISTORY)
        if entries is None:
            return  # the next launch tries again
        async for game in replayed(app, entries):
            app.tally.add(game)
        app.tally_is_whole, app.saves.history_shrank = True, False
        if app.tally.games:
            app.save_tally()

    app.tally, app.tally_is_whole, app.saves.history_shrank = Tally(), False, False
    if "tally" in app.saves.stored:
        app.saves.write("tally", None)
    app.page.start("recount", count())


async def review_recent(app: App) -> None:
    """Fill in the points lost for recent games, newest first, one game between taps."""
    waiting = [key for key, lost in app.tally.lost.items() if lost is None]
    if not waiting:
        return
    await app.page.sleep(100)  # the screen opens first
    ready = await coach.loaded(app)
    if ready is None:
        return
    from dicecup.five_dice.review import review

    for key in reversed(waiting):
        for stored_key, text in (await app.page.read(HISTORY + key, limit=1) or {}).items():
            game = app.saves.open_played(stored_key, text)
            if game and key in app.tally.lost:
                app.tally.lost[key] = round(review(ready, game.record.moves).lost, 2)
    app.save_tally()

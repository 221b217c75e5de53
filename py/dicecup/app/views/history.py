"""The list of finished games, newest first, read a page at a time."""

from __future__ import annotations

from functools import partial

from dicecup.app.actions import history
from dicecup.app.controls import Control, control
from dicecup.app.page import Json
from dicecup.app.saves import HISTORY
from dicecup.app.state import App
from dicecup.app.views import review
from dicecup.app.views.blocks import buttons, menu, panel, text
from dicecup.app.views.drop_dead_story import verdict
from dicecup.app.views.titles import kind_of_game
from dicecup.app.views.words import date
from dicecup.five_dice.rules import FiveDice
from dicecup.progress.played import Played

_PAGE = 20


def show(app: App) -> None:
    shelf = _Shelf()
    shelf.read_more(app)
    app.open(shelf.view)


class _Shelf:
    def __init__(self) -> None:
        self.games: list[Played] = []
        self.last_key: str | None = None
        self.more = False
        self.nothing = "Loading…"
        """What to say while there are no games to list."""

    def read_more(self, app: App) -> None:
        async def read() -> None:
            entries = await app.page.read(HISTORY, before=self.last_key, limit=_PAGE + 1)
            if entries is None:
                self.nothing = history.UNREADABLE
                return
            page = dict(list(entries.items())[:_PAGE])
            self.games += [game async for game in history.replayed(app, page)]
            self.last_key, self.more = min(page, default=None), len(entries) > _PAGE
            self.nothing = "Finish a game, and it is kept here."

        app.page.start("history", read())

    def view(self, app: App) -> Json:
        if not self.games and not self.more:
            return panel("History", text(self.nothing, "empty"))
        older = buttons(control("older", "Older games", lambda: self.read_more(app))) if self.more else None
        return panel("History", menu(*(_row(app, game) for game in self.games), style="scores"), older)


def _row(app: App, game: Played) -> Control:
    state, when = game.state, date(game.finished_at + app.site.utc_offset)
    look: Json = {"icon": game.record.game, "detail": when}
    if isinstance(state, FiveDice):
        title, look["value"] = kind_of_game(game.details), str(state.total)
    else:
        title, look["detail"] = "Drop Dead", f"{when} · {verdict(state)}"
    return control(f"game-{game.key}", title, partial(review.show, app, game), **look)

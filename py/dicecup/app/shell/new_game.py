"""The one place that starts a game of any sort, or goes back to one that is waiting."""

from __future__ import annotations

from functools import partial

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import heading, menu, sheet
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.formats import with_commas
from dicecup.app.kit.words import NOTHING, say
from dicecup.app.shell.app import App
from dicecup.app.table.table import AnyTable
from dicecup.app.table.tables import Tables
from dicecup.games import AnyKind


def menu_entry(app: App) -> Control:
    names = [table.name() for table in _waiting(app.tables)]
    # Translators: under “New game”. {games} are the names of unfinished games.
    detail = say("Or continue: {games}", games=with_commas(*names)) if names else NOTHING
    return control("ways", say("New game"), _NewGameSheet(app).show, icon="plus", detail=detail)


class _NewGameSheet:
    def __init__(self, app: App) -> None:
        self._app = app
        self._kind = app.tables.shown_kind

    def show(self) -> None:
        self._app.device.overlay.open(self._draw)

    def _draw(self) -> wire.Sheet:
        app, offered = self._app, self._app.tables.offered
        own = app.games.screens_of(self._kind)
        others = [feature for feature in app.every_feature() if feature is not own]
        waiting = _waiting(app.tables)
        return sheet(
            say("New game"),
            menu(*map(self._choice, offered), style="presets") if len(offered) > 1 else None,
            menu(*own.ways_to_start(), *(way for each in others for way in each.more_ways_to_start(self._kind))),
            heading(say("Unfinished games")) if waiting else None,
            menu(*map(self._way_back, waiting)) if waiting else None,
        )

    def _choice(self, kind: AnyKind) -> Control:
        def choose() -> None:
            self._kind = kind

        screens = self._app.games.screens_of(kind)
        return control(f"ways-{kind.name}", screens.title(), choose, icon=screens.icon, pressed=kind is self._kind)

    def _way_back(self, table: AnyTable) -> Control:
        return control(
            f"continue-{table.slot}",
            say("Continue: {game}", game=table.name()),
            partial(self._app.tables.show, table.slot),
            icon=self._app.games.screens_of(table.kind).icon,
            detail=table.stage(),
        )


def _waiting(tables: Tables) -> list[AnyTable]:
    """Games in progress that no tile leads to."""
    return [
        table
        for table in tables.unfinished()
        if table.kind in tables.offered and table.in_progress and table.slot not in (table.kind.name, tables.shown_slot)
    ]

"""The menu: the games, and seven entries at most that lead to everything else."""

from __future__ import annotations

from functools import partial

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import menu, sheet, text
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.formats import with_dots
from dicecup.app.kit.words import say
from dicecup.app.shell import help, new_game, settings_sheet
from dicecup.app.shell.app import App
from dicecup.app.table.games import Games
from dicecup.games import AnyKind


def show(app: App) -> None:
    app.device.overlay.open(lambda: _draw(app))


def _draw(app: App) -> wire.Sheet:
    overlay, saving = app.device.overlay, app.device.saves.working
    return sheet(
        # Translators: the product's name, which stays as it is.
        say("Dicecup"),
        None if saving else text(say("Games are not being saved: storage is full or switched off."), "warning"),
        menu(*(_tile(app.games, kind) for kind in app.tables.offered), style="tiles"),
        menu(
            new_game.menu_entry(app),
            *(entry for feature in app.every_feature() for entry in feature.menu_entries()),
            control("help", say("How to play"), lambda: overlay.open(lambda: help.draw(app)), icon="help"),
            _settings(app),
        ),
    )


def _settings(app: App) -> Control:
    """It names whatever is waiting at the top of Settings."""
    show = partial(app.device.overlay.open, partial(settings_sheet.draw, app))
    waiting = with_dots(*(entry.label for entry in settings_sheet.for_this_device(app)))
    return control("settings", say("Settings"), show, icon="settings", value=waiting)


def _tile(games: Games, kind: AnyKind) -> Control:
    screens, tables = games.screens_of(kind), games.tables
    table = tables.in_slot(kind.name)
    return control(
        kind.name,
        screens.title(),
        partial(tables.show, kind.name),
        icon=screens.icon,
        detail=table.stage() if table and table.in_progress else screens.blurb(),
        current=tables.shown_slot == kind.name,
    )

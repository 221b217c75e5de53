"""The menu: the games, and the way to everything else."""

from __future__ import annotations

from functools import partial

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import menu, sheet, text
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.words import say
from dicecup.app.shell import help, settings_sheet
from dicecup.app.shell.app import App
from dicecup.app.table.games import Games
from dicecup.app.table.tables import Tables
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
            *_waiting_games(app.tables),
            *app.games.shown.new_game_entries(),
            *(entry for feature in app.every_feature() for entry in feature.menu_entries()),
            control("help", say("How to play"), lambda: overlay.open(lambda: help.draw(app)), icon="help"),
            control(
                "settings", say("Settings"), lambda: overlay.open(lambda: settings_sheet.draw(app)), icon="settings"
            ),
            *app.installing.menu_entries(),
            *app.keeping.menu_entries(),
        ),
    )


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


def _waiting_games(tables: Tables) -> list[Control]:
    """Games in progress that no tile leads to."""
    return [
        control(
            f"continue-{table.slot}",
            say("Continue: {game}", game=table.name()),
            partial(tables.show, table.slot),
            icon="play",
            detail=table.stage(),
        )
        for table in tables.unfinished()
        if table.kind in tables.offered and table.in_progress and table.slot not in (table.kind.name, tables.shown_slot)
    ]

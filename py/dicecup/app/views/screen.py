"""The whole view: the table, and what lies over it. Screens not needed at launch load when first shown."""

from __future__ import annotations

from dicecup.app.actions import tables
from dicecup.app.controls import control, only_if
from dicecup.app.page import Json
from dicecup.app.state import App
from dicecup.app.views import five_dice
from dicecup.core.record import FIVE_DICE


def table(app: App) -> Json:
    session = app.session
    if session is None:
        from dicecup.app.views import setup

        view = setup.table(app)
    elif session.game == FIVE_DICE:
        view = five_dice.table(app, session)
    else:
        from dicecup.app.views import drop_dead

        view = drop_dead.table(app, session)
    settings = app.settings
    under_way = session is not None and not session.state.finished
    return view | {
        "game": tables.game_shown(app),
        "slot": settings.slot,
        "theme": settings.theme,
        "subtitle": view["subtitle"] + ("" if app.saving else " · not saved"),
        "menu": control("menu", "Menu", lambda: _open_menu(app), icon="menu"),
        "sound": control(
            "sound",
            "Sound",
            lambda: tables.toggle_sound(app),
            pressed=settings.sound,
            icon="sound" if settings.sound else "muted",
        ),
        "pause": control("pause", "Pause", only_if(not app.paused, lambda: tables.pause(app, True)), icon="pause"),
        "playing": under_way and not app.paused and not app.panels,
        "keys": _keys(app, view["keys"]),
    }


def overlay(app: App) -> Json:
    resume = control("resume", "Resume", lambda: tables.pause(app, False), tone="primary", icon="play")
    return {
        "panel": _panel(app) if app.panels else None,
        "cover": {"title": "Paused", "resume": resume} if app.paused else None,
        "notice": app.notice._asdict() if app.notice else None,
    }


def _panel(app: App) -> Json:
    depth = len(app.panels)
    back = control("back", "Back", app.back, icon="back") if depth > 1 else None
    close = control("close", "Close", app.panels.clear, icon="close")
    return app.panels[-1](app) | {"depth": depth, "back": back, "close": close}


def _keys(app: App, game_keys: dict[str, str]) -> dict[str, str]:
    """Key → control. Letters and digits are the shortcuts that can be switched off."""
    keys = dict.fromkeys(("Space", "Enter"), "resume") if app.paused else game_keys
    usable = {key: name for key, name in keys.items() if not app.panels and (app.settings.shortcuts or len(key) > 1)}
    return usable | {"Ctrl+p": "resume" if app.paused else "pause", "Ctrl+m": "sound"}


def _open_menu(app: App) -> None:
    from dicecup.app.views.menu import main_menu

    app.open(main_menu)

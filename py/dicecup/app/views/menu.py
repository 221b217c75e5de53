"""The menu: the two games, and the way to everything else."""

from __future__ import annotations

from functools import partial

from dicecup.app.actions import drop_dead, tables
from dicecup.app.controls import Control, control
from dicecup.app.page import Json
from dicecup.app.session import SLOTS
from dicecup.app.state import App
from dicecup.app.views import daily, history, leaderboard, progress
from dicecup.app.views.blocks import menu, panel, text
from dicecup.app.views.help import how_to_play
from dicecup.app.views.settings import settings
from dicecup.app.views.titles import name_of, stage
from dicecup.app.views.words import count
from dicecup.core.details import Mode
from dicecup.core.record import DROP_DEAD, FIVE_DICE
from dicecup.progress.xp import level_of


def main_menu(app: App) -> Json:
    streak, tally = app.tally.streak(app.page.now), app.tally
    install = control(
        "install", "Install", lambda: tables.install(app), icon="import", detail="Play from your home screen"
    )
    update = control("update", "Update", lambda: tables.update(app), icon="auto", detail="A new version is ready")
    return panel(
        "Dicecup",
        None if app.saving else text("Games are not being saved: storage is full or switched off.", "warning"),
        menu(_game(app, FIVE_DICE), _game(app, DROP_DEAD), style="tiles"),
        menu(
            *_waiting_games(app),
            *_new_games(app),
            control(
                "daily",
                "Daily challenge",
                lambda: daily.show(app),
                icon="calendar",
                value=streak and count(streak, "day"),
            ),
            control("week", "Leaderboard", lambda: leaderboard.show(app), icon="trophy"),
            control(
                "progress", "Progress", lambda: progress.show(app), icon="chart", value=f"Level {level_of(tally.xp)}"
            ),
            control(
                "history", "History", lambda: history.show(app), icon="pad", value=tally.games and f"{tally.games:,}"
            ),
            control("help", "How to play", lambda: app.open(how_to_play), icon="help"),
            control("settings", "Settings", lambda: app.open(settings), icon="settings"),
            update if app.update_ready else None,
            install if app.install else None,
        ),
    )


def _game(app: App, game: str) -> Control:
    session = app.session_in(game)
    name, detail = ("Five Dice", "Solo, thirteen boxes") if game == FIVE_DICE else ("Drop Dead", "2 to 8 players")
    if session and session.in_progress:
        detail = stage(session.state)
    return control(
        game, name, partial(tables.show, app, game), icon=game, detail=detail, current=app.settings.slot == game
    )


def _waiting_games(app: App) -> list[Control]:
    """Unfinished games that neither tile leads to."""
    others = (app.session_in(slot) for slot in SLOTS if slot not in (FIVE_DICE, DROP_DEAD, app.settings.slot))
    return [
        control(
            f"continue-{game.slot}",
            f"Continue {name_of(game)}",
            partial(tables.show, app, game.slot),
            icon="play",
            detail=stage(game.state),
        )
        for game in others
        if game and game.in_progress
    ]


def _new_games(app: App) -> list[Control]:
    def five_dice(mode: Mode) -> None:
        tables.ask_to_begin(app, tables.new_five_dice(app, mode))

    if app.settings.slot == DROP_DEAD:
        return [control("new", "New game", lambda: drop_dead.to_setup(app), icon="plus")] if app.session else []
    return [
        control("new", "New game", partial(five_dice, "standard"), icon="plus"),
        control("real", "Real dice", partial(five_dice, "real"), icon="die", value="Use as a scorepad"),
    ]

"""Settings, and the player's data."""

from __future__ import annotations

from dicecup import __version__
from dicecup.app import archive
from dicecup.app.actions import transfer
from dicecup.app.controls import control
from dicecup.app.page import Json
from dicecup.app.settings import SPEEDS, THEMES
from dicecup.app.state import App
from dicecup.app.views import leaderboard
from dicecup.app.views.blocks import buttons, choice, file_button, heading, link, panel, text, toggle
from dicecup.app.views.words import capital, count


def settings(app: App) -> Json:
    now, aside = app.settings, len(app.saves.aside)
    return panel(
        "Settings",
        choice(
            "theme",
            "Look",
            {theme: capital(theme) for theme in THEMES},
            now.theme,
            lambda theme: app.choose(theme=theme),
        ),
        toggle("sound-on", "Sound", now.sound, lambda on: app.choose(sound=on)),
        toggle(
            "shortcuts",
            "Single-key shortcuts",
            now.shortcuts,
            lambda on: app.choose(shortcuts=on),
            "1 to 5, U, H, A and B.",
        ),
        choice(
            "pace", "Drop Dead speed", {s: capital(s) for s in SPEEDS}, now.speed, lambda speed: app.choose(speed=speed)
        ),
        toggle(
            "keep-rolling",
            "Keep auto-rolling",
            now.keep_rolling,
            lambda on: app.choose(keep_rolling=on),
            "Carry on into the next player’s turn.",
        ),
        leaderboard.privacy(app),
        heading("Your games"),
        text("They live in this browser, which may clear them if you stay away. An export keeps them safe.", "quiet"),
        text(f"{count(aside, 'unreadable save')} set aside, and kept in every export.", "warning") if aside else None,
        buttons(
            control("export", "Export", lambda: transfer.export(app), icon="export"),
            file_button("import", "Import", lambda chosen: transfer.import_file(app, chosen), archive.MOST_BYTES),
        ),
        link(f"Dicecup {__version__}: third-party licences", "licences.txt"),
    )

"""Settings, and the player's data."""

from __future__ import annotations

from functools import partial

from dicecup import __version__
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import buttons, file_button, heading, link, menu, pick_one, present, sheet, text, toggle
from dicecup.app.kit.controls import control
from dicecup.app.kit.words import plural, say, say_as
from dicecup.app.shell import privacy, transfer
from dicecup.app.shell.app import App
from dicecup.app.store.device import Device
from dicecup.app.table.games import Games
from dicecup.core.export import MOST_BYTES


def draw(app: App) -> wire.Sheet:
    settings = app.device.settings
    themes = {"auto": say_as("theme", "Auto"), "light": say("Light"), "dark": say("Dark")}
    shortcuts = say("1 to 5, U, H, A and B.")
    return sheet(
        say("Settings"),
        pick_one("theme", say("Look"), themes, settings.theme.value, settings.theme.choose),
        toggle("sound-on", say("Sound"), settings.sound.value, settings.sound.choose),
        toggle("vibration", say("Vibration"), settings.vibration.value, settings.vibration.choose),
        toggle(
            "shortcuts", say("Single-key shortcuts"), settings.shortcuts.value, settings.shortcuts.choose, shortcuts
        ),
        *(block for feature in app.every_feature() for block in feature.settings_blocks()),
        *_your_games(app.device, app.games),
        *_small_print(app),
    )


def _small_print(app: App) -> list[wire.Block]:
    if app.device.page.in_portal:  # portals allow no link that leaves the game
        words = say("Dicecup {version}. Third-party licences are in its file licences.txt.", version=__version__)
        licences = text(words, "quiet")
    else:
        licences = link(say("Dicecup {version}: third-party licences", version=__version__), "licences.txt")
    statement = control("privacy-statement", say("Privacy"), lambda: app.device.overlay.open(privacy.draw), icon="lock")
    return present(menu(statement) if app.has_server else None, licences)


def _your_games(device: Device, games: Games) -> list[wire.Block]:
    aside = len(device.saves.aside)
    unreadable = plural(
        "{n} unreadable save set aside, and kept in every export.",
        "{n} unreadable saves set aside, and kept in every export.",
        aside,
    )
    return present(
        heading(say("Your games")),
        text(
            say("They live in this browser, which may clear them if you stay away. An export keeps them safe."), "quiet"
        ),
        text(unreadable, "warning") if aside else None,
        buttons(
            control("export", say("Export"), partial(transfer.export, device, games), icon="export"),
            file_button("import", say("Import"), partial(transfer.import_file, device, games), MOST_BYTES),
        ),
    )

"""Settings, and the player's data."""

from __future__ import annotations

from functools import partial

from dicecup import __version__
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import for_keyboards, link, menu, pick_one, present, sheet, text, toggle
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.words import say, say_as
from dicecup.app.seats import speed
from dicecup.app.shell import privacy
from dicecup.app.shell.app import App


def draw(app: App) -> wire.Sheet:
    settings = app.device.settings
    themes = {"auto": say_as("theme", "Auto"), "light": say("Light"), "dark": say("Dark")}
    # Translators: keys, which are the same in every language.
    shortcuts = say("1 to 5, U, H, A and B.")
    return sheet(
        say("Settings"),
        menu(*waiting) if (waiting := for_this_device(app)) else None,
        app.languages.setting(),
        # Translators: labels the choice of a light or a dark theme.
        pick_one("theme", say("Look"), themes, settings.theme.value, settings.theme.choose),
        toggle("sound-on", say("Sound"), settings.sound.value, settings.sound.choose),
        toggle("vibration", say("Vibration"), settings.vibration.value, settings.vibration.choose),
        for_keyboards(
            toggle(
                "shortcuts", say("Single-key shortcuts"), settings.shortcuts.value, settings.shortcuts.choose, shortcuts
            )
        ),
        speed.setting(settings) if any(kind.computers for kind in app.tables.offered) else None,
        *(block for feature in app.every_feature() for block in feature.settings_blocks()),
        *app.storage_checks.settings_blocks(),
        *_small_print(app),
    )


def for_this_device(app: App) -> list[Control]:
    """An update, installing, and bringing games over from the browser, while there is any of that to do."""
    return [*app.installing.entries(), *app.storage_checks.entries()]


def _small_print(app: App) -> list[wire.Block]:
    if app.device.page.in_portal:  # portals allow no link that leaves the game
        words = say("Dicecup {version}. Third-party licences are in its file licences.txt.", version=__version__)
        licences = text(words, "quiet")
    else:
        licences = link(say("Dicecup {version}: third-party licences", version=__version__), "licences.txt")
    statement = control(
        "privacy-statement",
        say("Privacy"),
        lambda: app.device.overlay.open(partial(privacy.draw, app.device.page.site)),
        icon="lock",
    )
    return present(menu(statement) if app.has_server else None, licences)

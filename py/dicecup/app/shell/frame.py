"""The shown table, and the bar and keys that surround every table."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.controls import control, only_if
from dicecup.app.kit.words import say
from dicecup.app.shell import menu
from dicecup.app.shell.app import App
from dicecup.app.store.device import Device


def framed_table(app: App) -> wire.Preview:
    device, table = app.device, app.tables.shown
    overlay, sound = device.overlay, device.settings.sound.value
    if app.tables.remote:
        view = app.tables.remote.view()
    else:
        view = app.games.shown.table_view(table) if table else app.games.shown.setup_view()
    if table and "result" in view:
        for feature in app.features:
            feature.add_to_result(table, view["result"])
    for feature in app.features:
        feature.add_to_table(view)
    under_way = table is not None and not table.state.finished
    frame: wire.Frame = {
        "game": app.tables.shown_kind.name,
        "slot": app.tables.shown_slot,
        "position": table.position if table else app.tables.shown_slot,
        "real_dice": table is not None and table.keypad is not None,
        "vibration": device.settings.vibration.value,
        "theme": device.settings.theme.value,
        "styles": " ".join(setting.value for setting in device.settings.table_styles.values()),
        "language": app.languages.code,
        # Translators: a warning in the top bar, in little room.
        "warning": None if device.saves.working else say("not saved"),
        "menu": control("menu", say("Menu"), lambda: menu.show(app), icon="menu"),
        "sound": control(
            "sound", say("Sound"), lambda: _toggle_sound(device), pressed=sound, icon="sound" if sound else "muted"
        ),
        # Translators: a button.
        "pause": control("pause", say("Pause"), only_if(not overlay.paused, lambda: overlay.pause(True)), icon="pause"),
        "playing": under_way and not overlay.paused and not overlay.sheets,
        "keys": _keys(device, view["keys"]),
    }
    return {"frame": frame, "table": view}


def _toggle_sound(device: Device) -> None:
    sound = device.settings.sound
    sound.choose(not sound.value)
    device.page.announce(say("Sound on.") if sound.value else say("Sound off."))


def _keys(device: Device, table_keys: dict[str, str]) -> dict[str, str]:
    overlay = device.overlay
    always = {"Ctrl+p": "resume" if overlay.paused else "pause", "Ctrl+m": "sound"}
    if overlay.sheets:
        return always
    if overlay.paused:
        return {"Space": "resume", "Enter": "resume", "Escape": "resume"} | always
    always["Escape"] = "pause"
    if device.settings.shortcuts.value:
        return table_keys | always
    # Letters and digits are the shortcuts that can be switched off.
    return {key: name for key, name in table_keys.items() if len(key) > 1} | always

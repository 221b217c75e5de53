"""Picking the dice, felt and cup that levels have unlocked."""

from __future__ import annotations

from functools import partial

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import sheet, text
from dicecup.app.kit.controls import control, only_if
from dicecup.app.kit.formats import with_commas
from dicecup.app.kit.words import NOTHING, Text, phrase, say
from dicecup.app.store.device import Device
from dicecup.app.store.remembered import Setting
from dicecup.progress.rewards import REWARDS, unlocked_at
from dicecup.progress.xp import level_of

_PARTS = {
    "dice": phrase("Dice"),
    # Translators: the cloth on a gaming table.
    "felt": phrase("Felt"),
    # Translators: the cup that dice are shaken in.
    "cup": phrase("Cup"),
}
_NAMES = {
    "ivory": phrase("Ivory dice"),
    # Translators: pale blue. These eleven names stand under small pictures, so keep them short.
    "ice": phrase("Ice dice"),
    # Translators: pink.
    "rose": phrase("Rose dice"),
    "jade": phrase("Jade dice"),
    "green": phrase("Green felt"),
    # Translators: dark blue.
    "midnight": phrase("Midnight felt"),
    # Translators: wine red.
    "claret": phrase("Claret felt"),
    # Translators: grey.
    "slate": phrase("Slate felt"),
    "leather": phrase("Leather cup"),
    "ebony": phrase("Ebony cup"),
    "pewter": phrase("Pewter cup"),
}


def names_unlocked_at(level: int) -> Text:
    return with_commas(*(_NAMES[style]() for _, style in unlocked_at(level)))


def show(device: Device) -> None:
    device.overlay.open(lambda: _draw(device))


def _draw(device: Device) -> wire.Sheet:
    level = level_of(device.history.tally.xp)
    return sheet(
        say("Your table"),
        *(
            _swatches(part, setting, level, has_own_felt=device.page.site.has_own_felt)
            for part, setting in device.settings.table_styles.items()
        ),
        text(say("Levels unlock more. They change the look, never the odds."), "quiet"),
    )


def _swatches(part: str, setting: Setting[str], level: int, *, has_own_felt: bool) -> wire.Block:
    controls = [
        control(
            f"{part}-{style}",
            # Translators: the felt in the colour that the site's owner chose.
            say("House felt") if style == "green" and has_own_felt else _NAMES[style](),
            only_if(level >= takes, partial(setting.choose, style)),
            pressed=style == setting.value,
            state=style,
            detail=NOTHING if level >= takes else say("Level {level}", level=takes),
        )
        for style, takes in REWARDS[part].items()
    ]
    return {"kind": "swatches", "label": _PARTS[part](), "part": part, "controls": controls}

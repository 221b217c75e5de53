"""What the player has chosen, kept between visits."""

from __future__ import annotations

from dicecup.app.page import Json
from dicecup.app.saves import one_of
from dicecup.app.session import SLOTS
from dicecup.core.record import FIVE_DICE

SPEEDS = ("slow", "normal", "fast")
THEMES = ("auto", "light", "dark")
SWITCH = (False, True)


class Settings:
    def __init__(self, data: Json) -> None:
        self.slot = one_of(data, "slot", SLOTS, FIVE_DICE)
        self.sound = one_of(data, "sound", SWITCH, True)
        self.speed = one_of(data, "speed", SPEEDS, "normal")
        self.theme = one_of(data, "theme", THEMES, "auto")
        self.shortcuts = one_of(data, "shortcuts", SWITCH, True)
        self.keep_rolling = one_of(data, "keep_rolling", SWITCH, False)
        self.install_offered = one_of(data, "install_offered", SWITCH, False)

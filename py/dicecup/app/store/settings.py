"""What the player has chosen, kept between visits."""

from __future__ import annotations

from dicecup.app.store.remembered import ON_OR_OFF, Remembered
from dicecup.app.store.saves import Saves
from dicecup.games import GAMES
from dicecup.progress.rewards import REWARDS

SPEEDS = ("slow", "normal", "fast")
THEMES = ("auto", "light", "dark")


class Settings(Remembered):
    """Read one as `settings.sound.value`, and change it with `settings.sound.choose(False)`."""

    def __init__(self, saves: Saves, first_game: str) -> None:
        super().__init__(saves, "settings")
        self.slot = self._setting("slot", first_game, [slot for kind in GAMES for slot in kind.slots])
        self.sound = self._setting("sound", True, ON_OR_OFF)
        self.vibration = self._setting("vibration", True, ON_OR_OFF)
        self.speed = self._setting("speed", "normal", SPEEDS)
        self.theme = self._setting("theme", "auto", THEMES)
        self.shortcuts = self._setting("shortcuts", True, ON_OR_OFF)
        self.keep_rolling = self._setting("keep_rolling", False, ON_OR_OFF)
        self.chances = self._setting("chances", False, ON_OR_OFF)
        self.install_offered = self._setting("install_offered", False, ON_OR_OFF)
        self.table_styles = {part: self._setting(part, next(iter(styles)), styles) for part, styles in REWARDS.items()}
        self.load()

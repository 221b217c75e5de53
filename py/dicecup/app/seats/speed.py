"""How fast computers play, and how long a turn that has ended stays on show."""

from __future__ import annotations

from dicecup.app.kit import blocks, wire
from dicecup.app.kit.words import phrase, say
from dicecup.app.store.settings import Settings

# Translators: Slow, Normal and Fast are speeds of play.
SPEED_NAMES = {"slow": phrase("Slow"), "normal": phrase("Normal"), "fast": phrase("Fast")}


def setting(settings: Settings) -> wire.Block:
    speeds = {name: words() for name, words in SPEED_NAMES.items()}
    return blocks.pick_one("speed", say("Speed of turns"), speeds, settings.speed.value, settings.speed.choose)

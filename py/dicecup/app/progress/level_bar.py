"""The bar to the next level, in Progress and on a result."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import meter
from dicecup.app.kit.formats import with_dots
from dicecup.app.kit.words import say
from dicecup.app.progress import table_styles
from dicecup.progress.xp import level_of, xp_at_level


def at(xp: int) -> wire.MeterBlock:
    level = level_of(xp)
    start, end = xp_at_level(level), xp_at_level(level + 1)
    # Translators: experience points so far, and those still needed for the next level.
    caption = say("{xp} XP · {more} to go", xp=xp, more=end - xp)
    return meter(say("Level {level}", level=level), xp - start, end - start, caption)


def after_earning(earned: int, xp: int) -> wire.MeterBlock:
    bar, next_level = at(xp), level_of(xp) + 1
    more = bar["most"] - bar["value"]
    bar["label"] = with_dots(say("+{xp} XP", xp=earned), bar["label"])
    if reward := table_styles.names_unlocked_at(next_level):
        # Translators: beside a bar, in little room. {reward} is what the next level unlocks, such as “Ice dice”.
        bar["caption"] = say("{reward} in {more} XP", reward=reward, more=more)
    else:
        bar["caption"] = say("Level {level} in {more} XP", level=next_level, more=more)
    return bar

"""Level, statistics and achievements, straight from the tally."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import badges, chart, heading, meter, sheet, text
from dicecup.app.kit.formats import with_commas
from dicecup.app.kit.words import number, plural, say
from dicecup.app.store.device import Device
from dicecup.app.store.history import History
from dicecup.app.table.games import AnyScreens, Games
from dicecup.core.moves import FACES
from dicecup.progress.tally import Tally
from dicecup.progress.xp import level_of, xp_at_level


def show(device: Device, games: Games) -> None:
    every_game = games.every()
    for game in every_game:
        game.open_statistics()
    device.overlay.open(lambda: _draw(device.history, every_game))


def _draw(history: History, games: list[AnyScreens]) -> wire.Sheet:
    tally = history.tally
    return sheet(
        say("Progress"),
        None if history.is_counted else text(say("Counting your games…"), "quiet"),
        _level(tally.xp),
        *(block for game in games for block in game.statistics_blocks()),
        *_achievements(tally.achievements, games),
        *_faces(tally),
    )


def _level(xp: int) -> wire.Block:
    level = level_of(xp)
    start, end = xp_at_level(level), xp_at_level(level + 1)
    caption = say("{xp} XP · {more} to go", xp=xp, more=end - xp)
    return meter(say("Level {level}", level=level), xp - start, end - start, caption)


def _achievements(earned: set[str], games: list[AnyScreens]) -> list[wire.Block]:
    every = {name: words for game in games for name, words in game.table_type.achievements.items()}
    return [
        heading(say("Achievements: {earned} of {all}", earned=len(earned), all=len(every))),
        badges((title(), how(), name in earned) for name, (title, how) in every.items()),
    ]


def _faces(tally: Tally) -> list[wire.Block]:
    if not any(tally.faces):
        return []
    low, high = tally.fair_range
    words = plural(
        "In {n} die, each face of a fair die nearly always comes up {low} to {high} times.",
        "In {n} dice, each face of a fair die nearly always comes up {low} to {high} times.",
        sum(tally.faces),
        low=low,
        high=high,
    )
    counts = [say("{face}: {count}", face=face, count=count) for face, count in zip(FACES, tally.faces, strict=True)]
    label = say("Faces thrown. {counts}", counts=with_commas(*counts))
    ticks = {index: number(face) for index, face in enumerate(FACES)}
    bars = chart(label, "bars", tally.faces, ticks, band=(low, high), numbered=True)
    return [heading(say("Are the dice fair?")), text(words, "quiet"), bars]

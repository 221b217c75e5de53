"""Level, statistics and achievements, straight from the tally, and the way to History and drills."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import chart, fold, menu, sheet, text
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.formats import with_commas
from dicecup.app.kit.words import NOTHING, number, plural, say
from dicecup.app.progress import history_sheet, level_bar, table_styles
from dicecup.app.store.device import Device
from dicecup.app.table.games import AnyScreens, Games
from dicecup.app.table.table import Achievement
from dicecup.core.moves import FACES
from dicecup.progress.tally import Tally
from dicecup.progress.xp import level_of


def show(device: Device, games: Games) -> None:
    for game in games.every():
        game.open_statistics()
    device.overlay.open(lambda: _draw(device, games))


def _draw(device: Device, games: Games) -> wire.Sheet:
    history, tally = device.history, device.history.tally
    every_game, offers_xp = games.every(), games.tables.offers_xp
    return sheet(
        say("Progress"),
        None if history.is_counted else text(say("Counting your games…"), "quiet"),
        level_bar.at(tally.xp) if offers_xp else None,
        menu(
            _history(device, games),
            *(entry for game in every_game for entry in game.progress_entries()),
            _your_table(device, level_of(tally.xp)) if offers_xp else None,
        ),
        _achievements(tally, every_game),
        *(block for game in every_game for block in game.statistics_blocks()),
        _faces(tally),
    )


def _history(device: Device, games: Games) -> Control:
    played = device.history.tally.games
    count = number(played) if played else NOTHING
    # Translators: the list of finished games.
    return control("history", say("History"), lambda: history_sheet.show(device, games), icon="pad", value=count)


def _your_table(device: Device, level: int) -> Control:
    coming = table_styles.names_unlocked_at(level + 1)
    detail = say("At level {level}: {reward}", level=level + 1, reward=coming) if coming else NOTHING
    # Translators: the gaming table's look: its dice, felt and cup.
    return control("your-table", say("Your table"), lambda: table_styles.show(device), icon="die", detail=detail)


def _achievements(tally: Tally, games: list[AnyScreens]) -> wire.Block:
    every = {name: words for game in games for name, words in game.table_type.achievements.items()}
    earned, reached = tally.achievements, tally.towards_achievements
    badges = [_badge(name, each, name in earned, reached.get(name, 0)) for name, each in every.items()]
    count = say("{reached} of {goal}", reached=len(earned & every.keys()), goal=len(every))
    return fold(say("Achievements"), {"kind": "badges", "items": badges}, note=count)


def _badge(name: str, achievement: Achievement, earned: bool, reached: int) -> wire.Badge:
    title, how, goal = achievement
    if earned:
        # Translators: of an achievement.
        share, progress = 1.0, say("Earned")
    elif goal:
        share, progress = reached / goal, say("{reached} of {goal}", reached=reached, goal=goal)
    else:
        # Translators: of an achievement that has not been earned.
        share, progress = 0.0, say("Not yet")
    return {"id": name, "title": title(), "how": how(), "earned": earned, "share": share, "progress": progress}


def _faces(tally: Tally) -> wire.Block | None:
    if not any(tally.faces):
        return None
    low, high = tally.fair_range
    words = plural(
        "Your games have thrown {n} die. If they are fair, each face nearly always comes up {low} to {high} times.",
        "Your games have thrown {n} dice. If they are fair, each face nearly always comes up {low} to {high} times.",
        sum(tally.faces),
        low=low,
        high=high,
    )
    # Translators: read aloud: how often a face has come up.
    counts = [say("{face}: {count}", face=face, count=count) for face, count in zip(FACES, tally.faces, strict=True)]
    label = say("Faces thrown. {counts}", counts=with_commas(*counts))
    ticks = {index: number(face) for index, face in enumerate(FACES)}
    bars = chart(label, "bars", tally.faces, ticks, band=(low, high), numbered=True)
    return fold(say("Are the dice fair?"), text(words, "quiet"), bars)

"""Level, statistics and achievements, straight from the tally."""

from __future__ import annotations

from dicecup.app.actions import history
from dicecup.app.page import Json
from dicecup.app.state import App
from dicecup.app.views.blocks import badges, chart, figures, heading, meter, panel, text
from dicecup.app.views.words import percent
from dicecup.core.moves import FACES
from dicecup.progress.achievements import ACHIEVEMENTS
from dicecup.progress.tally import Tally
from dicecup.progress.xp import level_of, xp_at_level


def show(app: App) -> None:
    app.page.start("reviews", history.review_recent(app))
    app.open(_progress)


def _progress(app: App) -> Json:
    tally = app.tally
    xp, earned = tally.xp, tally.achievements
    level = level_of(xp)
    start, end = xp_at_level(level), xp_at_level(level + 1)
    return panel(
        "Progress",
        None if app.tally_is_whole else text("Counting your games…", "quiet"),
        meter(f"Level {level}", xp - start, end - start, f"{xp:,} XP · {end - xp:,} to go"),
        heading("Ranked Five Dice"),
        _ranked(tally),
        *_points_lost(tally),
        heading(f"Achievements: {len(earned)} of {len(ACHIEVEMENTS)}"),
        badges((title, how, name in earned) for name, (title, how) in ACHIEVEMENTS.items()),
        *_faces(tally),
    )


def _ranked(tally: Tally) -> Json:
    games = tally.ranked
    if not games:
        return text("Finish a game of Five Dice without hints, and your figures begin here.", "empty")
    mean, bonus = f"{tally.ranked_points / games:.1f}", percent(tally.bonuses / games)
    return figures((f"{games:,}", "Games"), (tally.best, "Best"), (mean, "Mean"), (bonus, "Bonus rate"))


def _points_lost(tally: Tally) -> list[Json]:
    lost = [points for points in tally.lost.values() if points is not None]
    if not lost:
        return []
    mean = sum(lost) / len(lost)
    span = f"a game over your last {len(lost)} games" if len(lost) > 1 else "in your last game"
    words = f"Your choices cost {mean:.1f} points {span}. Lower is better."
    line = chart(words, "line", lost, {0: "Older", len(lost) - 1: "Latest"}, rule=[round(mean, 1), "Mean"])
    return [heading("Points lost"), text(words, "quiet"), *([line] if len(lost) > 1 else [])]


def _faces(tally: Tally) -> list[Json]:
    if not any(tally.faces):
        return []
    low, high = tally.fair_range
    words = f"In {sum(tally.faces):,} dice, each face of a fair die nearly always comes up {low:,} to {high:,} times."
    counts = ", ".join(f"{face}: {number:,}" for face, number in zip(FACES, tally.faces, strict=True))
    ticks = {index: str(face) for index, face in enumerate(FACES)}
    bars = chart(f"Faces thrown. {counts}", "bars", tally.faces, ticks, band=[low, high], numbered=True)
    return [heading("Are the dice fair?"), text(words, "quiet"), bars]

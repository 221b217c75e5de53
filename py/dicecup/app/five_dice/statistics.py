"""Five Dice's part of Progress."""

from __future__ import annotations

from dicecup.app.five_dice.coaching import Coaching
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import chart, figures, heading, text
from dicecup.app.kit.formats import percent
from dicecup.app.kit.page import Page
from dicecup.app.kit.words import number, plural, say, say_as
from dicecup.app.store.history import History
from dicecup.five_dice import review
from dicecup.progress.tally import Tally

_SHEET_OPENS_MS = 100


async def review_recent(page: Page, history: History, coaching: Coaching) -> None:
    """Fill in the points lost for recent games, one game between taps."""
    waiting = [key for key, lost in history.tally.lost.items() if lost is None]
    if not waiting:
        return
    await page.sleep(_SHEET_OPENS_MS)
    coach = await coaching.load()
    if coach is None:
        return
    lost = {}
    for key in reversed(waiting):
        if game := await history.game(key):
            lost[key] = round(review.review(coach, game.record.moves).lost, 2)
    history.note_points_lost(lost)


def blocks(tally: Tally) -> list[wire.Block]:
    return [heading(say("Ranked Five Dice")), _ranked(tally), *_points_lost(tally)]


def _ranked(tally: Tally) -> wire.Block:
    games = tally.ranked
    if not games:
        return text(say("Finish a game of Five Dice without hints, and your figures begin here."), "empty")
    return figures(
        (games, say("Games")),
        (tally.best, say_as("score", "Best")),
        (number(tally.ranked_points / games, 1), say("Mean")),
        (percent(tally.bonuses / games), say("Bonus rate")),
    )


def _points_lost(tally: Tally) -> list[wire.Block]:
    lost = [points for points in tally.lost.values() if points is not None]
    if not lost:
        return []
    mean = sum(lost) / len(lost)
    if len(lost) == 1:
        words = say("Your choices cost {points} points in your last game. Lower is better.", points=number(mean, 1))
        return [heading(say("Points lost")), text(words, "quiet")]
    words = plural(
        "Your choices cost {points} points a game over your last {n} game. Lower is better.",
        "Your choices cost {points} points a game over your last {n} games. Lower is better.",
        len(lost),
        points=number(mean, 1),
    )
    ticks = {0: say("Older"), len(lost) - 1: say("Latest")}
    line = chart(words, "line", lost, ticks, rule=(mean, say("Mean {points}", points=number(mean, 1))))
    return [heading(say("Points lost")), text(words, "quiet"), line]

"""Five Dice's part of Progress."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from dicecup.app.five_dice.coach.lessons import LESSONS
from dicecup.app.five_dice.coach.recent import Findings, RecentGames
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import buttons, card, chart, figures, heading, present, text
from dicecup.app.kit.controls import control
from dicecup.app.kit.formats import percent
from dicecup.app.kit.words import Text, number, plural, say, say_as
from dicecup.five_dice.habits import Cost, Habit, costliest
from dicecup.progress.tally import Tally

_HABITS_SHOWN = 3
_STEADY = 0.2  # of the habit's cost: a smaller change is most likely the dice


def blocks(tally: Tally, recent: RecentGames, drill: Callable[[Habit], object]) -> list[wire.Block]:
    games = recent.findings
    reviewing = text(say("Looking through your games…"), "quiet") if recent.is_reviewing else None
    return present(
        heading(say("Ranked Five Dice")), _ranked(tally), *_points_lost(games), *_habits(games, drill), reviewing
    )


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


def _points_lost(games: list[Findings]) -> list[wire.Block]:
    if not games:
        return []
    lost = [game.lost for game in games]
    mean = sum(lost) / len(games)
    words = plural(
        "Your choices cost {points} points in your last game: an accuracy of {accuracy}.",
        "Your choices cost {points} points a game over your last {n} games: an accuracy of {accuracy}.",
        len(games),
        points=number(mean, 1),
        accuracy=percent(sum(game.accuracy for game in games) / len(games) / 100),
    )
    section = [heading(say("Points lost")), text(words, "quiet")]
    if len(games) > 1:
        ticks = {0: say("Older"), len(games) - 1: say("Latest")}
        rule = mean, say("Mean {points}", points=number(mean, 1))
        section.append(chart(words, "line", lost, ticks, rule=rule))
    return section


def _habits(games: list[Findings], drill: Callable[[Habit], object]) -> list[wire.Block]:
    costs = costliest([game.lost_by_habit for game in games])[:_HABITS_SHOWN]
    if not costs:
        return []
    return [heading(say("Your costliest habits")), *(_habit(cost, drill) for cost in costs)]


def _habit(cost: Cost, drill: Callable[[Habit], object]) -> wire.Block:
    lesson = LESSONS[cost.habit]
    label = say("Drill this: {habit}", habit=lesson.name())
    return card(
        lesson.name(),
        text(lesson.advice()),
        text(_trend(cost), "quiet"),
        buttons(control(f"drill-{cost.habit}", label, partial(drill, cost.habit), text=say("Drill this"))),
        badge=say("{points} points a game", points=number(cost.mean, 1)),
        tone="fair",
    )


def _trend(cost: Cost) -> Text:
    if cost.trend is None:
        return say("The trend shows after six games.")
    older, newer = cost.trend
    points = {"older": number(older, 1), "newer": number(newer, 1)}
    if abs(newer - older) < max(0.1, _STEADY * cost.mean):
        return say("Steady: {newer} lately, and {older} before.", **points)
    if newer < older:
        return say("Falling: {newer} lately, from {older} before.", **points)
    return say("Rising: {newer} lately, from {older} before.", **points)

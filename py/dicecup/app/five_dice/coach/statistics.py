"""Five Dice's part of Progress."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from dicecup.app.five_dice.coach.lessons import LESSONS
from dicecup.app.five_dice.coach.recent import Findings, RecentGames
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import buttons, card, chart, figures, heading, present, row, text
from dicecup.app.kit.controls import control
from dicecup.app.kit.formats import percent
from dicecup.app.kit.words import Text, number, plural, say, say_as
from dicecup.cards.habits import Cost, Habit, costliest
from dicecup.progress.game_tally import GameTally

_HABITS_SHOWN = 3


def blocks(tally: GameTally, recent: RecentGames, drill: Callable[[Habit], object]) -> list[wire.Block]:
    games = recent.findings
    reviewing = text(say("Looking through your games…"), "quiet") if recent.is_reviewing else None
    return present(
        heading(say("Ranked Five Dice")), _ranked(tally), *_points_lost(games), *_habits(games, drill), reviewing
    )


def _ranked(tally: GameTally) -> wire.Block:
    games = tally.counted
    if not games:
        return text(say("Finish a game of Five Dice without hints, and your figures begin here."), "empty")
    return figures(
        (games, say("Games")),
        (tally.best().score, say_as("score", "Best")),
        # Translators: the average score.
        (number(tally.points / games, 1), say("Mean")),
        # Translators: the share of games with the upper section's bonus.
        (percent(tally.bonuses / games), say("Bonus rate")),
    )


def _points_lost(games: list[Findings]) -> list[wire.Block]:
    if not games:
        return []
    lost = [game.lost for game in games]
    mean = sum(lost) / len(games)
    points, accuracy = number(mean, 1), percent(sum(game.accuracy for game in games) / len(games) / 100)
    title = heading(say("Points lost"))
    if len(games) == 1:
        words = say(
            "Your choices cost {points} points in your last game: an accuracy of {accuracy}.",
            points=points,
            accuracy=accuracy,
        )
        return [title, text(words, "quiet")]
    words = plural(
        "Your choices cost {points} points a game over your last {n} game: an accuracy of {accuracy}.",
        "Your choices cost {points} points a game over your last {n} games: an accuracy of {accuracy}.",
        len(games),
        points=points,
        accuracy=accuracy,
    )
    # Translators: at the start of a chart of recent games.
    first = say("Older")
    # Translators: at the end of a chart of recent games.
    last = say("Latest")
    # Translators: the average, beside its line on a chart.
    rule = mean, say("Mean {points}", points=points)
    return [title, text(words, "quiet"), chart(words, "line", lost, {0: first, len(games) - 1: last}, rule=rule)]


def _habits(games: list[Findings], drill: Callable[[Habit], object]) -> list[wire.Block]:
    costs = costliest([game.lost_by_habit for game in games])[:_HABITS_SHOWN]
    if not costs:
        return []
    return [heading(say("Your costliest habits")), *(_habit(cost, drill) for cost in costs)]


def _habit(cost: Cost, drill: Callable[[Habit], object]) -> wire.Block:
    lesson = LESSONS[cost.habit]
    label = say("Drill this: {habit}", habit=lesson.name())
    # Translators: a short button: practise positions that are about this habit.
    practise = control(f"drill-{cost.habit}", label, partial(drill, cost.habit), text=say("Drill this"))
    return card(
        lesson.name(),
        text(lesson.advice()),
        row(text(_trend(cost), "quiet"), buttons(practise)),
        # Translators: what a bad habit costs. {points} has one decimal place.
        badge=say("{points} points a game", points=number(cost.mean, 1)),
        tone="fair",
    )


def _trend(cost: Cost) -> Text:
    if cost.trend is None:
        return say("The trend shows after six games.")
    older, newer, is_clear = cost.trend
    points = {"older": number(older, 1), "newer": number(newer, 1)}
    if not is_clear:
        # Translators: the points a game that a bad habit costs.
        return say("No clear trend: {newer} lately, and {older} before.", **points)
    if newer < older:
        # Translators: the points a game that a bad habit costs.
        return say("Falling: {newer} lately, from {older} before.", **points)
    # Translators: the points a game that a bad habit costs.
    return say("Rising: {newer} lately, from {older} before.", **points)

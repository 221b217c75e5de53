"""What the coach found in the player's recent games. It is only a cache: the records can always be reviewed again."""

from __future__ import annotations

import json
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from dicecup.app.kit.page import Job
from dicecup.app.store.device import Device
from dicecup.app.store.history import REVIEWS
from dicecup.app.store.saves import digest, to_json
from dicecup.cards.coach import Coach
from dicecup.cards.habits import Habit, habit_of, lost_by_habit
from dicecup.cards.review import Review, review
from dicecup.core.record import FIVE_DICE
from dicecup.five_dice.drills import MISSED_FROM, drill_for

_VERSION = "1"  # raise it when `Findings` or the habits change, and every device reviews its games again
_MISTAKES_A_GAME = 3
_SHEET_OPENS_MS = 100


class Mistake(NamedTuple):
    lost: float
    drill: str
    habit: Habit


class Findings(NamedTuple):
    """What the coach found in one game."""

    accuracy: int
    lost: float
    lost_by_habit: dict[Habit, float]
    mistakes: list[Mistake]
    """The costliest few."""


class RecentGames:
    def __init__(self, device: Device, load_coach: Callable[[], Awaitable[Coach | None]]) -> None:
        self._device = device
        self._load_coach = load_coach
        self._by_game = self._load()
        self._reviewing = Job(device.page)

    @property
    def findings(self) -> list[Findings]:
        """Oldest first."""
        return [self._by_game[key] for key in self._device.history.tally.of(FIVE_DICE).recent if key in self._by_game]

    @property
    def is_reviewing(self) -> bool:
        return self._reviewing.running

    def catch_up(self) -> None:
        """Review the recent games that are new, one between taps."""
        self._by_game = self._load()  # a correction deletes what was stored
        waiting = [key for key in self._device.history.tally.of(FIVE_DICE).recent if key not in self._by_game]
        if waiting and not self.is_reviewing:
            self._reviewing.start(self._review(waiting))

    async def _review(self, keys: list[str]) -> None:
        history = self._device.history
        await self._device.page.sleep(_SHEET_OPENS_MS)
        coach = await self._load_coach()
        if coach is None:
            return
        found = {}
        for key in keys:
            if game := await history.game(key):
                found[key] = _findings(review(coach, game.record.moves))
        every = self._by_game | found
        self._by_game = {key: every[key] for key in history.tally.of(FIVE_DICE).recent if key in every}
        text = to_json(self._by_game)
        self._device.saves.write(REVIEWS, _checksum(text) + text)

    def _load(self) -> dict[str, Findings]:
        stored, length = self._device.saves.text(REVIEWS) or "", len(_checksum(""))
        checksum, text = stored[:length], stored[length:]
        if checksum != _checksum(text):
            return {}
        by_game = {}
        for key, (accuracy, lost, by_habit, mistakes) in json.loads(text).items():
            by_habit = {Habit(habit): points for habit, points in by_habit.items()}
            mistakes = [Mistake(points, drill, Habit(habit)) for points, drill, habit in mistakes]
            by_game[key] = Findings(accuracy, lost, by_habit, mistakes)
        return by_game


def _checksum(text: str) -> str:
    return digest(_VERSION + text)


def _findings(game: Review) -> Findings:
    mistakes = [
        Mistake(round(each.lost, 1), drill_for(each.state), habit_of(each.state, each.played, each.best))
        for each in game.decisions
        if each.lost >= MISSED_FROM
    ]
    by_habit = {habit: round(points, 2) for habit, points in lost_by_habit(game.decisions).items()}
    return Findings(game.accuracy, round(game.lost, 2), by_habit, sorted(mistakes, reverse=True)[:_MISTAKES_A_GAME])

"""Which drill comes next, and the player's answers so far."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import Any, NamedTuple

from dicecup.app.five_dice.coach.recent import RecentGames
from dicecup.app.store.device import Device
from dicecup.app.store.remembered import Remembered
from dicecup.app.store.saves import Saves
from dicecup.cards.coach import Coach
from dicecup.cards.habits import Habit
from dicecup.cards.review import Decision
from dicecup.core.details import LAST_TIME
from dicecup.five_dice.drills import MISSED_FROM, WAITS, Repeat, Schedule, drill_for, position_of
from dicecup.five_dice.first_drills import FIRST_DRILLS
from dicecup.five_dice.rules import FiveDice


class Source(Enum):
    MISSED = auto()
    OWN_GAME = auto()
    FIRST_DRILLS = auto()


class Drill(NamedTuple):
    state: FiveDice
    source: Source


class Drills:
    def __init__(self, device: Device, load_coach: Callable[[], Awaitable[Coach | None]]) -> None:
        self._page = device.page
        self.recent = RecentGames(device, load_coach)
        self.answers = Answers(device.saves)

    def next(self, habit: Habit | None = None) -> Drill | None:
        """Missed drills that are due, then the player's own mistakes, costliest first, then a newcomer's."""
        schedule = self.answers.schedule
        mistakes = sorted((each for game in self.recent.findings for each in game.mistakes), reverse=True)
        own = [each.drill for each in mistakes if habit in (None, each.habit)]
        first = [drill for drill, its_habit in FIRST_DRILLS.items() if habit in (None, its_habit)]
        due = [drill for drill in schedule.due(self._page.now) if habit is None or drill in own or drill in first]
        in_order = {
            Source.MISSED: due,
            Source.OWN_GAME: schedule.unseen(own),
            Source.FIRST_DRILLS: schedule.unseen(first),
        }
        for source, drills in in_order.items():
            if drills and (state := position_of(drills[0])):
                return Drill(state, source)
        return None

    def answer(self, decision: Decision) -> bool:
        """Note the player's answer to a drill, and give whether it was right."""
        schedule, right = self.answers.schedule, decision.lost < MISSED_FROM
        schedule.answer(drill_for(decision.state), right, self._page.now)
        self.answers.schedule = schedule
        return right


class Answers(Remembered):
    """The schedule, as it is stored and exported."""

    def __init__(self, saves: Saves) -> None:
        super().__init__(saves, "drills")
        no_repeats: list[Any] = []
        no_drills: list[str] = []
        self._missed = self._setting("missed", no_repeats, _ListsOf(_is_repeat))
        self._learnt = self._setting("learnt", no_drills, _ListsOf(lambda drill: isinstance(drill, str)))
        self.load()

    @property
    def schedule(self) -> Schedule:
        missed = {drill: Repeat(due, right_answers) for drill, due, right_answers in self._missed.value}
        return Schedule(missed, self._learnt.value)

    @schedule.setter
    def schedule(self, schedule: Schedule) -> None:
        self._missed.value = [[drill, *repeat] for drill, repeat in schedule.missed.items()]
        self._learnt.value = schedule.learnt
        self.save()


class _ListsOf:
    """Contains every list whose items all pass the test."""

    def __init__(self, test: Callable[[object], bool]) -> None:
        self._test = test

    def __contains__(self, items: object) -> bool:
        return isinstance(items, list) and all(map(self._test, items))


def _is_repeat(item: object) -> bool:
    match item:
        case [str(drill), int(due), int(right_answers)]:
            return position_of(drill) is not None and 0 <= due < 2 * LAST_TIME and 0 <= right_answers < len(WAITS)
    return False

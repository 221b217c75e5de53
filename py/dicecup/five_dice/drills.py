"""Drills: positions to find the best move in, and when each is asked again.

A drill is named by its position, written as text: the card's thirteen boxes, the dice, and the throws made.

    "3,,,,,18,,,25,,,, 33516 1"
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from dicecup.cards.card import SIMPLE
from dicecup.five_dice.rules import TURNS, FiveDice

MISSED_FROM = 1.0
"""A move that loses this many points is worth a drill, and misses one."""

_MINUTE = 60_000
_DAY = 24 * 60 * _MINUTE
WAITS = (10 * _MINUTE, _DAY, 4 * _DAY)
"""Milliseconds until a missed drill comes back: after the miss, and after each right answer since."""
_MOST_REMEMBERED = 1000
_DRILL = re.compile(r"([0-9]{0,2}(?:,[0-9]{0,2})*) ([1-6]{5}) ([1-3])")


def drill_for(state: FiveDice) -> str:
    card = ",".join("" if score is None else str(score) for score in state.scores)
    dice = "".join(map(str, state.dice))
    return f"{card} {dice} {state.throws}"


def position_of(drill: str) -> FiveDice | None:
    """The position that a drill names, or None if no game has such a position."""
    match = _DRILL.fullmatch(drill)
    if match is None:
        return None
    scores, dice, throws = match.groups()
    card = tuple(int(score) if score else None for score in scores.split(","))
    if len(card) != TURNS:
        return None
    for box, score in zip(SIMPLE.boxes, card, strict=True):
        if score is not None and score not in SIMPLE.values(box):
            return None
    return FiveDice(card, tuple(map(int, dice)), (), int(throws)) if None in card else None


class Repeat(NamedTuple):
    due: int
    """In milliseconds since 1970."""
    right_answers: int
    """Since it was last missed."""


@dataclass
class Schedule:
    """What the player's answers so far mean for the drills to come."""

    missed: dict[str, Repeat] = field(default_factory=dict)
    learnt: list[str] = field(default_factory=list)
    """Oldest first."""

    def answer(self, drill: str, right: bool, now: int) -> None:
        """Note an answer. A drill is learnt if it is right at first sight, or at each return after a miss."""
        earlier = self.missed.pop(drill, None)
        self.learnt = [other for other in self.learnt if other != drill]
        if not right:
            self.missed[drill] = Repeat(now + WAITS[0], 0)
        elif earlier and now < earlier.due:
            self.missed[drill] = earlier  # the answer was still fresh, which proves nothing
        elif earlier and earlier.right_answers + 1 < len(WAITS):
            right_answers = earlier.right_answers + 1
            self.missed[drill] = Repeat(now + WAITS[right_answers], right_answers)
        else:
            self.learnt = [*self.learnt, drill][-_MOST_REMEMBERED:]

    def due(self, now: int) -> list[str]:
        """The missed drills whose time has come, longest overdue first."""
        waiting = sorted(self.missed, key=self.missed.__getitem__)
        return [drill for drill in waiting if self.missed[drill].due <= now]

    def unseen(self, drills: Iterable[str]) -> list[str]:
        seen = {*self.missed, *self.learnt}
        return [drill for drill in dict.fromkeys(drills) if drill not in seen]

"""Running totals over every finished game, so that no screen has to read the whole history.

Games can be added in any order with the same result, which is what lets an import merge.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from math import sqrt
from typing import Any, TypedDict

from dicecup.core.moves import FACES
from dicecup.core.record import FIVE_DICE
from dicecup.progress.game_tally import GameTally
from dicecup.progress.played import Played
from dicecup.progress.streaks import Streaks
from dicecup.progress.xp import xp_for
from dicecup.rivals import rivals_in

_GOALS_OVER_TIME = {"regular": 25, "week-streak": 7}


class Duel(TypedDict):
    """What the tally keeps of a rival's game."""

    name: str
    finished_at: int
    margin: int
    """The player's total less the rival's."""


def earned_by(played: Played) -> set[str]:
    return played.kind.achievements(*played) if played.counts.achievements else set()


@dataclass
class Tally:
    """Games are named by their `Played.key`."""

    games: int = 0
    by_game: dict[str, GameTally] = field(default_factory=dict)
    faces: list[int] = field(default_factory=lambda: [0] * len(FACES))
    feats: list[str] = field(default_factory=list)
    nearest: dict[str, int] = field(default_factory=dict)
    """Achievement → the furthest that one game has got towards it."""
    duels: dict[str, list[Duel]] = field(default_factory=dict)
    """Game → how it went against each friend who played its dice."""

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Tally:
        by_game = data["by_game"] if "by_game" in data else {FIVE_DICE: _five_dice_in(data)}
        known = {name: value for name, value in data.items() if name in cls.__dataclass_fields__}
        return replace(cls(**known), by_game={name: GameTally.from_dict(each) for name, each in by_game.items()})

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"by_game": {name: vars(each) for name, each in self.by_game.items()}}

    def of(self, game: str) -> GameTally:
        return self.by_game.get(game) or GameTally()

    def add(self, played: Played) -> None:
        counts, earned = played.counts, earned_by(played)
        self.games += 1
        self.by_game.setdefault(played.kind.name, GameTally()).add(played, bonus="bonus" in earned)
        self.note_duels(played)
        self.feats = sorted({*self.feats, *earned})
        if counts.achievements:
            for name, reached in played.kind.measures(*played).items():
                self.nearest[name] = max(reached, self.nearest.get(name, 0))
        if counts.faces:
            self._count_faces(played)

    def note_duels(self, played: Played) -> None:
        """A friend's answer can come long after the game was counted. A computer's play is nobody's win."""
        rivals = [rival for rival in rivals_in(played.record) if not rival.game.stand_in]
        if rivals and played.people:
            self.duels[played.key] = [
                {"name": rival.game.name, "finished_at": rival.game.finished_at, "margin": played.score - rival.total}
                for rival in rivals
            ]

    def _count_faces(self, played: Played) -> None:
        # The moves are known to be sound, and parsing them again would be most of the time that an import blocks taps.
        rolls = "".join(move for move in played.record.moves if "roll" in move.lower())
        self.faces = [before + rolls.count(str(face)) for face, before in zip(FACES, self.faces, strict=True)]

    @property
    def xp(self) -> int:
        return sum(xp_for(each.points) for each in self.by_game.values())

    @property
    def achievements(self) -> set[str]:
        reached = self.towards_achievements
        return {*self.feats, *(name for name, goal in _GOALS_OVER_TIME.items() if reached[name] >= goal)}

    @property
    def towards_achievements(self) -> dict[str, int]:
        five_dice = self.of(FIVE_DICE)
        return self.nearest | {"regular": five_dice.ranked, "week-streak": Streaks(five_dice.dailies).longest()}

    @property
    def fair_range(self) -> tuple[int, int]:
        """Three standard deviations either way: all six faces of fair dice fall inside about 98 % of the time."""
        thrown = sum(self.faces)
        spread = 3 * sqrt(thrown * 5 / 36)
        return max(0, round(thrown / 6 - spread)), round(thrown / 6 + spread)


def _five_dice_in(old: dict[str, Any]) -> dict[str, Any]:
    """Releases before 1.2.0 kept only Five Dice's totals. A portal's copy of them cannot be counted again."""
    dailies = {day: [began, total, began, f"{began:013}-", False] for day, (began, total) in old["dailies"].items()}
    return {name: old[name] for name in ("ranked", "ranked_points", "weeks")} | {
        "ranked_bonuses": old["bonuses"],
        "bests": {"": [old["best"], old["best_game"]]} if old["ranked"] else {},
        "dailies": dailies,
    }

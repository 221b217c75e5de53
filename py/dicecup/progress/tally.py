"""Running totals over every finished game, so that no screen has to read the whole history.

Games can be added in any order with the same result, which is what lets an import merge.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from math import sqrt

from dicecup.core.moves import FACES
from dicecup.progress.played import Played
from dicecup.progress.rivals import Duel, duels_in
from dicecup.progress.streaks import Streaks
from dicecup.progress.weeks import week_of
from dicecup.progress.xp import earns_xp, is_counted_daily, is_ranked, xp_for

RECENT_GAMES = 50
_WEEKS_KEPT = 8
_GAMES_A_WEEK = 5


def _counts_for_achievements(played: Played) -> bool:
    """Whether the game can earn achievements. Practice and real dice cannot."""
    return earns_xp(played.record.game, played.details) if played.kind.ranked else played.details.mode == "standard"


def earned_by(played: Played) -> set[str]:
    return played.kind.achievements(*played) if _counts_for_achievements(played) else set()


@dataclass
class Tally:
    """Every field is plain JSON. Games are named by their `Played.key`."""

    games: int = 0
    ranked: int = 0
    ranked_points: int = 0
    ranked_xp: int = 0
    bonuses: int = 0
    best: int = 0
    best_game: str = ""
    faces: list[int] = field(default_factory=lambda: [0] * len(FACES))
    feats: list[str] = field(default_factory=list)
    nearest: dict[str, int] = field(default_factory=dict)
    """Achievement → the furthest that one game has got towards it."""
    dailies: dict[str, list[int]] = field(default_factory=dict)
    """Date → [when its first attempt began, that attempt's total]."""
    weeks: dict[str, list[list[int]]] = field(default_factory=dict)
    """Monday → [total, when it finished] for that week's best ranked games."""
    recent: list[str] = field(default_factory=list)
    """The last unaided games, oldest first, for the coach to review."""
    duels: dict[str, list[Duel]] = field(default_factory=dict)
    """Game → how it went against each friend who played its dice."""

    def add(self, played: Played) -> None:
        details, earned = played.details, earned_by(played)
        self.games += 1
        self.note_duels(played)
        self.feats = sorted({*self.feats, *earned})
        if _counts_for_achievements(played):
            for name, reached in played.kind.measures(*played).items():
                self.nearest[name] = max(reached, self.nearest.get(name, 0))
        if details.mode == "standard":  # the other modes repeat dice, or use real ones
            self._count_faces(played)
        if is_ranked(played.record.game, details):
            self._add_ranked(played)
            if "bonus" in earned:
                self.bonuses += 1
        if details.day and is_counted_daily(details):
            attempt = [details.started_at, played.score]
            self.dailies[details.day] = min(attempt, self.dailies.get(details.day, attempt))
        if played.kind.ranked and not details.hinted and details.mode != "retry":
            self.recent = sorted({*self.recent, played.key})[-RECENT_GAMES:]

    def note_duels(self, played: Played) -> None:
        """A friend's answer can come long after the game was counted."""
        if duels := duels_in(played):
            self.duels[played.key] = duels

    def _count_faces(self, played: Played) -> None:
        # The moves are known to be sound, and parsing them again would be most of the time that an import blocks taps.
        rolls = "".join(move for move in played.record.moves if "roll" in move.lower())
        self.faces = [before + rolls.count(str(face)) for face, before in zip(FACES, self.faces, strict=True)]

    def _add_ranked(self, played: Played) -> None:
        score = played.score
        self.ranked += 1
        self.ranked_points += score
        self.ranked_xp += xp_for(score)
        if score > self.best or (score == self.best and played.key < self.best_game):
            self.best, self.best_game = score, played.key
        week = week_of(played.finished_at)
        games = [*self.weeks.get(week, []), [score, played.finished_at]]
        self.weeks[week] = sorted(games, key=lambda game: (-game[0], game[1]))[:_GAMES_A_WEEK]
        self.weeks = dict(sorted(self.weeks.items())[-_WEEKS_KEPT:])

    @property
    def xp(self) -> int:
        return self.ranked_xp + sum(xp_for(total) for _, total in self.dailies.values())

    @property
    def achievements(self) -> set[str]:
        over_time = {"regular": self.ranked >= 25, "week-streak": self.longest_streak >= 7}
        return {*self.feats, *(name for name, earned in over_time.items() if earned)}

    @property
    def towards_achievements(self) -> dict[str, int]:
        return self.nearest | {"regular": self.ranked, "week-streak": self.longest_streak}

    @property
    def longest_streak(self) -> int:
        return Streaks(self.dailies).longest()

    @property
    def fair_range(self) -> tuple[int, int]:
        """Three standard deviations either way: all six faces of fair dice fall inside about 98 % of the time."""
        thrown = sum(self.faces)
        spread = 3 * sqrt(thrown * 5 / 36)
        return max(0, round(thrown / 6 - spread)), round(thrown / 6 + spread)

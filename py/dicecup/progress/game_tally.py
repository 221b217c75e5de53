"""One game's running totals: bests, statistics, daily challenges and the record against computers."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from dicecup.core.details import Details
from dicecup.progress.played import Played, id_in
from dicecup.progress.weeks import week_of

RECENT_GAMES = 50
_GAMES_A_WEEK = 5


class Best(NamedTuple):
    score: int = 0
    game: str = ""
    """Its `Played.key`. Empty while no game has counted."""


class Attempt(NamedTuple):
    """The attempt that counts for one daily challenge."""

    started_at: int
    total: int
    finished_at: int
    game: str
    bonus: bool
    finished_on: str = ""


class WeeksGame(NamedTuple):
    total: int
    finished_at: int
    finished_on: str = ""


@dataclass
class GameTally:
    """Daily challenges are kept apart until asked for, since another device's earlier attempt may replace one."""

    ranked: int = 0
    ranked_points: int = 0
    ranked_bonuses: int = 0
    bests: dict[str, Best] = field(default_factory=dict)
    """By `GameKind.variant`."""
    against: dict[str, list[int]] = field(default_factory=dict)
    """A computer's character → games won, lost and tied against it."""
    dailies: dict[str, Attempt] = field(default_factory=dict)
    weeks: dict[str, list[WeeksGame]] = field(default_factory=dict)
    """Monday → that week's best games."""
    recent: list[str] = field(default_factory=list)
    """The last unaided games, oldest first, for the coach to review."""

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> GameTally:
        bests = {variant: Best(*best) for variant, best in data["bests"].items()}
        dailies = {day: Attempt(*attempt) for day, attempt in data["dailies"].items()}
        weeks = {monday: [WeeksGame(*game) for game in games] for monday, games in data["weeks"].items()}
        return replace(cls(**data), bests=bests, dailies=dailies, weeks=weeks)

    def add(self, played: Played, *, bonus: bool) -> None:
        counts, details = played.counts, played.details
        if counts.habits:
            self.recent = sorted({*self.recent, played.key})[-RECENT_GAMES:]
        if counts.streak and details.day:
            attempt = Attempt(
                details.started_at, played.score, played.finished_at, played.key, bonus, details.finished_on or ""
            )
            self.dailies[details.day] = min(attempt, self.dailies.get(details.day, attempt))
        elif counts.best:
            self._add_best(played)
            self._add_against_computers(played)
            if counts.xp:
                self._add_ranked(played, bonus=bonus)

    def _add_best(self, played: Played) -> None:
        variant, best = played.kind.variant(played.state), Best(_best_total(played), played.key)
        self.bests[variant] = min(best, self.bests.get(variant, best), key=_highest_then_earliest)

    def _add_against_computers(self, played: Played) -> None:
        winners, totals, own = played.state.winners, played.state.totals, _best_total(played)
        for seat, character in enumerate(played.details.bots):
            if character:
                ours, theirs = (not played.people.isdisjoint(winners), own), (seat in winners, totals[seat])
                won, lost, tied = self.against.get(character, (0, 0, 0))
                self.against[character] = [won + (ours > theirs), lost + (ours < theirs), tied + (ours == theirs)]

    def _add_ranked(self, played: Played, *, bonus: bool) -> None:
        self.ranked += 1
        self.ranked_points += played.score
        self.ranked_bonuses += bonus
        week = week_of(played.finished_at)
        self.weeks[week] = _best_few(
            [*self.weeks.get(week, []), WeeksGame(played.score, played.finished_at, played.details.finished_on or "")]
        )

    # Ranked games and daily challenges together.

    @property
    def counted(self) -> int:
        return self.ranked + len(self.dailies)

    @property
    def points(self) -> int:
        return self.ranked_points + sum(attempt.total for attempt in self.dailies.values())

    @property
    def bonuses(self) -> int:
        return self.ranked_bonuses + sum(attempt.bonus for attempt in self.dailies.values())

    def has_earlier_attempt(self, details: Details) -> bool:
        """Whether another attempt counts for this game's date, as after play on two devices."""
        attempt = self.dailies.get(details.day or "")
        if attempt is None or details.mode != "daily":
            return False
        return attempt.started_at <= details.started_at and id_in(attempt.game) not in (details.id, "")

    def best(self, variant: str = "") -> Best:
        bests = [Best(attempt.total, attempt.game) for attempt in self.dailies.values()]
        if variant in self.bests:
            bests.append(self.bests[variant])
        return min(bests, key=_highest_then_earliest, default=Best())

    def best_of_week(self, monday: str) -> list[WeeksGame]:
        dailies = [
            WeeksGame(each.total, each.finished_at, each.finished_on)
            for each in self.dailies.values()
            if week_of(each.finished_at) == monday
        ]
        return _best_few([*self.weeks.get(monday, []), *dailies])


def _best_total(played: Played) -> int:
    return max(played.state.totals[seat] for seat in played.people)


def _highest_then_earliest(best: Best) -> tuple[int, str]:
    return -best.score, best.game


def _best_few(games: list[WeeksGame]) -> list[WeeksGame]:
    return sorted(games, key=lambda game: (-game.total, game.finished_at))[:_GAMES_A_WEEK]

"""A recorded game of any kind, parted into luck and choices. `dicecup review --json` prints these fields."""

from __future__ import annotations

from dataclasses import dataclass

from dicecup.cards import review as on_card
from dicecup.cards.coach import move_for
from dicecup.cards.habits import habit_of
from dicecup.cards.installed import installed_coach
from dicecup.cards.scorecard import Scorecard
from dicecup.core.errors import BadRecord
from dicecup.core.record import Record
from dicecup.drop_dead.odds import luck
from dicecup.drop_dead.review import Decision, decisions
from dicecup.drop_dead.rules import DropDead
from dicecup.play import opening
from dicecup.yatzy.review import review_seat
from dicecup.yatzy.rules import Yatzy


@dataclass(frozen=True, slots=True)
class CardDecision:
    move: int
    played: str
    best: str
    lost: float
    grade: str
    habit: str | None


@dataclass(frozen=True, slots=True)
class CardReview:
    """par + luck − lost = total"""

    par: float
    luck: float
    lost: float
    total: float
    accuracy: int | None
    """None if turns were played, but none could be judged."""
    entered_turns: int
    decisions: tuple[CardDecision, ...]


@dataclass(frozen=True, slots=True)
class YatzyReview:
    seats: tuple[CardReview, ...]


@dataclass(frozen=True, slots=True)
class DropDeadDecision:
    move: int
    seat: int
    played: str
    best: str
    lost: float
    grade: str


@dataclass(frozen=True, slots=True)
class DropDeadReview:
    luck: tuple[float, ...]
    decisions: tuple[DropDeadDecision, ...]


def review(record: Record) -> CardReview | YatzyReview | DropDeadReview:
    """How much of a game, finished or not, was luck, and what each decision lost."""
    if not isinstance(record, Record):
        raise TypeError(f"review takes a record such as game.record, not {type(record).__name__}")
    start = opening(record)
    if isinstance(start, DropDead):
        judged = tuple(map(roll_or_bank_summary, decisions(start, record.moves)))
        return DropDeadReview(tuple(luck(start, record.moves)), judged)
    seats = tuple(map(summary, card_reviews(record)))
    return YatzyReview(seats) if isinstance(start, Yatzy) else seats[0]


def card_reviews(record: Record) -> list[on_card.Review]:
    """The coach's whole review of each seat."""
    start, real_dice = opening(record), record.extra.get("mode") == "real"
    if not isinstance(start, Scorecard | Yatzy):
        raise BadRecord(f"Dicecup has no odds for {record.game}, and can only replay it")
    coach = installed_coach(start.card)
    if isinstance(start, Scorecard):
        return [on_card.review(coach, record.moves, real_dice=real_dice)]
    return [review_seat(coach, start, record.moves, seat, real_dice=real_dice) for seat in range(len(start.cards))]


def roll_or_bank_summary(made: Decision) -> DropDeadDecision:
    return DropDeadDecision(made.move, made.seat, made.played, made.advice.move, made.lost, made.grade)


def summary(game: on_card.Review) -> CardReview:
    total = round(game.total) if game.total.is_integer() else game.total
    accuracy = None if game.entered_turns and not game.decisions else game.accuracy
    judged = tuple(map(_decision, game.decisions))
    return CardReview(game.par, game.luck, game.lost, total, accuracy, game.entered_turns, judged)


def _decision(decision: on_card.Decision) -> CardDecision:
    best = decision.made if decision.best == decision.played else move_for(decision.state, decision.best)
    habit = None if decision.grade == "best" else habit_of(decision.state, decision.played, decision.best).value
    return CardDecision(decision.move, str(decision.made), str(best), decision.lost, decision.grade, habit)

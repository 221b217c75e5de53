"""One player's card in play, with the turn that they are taking."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import combinations, combinations_with_replacement
from typing import Literal, NamedTuple

from dicecup.cards.card import BONUS_AT, EXTRA, SIMPLE, UPPER_BOXES, Card, box_name
from dicecup.core.errors import IllegalMove, MalformedMove, quoted
from dicecup.core.moves import DICE, FACES, POSITIONS, ROLL, Bank, Entry, Faces, Hold, Move, Roll, Score
from dicecup.core.rules import Throw

THROWS = 3
_HOLDS = tuple(str(Hold(held)) for size in range(DICE + 1) for held in combinations(POSITIONS, size))


class Joker(NamedTuple):
    """Five alike once that box is filled, on a card with jokers. `Scorecard.previews` has the boxes it may go into."""

    goes_to: Literal["own_box", "lower_box", "zero"]
    """The upper box of its face; or, that being filled, any lower box; or, those too, another upper box for 0."""
    own_box: str
    extra: int
    """What it earns beside its box's points."""


@dataclass(frozen=True, slots=True)
class Scorecard:
    """Played alone on the simple card, this is a game of Five Dice. In Yatzy each seat has one."""

    scores: tuple[int | None, ...] = (None,) * SIMPLE.turns
    """In the order of the card's boxes."""
    dice: Faces = ()
    """Empty before a turn's first throw."""
    held: tuple[int, ...] = ()
    """Positions, from 1."""
    throws: int = 0
    """Made so far in this turn."""
    card: Card = SIMPLE
    extra: int = 0
    """The points that jokers have earned beside their boxes."""
    to_beat: int | None = None
    """The best rival's total, if this turn is the last of the game."""

    @classmethod
    def empty(cls, card: Card) -> Scorecard:
        return cls((None,) * card.turns, card=card)

    @property
    def boxes(self) -> dict[str, int]:
        """The filled boxes and their points."""
        return {box: score for box, score in zip(self.card.boxes, self.scores, strict=True) if score is not None}

    @property
    def open_boxes(self) -> tuple[str, ...]:
        return tuple(box for box, score in zip(self.card.boxes, self.scores, strict=True) if score is None)

    @property
    def turns_played(self) -> int:
        return len(self.scores) - self.scores.count(None)

    @property
    def upper(self) -> int:
        return sum(filter(None, self.scores[: len(UPPER_BOXES)]))

    @property
    def bonus(self) -> int:
        return self.card.upper_bonus if self.upper >= BONUS_AT else 0

    @property
    def total(self) -> int:
        return sum(filter(None, self.scores)) + self.bonus + self.extra

    @property
    def finished(self) -> bool:
        return None not in self.scores

    @property
    def to_move(self) -> int | None:
        return None if self.finished else 0

    @property
    def totals(self) -> tuple[int, ...]:
        return (self.total,)

    @property
    def winners(self) -> tuple[int, ...]:
        return (0,) if self.finished else ()

    @property
    def can_hold(self) -> bool:
        return 0 < self.throws < THROWS

    @property
    def can_roll(self) -> bool:
        return not self.finished and self.throws < THROWS and len(self.held) < DICE

    @property
    def previews(self) -> dict[str, int]:
        """The boxes that the dice may go into, and their points there. Empty before a turn's first throw."""
        return self.card.choices(self.dice, self.open_boxes) if self.dice else {}

    @property
    def earns_extras(self) -> bool:
        """Whether another five alike would earn the extra points."""
        return self.card.has_jokers and bool(self.scores[self.card.boxes.index("five_alike")])

    @property
    def joker(self) -> Joker | None:
        if not self.card.is_joker(self.dice, self.open_boxes):
            return None
        own_box, extra = UPPER_BOXES[self.dice[0] - 1], EXTRA if self.earns_extras else 0
        if own_box in self.previews:
            return Joker("own_box", own_box, extra)
        return Joker("lower_box" if any(self.previews.values()) else "zero", own_box, extra)

    @property
    def legal_moves(self) -> tuple[str, ...]:
        rolls = (ROLL,) if self.can_roll else ()
        scores = tuple(str(Score(box)) for box in self.previews)
        return rolls + scores + (_HOLDS if self.can_hold else ())

    def entries(self, box: str) -> list[Entry]:
        """For a scorepad: all that real dice could now put in that box, lowest first, and then those with an extra."""
        open_boxes, found = self.open_boxes, set()
        for dice in combinations_with_replacement(FACES, DICE):
            points = self.card.choices(dice, open_boxes).get(box)
            if points is not None:
                found.add((self.earns_extras and len(set(dice)) == 1, points))
        return [Entry(box, points, extra) for extra, points in sorted(found)]

    def next_throw(self) -> Throw:
        self._refuse_if_finished()
        if self.throws == THROWS:
            raise IllegalMove("a turn has only three throws", code="no_throws_left")
        if len(self.held) == DICE:
            raise IllegalMove("all five dice are held, so there is nothing to throw", code="all_held")
        return Throw(self.turns_played, self.throws, tuple(p for p in POSITIONS if p not in self.held))

    def after(self, move: Move) -> Scorecard:
        self._refuse_if_finished()
        if isinstance(move, Roll):
            return self._roll(move)
        if isinstance(move, Hold):
            return self._hold(move)
        if isinstance(move, Score):
            return self._score(move.box)
        if isinstance(move, Entry):
            return self._enter(move)
        if isinstance(move, Bank):
            raise IllegalMove("Five Dice has no banking", code="no_banking")
        raise IllegalMove("that move belongs to Drop Dead", code="other_games_move")

    def _refuse_if_finished(self) -> None:
        if self.finished:
            raise IllegalMove("the game is over", code="game_over")

    def _roll(self, move: Roll) -> Scorecard:
        move.expect(len(self.next_throw().positions))
        thrown = iter(move.faces)
        dice = tuple(self.dice[p - 1] if p in self.held else next(thrown) for p in POSITIONS)
        return replace(self, dice=dice, throws=self.throws + 1)

    def _hold(self, move: Hold) -> Scorecard:
        if not self.dice:
            raise IllegalMove("dice cannot be held before the turn's first throw", code="throw_first")
        if not self.can_hold:
            raise IllegalMove("dice cannot be held after the third throw", code="no_throws_left")
        return replace(self, held=move.positions)

    def _score(self, box: str) -> Scorecard:
        self._refuse_if_unknown(box)
        if not self.dice:
            raise IllegalMove("a box cannot be scored before the turn's first throw", code="throw_first")
        self._refuse_if_used(box)
        previews, joker = self.previews, self.joker
        if box not in previews:
            allowed = " or ".join(map(box_name, previews))
            raise IllegalMove(f"this five alike is a joker, and must go into {allowed}", code="joker_elsewhere")
        return self._written(box, previews[box], joker.extra if joker else 0)

    def _enter(self, entry: Entry) -> Scorecard:
        """Without the dice, only what the box can hold is checked, so an earlier entry can be corrected freely."""
        box, points, values = entry.box, entry.points, self._values_of_open(entry.box)
        if points not in values:
            cause = f"the box {box_name(box)} cannot hold {points}; it takes {', '.join(map(str, values))}"
            raise IllegalMove(cause, code="impossible_points", points=points)
        if entry.extra and not self.earns_extras:
            raise IllegalMove("an extra needs the classic card, with 50 in Five alike", code="no_extra")
        if entry.extra and all(points != self.card.joker_points(box, face) for face in FACES):
            cause = f"five alike cannot score {points} in {box_name(box)}"
            raise IllegalMove(cause, code="impossible_points", points=points)
        return self._written(box, points, EXTRA if entry.extra else 0)

    def _values_of_open(self, box: str) -> tuple[int, ...]:
        self._refuse_if_unknown(box)
        self._refuse_if_used(box)
        return self.card.values(box)

    def _refuse_if_unknown(self, box: str) -> None:
        if box not in self.card.boxes:
            cause = f"there is no box {quoted(box)}; the boxes are {', '.join(self.card.boxes)}"
            raise MalformedMove(cause, code="unknown_box")

    def _refuse_if_used(self, box: str) -> None:
        if box not in self.open_boxes:
            raise IllegalMove(f"the box {box_name(box)} is already used", code="box_used")

    def _written(self, box: str, points: int, extra: int) -> Scorecard:
        index = self.card.boxes.index(box)
        scores = (*self.scores[:index], points, *self.scores[index + 1 :])
        return Scorecard(scores, card=self.card, extra=self.extra + extra)

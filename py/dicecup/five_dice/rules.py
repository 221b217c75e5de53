"""A game of Five Dice, move by move."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

from dicecup.core.errors import BadOptions, IllegalMove, MalformedMove, quoted
from dicecup.core.moves import DICE, POSITIONS, ROLL, Bank, Faces, Hold, Move, Roll, Score
from dicecup.core.rules import Throw
from dicecup.five_dice.scoring import BONUS, BONUS_AT, BOX_NAMES, BOXES, UPPER_BOXES, points

THROWS = 3
TURNS = len(BOXES)
_HOLDS = tuple(str(Hold(held)) for size in range(DICE + 1) for held in combinations(POSITIONS, size))


@dataclass(frozen=True, slots=True)
class FiveDice:
    card: tuple[int | None, ...] = (None,) * TURNS
    dice: Faces = ()
    """Empty before a turn's first throw."""
    held: tuple[int, ...] = ()
    """Positions, from 1."""
    throws: int = 0
    """Made so far in this turn."""

    @classmethod
    def start(cls, options: Mapping[str, object]) -> FiveDice:
        """An empty card. Five Dice has no options, so any that is set is refused."""
        for name, value in options.items():
            if value is not None and value is not False and value != "off":
                raise BadOptions(f"Five Dice has no option {quoted(name)}", code="unknown_option", option=quoted(name))
        return cls()

    @property
    def boxes(self) -> dict[str, int]:
        """The filled boxes and their points."""
        return {box: score for box, score in zip(BOXES, self.card, strict=True) if score is not None}

    @property
    def open_boxes(self) -> tuple[str, ...]:
        return tuple(box for box, score in zip(BOXES, self.card, strict=True) if score is None)

    @property
    def turns_played(self) -> int:
        return TURNS - self.card.count(None)

    @property
    def upper(self) -> int:
        return sum(filter(None, self.card[: len(UPPER_BOXES)]))

    @property
    def bonus(self) -> int:
        return BONUS if self.upper >= BONUS_AT else 0

    @property
    def total(self) -> int:
        return sum(filter(None, self.card)) + self.bonus

    @property
    def finished(self) -> bool:
        return None not in self.card

    @property
    def can_hold(self) -> bool:
        return 0 < self.throws < THROWS

    @property
    def can_roll(self) -> bool:
        return not self.finished and self.throws < THROWS and len(self.held) < DICE

    @property
    def previews(self) -> dict[str, int]:
        """What each open box would score now. Empty before a turn's first throw."""
        return {box: points(box, self.dice) for box in self.open_boxes} if self.dice else {}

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
    def legal_moves(self) -> tuple[str, ...]:
        rolls = (ROLL,) if self.can_roll else ()
        scores = tuple(str(Score(box)) for box in self.previews)
        return rolls + scores + (_HOLDS if self.can_hold else ())

    def next_throw(self) -> Throw:
        self._refuse_if_finished()
        if self.throws == THROWS:
            raise IllegalMove("a turn has only three throws", code="no_throws_left")
        if len(self.held) == DICE:
            raise IllegalMove("all five dice are held, so there is nothing to throw", code="all_held")
        return Throw(self.turns_played, self.throws, tuple(p for p in POSITIONS if p not in self.held))

    def after(self, move: Move) -> FiveDice:
        self._refuse_if_finished()
        if isinstance(move, Roll):
            return self._roll(move)
        if isinstance(move, Hold):
            return self._hold(move)
        if isinstance(move, Score):
            return self._score(move.box)
        if isinstance(move, Bank):
            raise IllegalMove("Five Dice has no banking", code="no_banking")
        raise IllegalMove("Five Dice needs the faces of every throw", code="faces_needed")

    def _refuse_if_finished(self) -> None:
        if self.finished:
            raise IllegalMove("the game is over", code="game_over")

    def _roll(self, move: Roll) -> FiveDice:
        move.expect(len(self.next_throw().positions))
        thrown = iter(move.faces)
        dice = tuple(self.dice[p - 1] if p in self.held else next(thrown) for p in POSITIONS)
        return FiveDice(self.card, dice, self.held, self.throws + 1)

    def _hold(self, move: Hold) -> FiveDice:
        if not self.dice:
            raise IllegalMove("dice cannot be held before the turn's first throw", code="throw_first")
        if not self.can_hold:
            raise IllegalMove("dice cannot be held after the third throw", code="no_throws_left")
        return FiveDice(self.card, self.dice, move.positions, self.throws)

    def _score(self, box: str) -> FiveDice:
        if box not in BOX_NAMES:
            raise MalformedMove(f"there is no box {quoted(box)}; the boxes are {', '.join(BOXES)}", code="unknown_box")
        if not self.dice:
            raise IllegalMove("a box cannot be scored before the turn's first throw", code="throw_first")
        index = BOXES.index(box)
        if self.card[index] is not None:
            raise IllegalMove(f"the box {BOX_NAMES[box]} is already used", code="box_used")
        return FiveDice((*self.card[:index], points(box, self.dice), *self.card[index + 1 :]))

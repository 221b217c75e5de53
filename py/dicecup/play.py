"""Playing and replaying a game."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, Generic

from dicecup.core.chance import Dice, SeededDice, new_seed
from dicecup.core.errors import BadOptions, IllegalMove
from dicecup.core.moves import ROLL, Faces, Roll, digits
from dicecup.core.record import DROP_DEAD, FIVE_DICE, MOST_MOVES, YATZY, Record
from dicecup.core.replay import State, final, step
from dicecup.drop_dead.rules import DropDead
from dicecup.five_dice.rules import FiveDice
from dicecup.games import kind_named
from dicecup.yatzy.rules import Yatzy


def opening(record: Record) -> FiveDice | DropDead | Yatzy:
    """The position before the record's first move."""
    start: FiveDice | DropDead | Yatzy = kind_named(record.game).start(record)
    return start


def replay(record: Record) -> FiveDice | DropDead | Yatzy:
    """The position after the record's last move."""
    return final(opening(record), record.moves)


def _names(players: Sequence[str]) -> tuple[str, ...]:
    if not isinstance(players, str) and isinstance(players, Iterable):
        names = tuple(players)
        if all(isinstance(name, str) for name in names):
            return names
    raise BadOptions("players is a list of names", code="bad_key", key="players")


class Game(Generic[State]):
    """A game in play. A refused move raises a DicecupError and changes nothing."""

    def __init__(self, record: Record, start: State, seed: str | None = None) -> None:
        """Use `five_dice`, `drop_dead`, `yatzy` or `resume` to make one."""
        self._record = record
        self._moves = list(record.moves)
        self._dice: Dice = SeededDice(new_seed() if seed is None else seed)
        self.state = final(start, record.moves)

    @staticmethod
    def five_dice(*, seed: str | None = None) -> Game[FiveDice]:
        """Without a seed, the dice come from the system's entropy."""
        return Game(Record(FIVE_DICE), FiveDice(), seed)

    @staticmethod
    def drop_dead(players: Sequence[str], *, seed: str | None = None, **options: object) -> Game[DropDead]:
        names = _names(players)
        return Game(Record(DROP_DEAD, (), names, options), DropDead.start(names, options), seed)

    @staticmethod
    def yatzy(players: Sequence[str], *, seed: str | None = None, **options: object) -> Game[Yatzy]:
        """Its one option is `card`: "classic" unless set, "nordic" or "simple"."""
        names = _names(players)
        return Game(Record(YATZY, (), names, options), Yatzy.start(names, options), seed)

    @staticmethod
    def resume(record: Record, *, seed: str | None = None) -> Game[Any]:
        return Game(record, opening(record), seed)

    @property
    def record(self) -> Record:
        return replace(self._record, moves=tuple(self._moves))

    def play(self, move: str) -> None:
        """Make a move as a record spells it, such as "roll 33516". A bare "roll" throws the game's own dice."""
        if isinstance(move, str) and move.strip().lower() == ROLL:
            self.roll()
            return
        if len(self._moves) >= MOST_MOVES:
            cause = f"a record holds at most {MOST_MOVES:,} moves"
            raise IllegalMove(cause, len(self._moves) + 1, code="too_many_moves", most=MOST_MOVES)
        parsed, self.state = step(self.state, move, len(self._moves) + 1)
        self._moves.append(str(parsed))

    def roll(self) -> Faces:
        """Throw every die that is neither held nor dead, and return the new faces."""
        try:
            faces = self._dice.faces(self.state.next_throw())
        except IllegalMove as error:
            raise error.at_move(len(self._moves) + 1, "roll") from None
        self.play(str(Roll(faces)))
        return faces

    def hold(self, *positions: int) -> None:
        """Hold exactly these positions (1 to 5), and release the others."""
        self.play(f"hold {digits(positions)}")

    def score(self, box: str) -> None:
        self.play(f"score {box}")

    def bank(self) -> None:
        self.play("bank")

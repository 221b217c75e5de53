"""A game on the table: its record so far, and the passing state of the screen that shows it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Generic

from dicecup.core.chance import new_seed
from dicecup.core.details import Details, Mode
from dicecup.core.errors import BadRecord
from dicecup.core.moves import Move, Roll
from dicecup.core.record import DROP_DEAD, FIVE_DICE, Record
from dicecup.core.replay import State, steps
from dicecup.play import opening
from dicecup.progress.played import checked_details

# Each slot keeps one game, so that a challenge or a friend's link never costs the game in progress.
SLOTS = (FIVE_DICE, DROP_DEAD, "daily", "shared", "retry")


class Session(Generic[State]):
    def __init__(self, record: Record, details: Details, start: State) -> None:
        self.details = details
        self._record = record
        self._start = start
        self.steps = list(steps(start, record.moves))
        """Each move, between the positions before and after it."""
        self._moves = [str(move) for _, move, _ in self.steps]

        self.waiting = False
        """A beat in which the table takes no moves: a hand-over, a fresh result, a throw on its way."""
        self.hint_shown = False
        self.entry: list[int] | None = None
        """Real dice: the faces typed so far for the next throw."""
        self.auto = False
        self.mashed_at = 0
        self.chances: list[float] = []
        self.chances_at = -1
        """Drop Dead: the revision that the chances of winning were last asked for."""
        self.unlocked: list[str] = []
        """What finishing this game achieved, in words."""

    @property
    def state(self) -> State:
        return self.steps[-1][2] if self.steps else self._start

    @property
    def last_move(self) -> Move | None:
        return self.steps[-1][1] if self.steps else None

    @property
    def game(self) -> str:
        return self._record.game

    @property
    def slot(self) -> str:
        mode = self.details.mode
        return mode if self.game == FIVE_DICE and mode in SLOTS else self.game

    @property
    def real_dice(self) -> bool:
        return self.details.mode == "real"

    @property
    def in_progress(self) -> bool:
        return bool(self.steps) and not self.state.finished

    @property
    def record(self) -> Record:
        others = {key: value for key, value in self._record.extra.items() if key not in Details.__dataclass_fields__}
        return replace(self._record, moves=tuple(self._moves), extra=others | self.details.to_dict())

    def amend(self, **changes: Any) -> None:
        self.details = replace(self.details, **changes)

    def next_roll(self) -> Roll:
        dice = self.details.dice
        assert dice is not None, "real dice are typed in"
        return Roll(dice.faces(self.state.next_throw()))

    def play(self, move: Move) -> None:
        self.steps.append((self.state, move, self.state.after(move)))
        self._moves.append(str(move))

    def take_back(self) -> Move:
        self._moves.pop()
        return self.steps.pop()[1]


def new_session(record: Record, mode: Mode, now: int, **details: Any) -> Session[Any]:
    if mode != "real" and "deal" not in details:
        details.setdefault("seed", new_seed())
    return Session(record, Details(new_seed(), mode, now, **details), opening(record))


def resume(record: Record) -> Session[Any]:
    details = checked_details(record)
    if details.mode != "real" and details.dice is None:
        raise BadRecord('it has no "seed"')
    session = Session(record, details, opening(record))
    if session.state.finished != (details.finished_at is not None):
        raise BadRecord('"finished_at" does not agree with the moves')
    return session

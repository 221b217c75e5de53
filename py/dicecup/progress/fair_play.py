"""Whether a Five Dice record's faces are the ones its seeds give. The page and the server both check it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dicecup.core.chance import SeededDice, commitment, mixed_seed
from dicecup.core.details import Details
from dicecup.core.errors import BadRecord
from dicecup.core.moves import Entry, Faces, Roll, Score
from dicecup.core.replay import steps
from dicecup.core.rules import Throw
from dicecup.five_dice.rules import FiveDice


class BetweenThrows(NamedTuple):
    """All that a player decides between two throws. Holds that changed no throw leave no trace."""

    score: str | None = None
    hold: tuple[int, ...] = ()


class Thrown(NamedTuple):
    """A throw in a record, with the choice that led to it. `move` is its number there."""

    move: int
    choice: BetweenThrows
    throw: Throw
    faces: Faces


def read_throws(moves: Iterable[str]) -> tuple[list[Thrown], BetweenThrows, FiveDice]:
    """A game's throws, the choice made since the last of them, and the position now."""
    thrown, box, state = [], None, FiveDice()
    for number, (before, move, after) in enumerate(steps(state, moves), 1):
        if isinstance(move, Entry):
            raise BadRecord("this score was made by no throw", number)
        if isinstance(move, Roll):
            thrown.append(Thrown(number, BetweenThrows(box, before.held), before.next_throw(), move.faces))
        box = move.box if isinstance(move, Score) else None
        state = after
    return thrown, BetweenThrows(box, state.held), state


def dealt_by_server(thrown: Sequence[Thrown], details: Details) -> list[Thrown]:
    """The throws that came before the device's own seed took over."""
    if details.commit is None:
        return []
    return [each for each in thrown if details.local_from is None or each.move < details.local_from]


def check_dice(thrown: Sequence[Thrown], details: Details) -> None:
    """Raises BadRecord unless each throw came from the seed that was in charge of it."""
    dealt = dealt_by_server(thrown, details)
    if dealt:
        if not details.server_seed or not details.nonce or commitment(details.server_seed) != details.commit:
            raise BadRecord("the server's seed is not the one that it promised")
        _check(dealt, mixed_seed(details.server_seed, details.nonce))
    if own := thrown[len(dealt) :]:
        if details.seed is None:
            raise BadRecord('it has no "seed"')
        _check(own, details.seed)


def _check(thrown: Sequence[Thrown], seed: str) -> None:
    dice = SeededDice(seed)
    for each in thrown:
        if each.faces != dice.faces(each.throw):
            raise BadRecord("these faces are not the ones that the seed gives", each.move)

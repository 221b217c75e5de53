"""The code in a Five Dice link. docs/links.md gives its layout.

It spells out every face and never the seed, which would let the friend claim the game on a leaderboard. It therefore
works for any game: verified, half offline, or thrown by hand. It holds no score: that comes from replaying the choices.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from dicecup.app.table import share_links
from dicecup.app.table.rival_names import tidied
from dicecup.cards.card import SIMPLE
from dicecup.cards.scorecard import THROWS
from dicecup.core.chance import DealtDice, Dice, SeededDice, mixed_seed
from dicecup.core.details import LAST_TIME, Details
from dicecup.core.errors import DicecupError
from dicecup.core.moves import POSITIONS, Hold, Roll, Score, digits
from dicecup.core.record import FIVE_DICE
from dicecup.core.replay import steps
from dicecup.core.rules import Throw
from dicecup.five_dice.rules import DEAL_LENGTH, TURNS, FiveDice
from dicecup.progress.played import Played
from dicecup.rivals import Rival, RivalsGame, rivals_in

_DEAL_BYTES = 64
_TIME_BYTES = 6
_TURN_BYTES = 2
_HOLD_BITS = len(POSITIONS)
_NOT_THROWN = 2**_HOLD_BITS - 1  # all five held


class Challenge(NamedTuple):
    deal: str
    sender: Rival | None = None
    """None in a link of version 1.0.0, which has only the dice."""
    answers: int = 0
    """In a link back, when the game that it answers was finished."""


def write(played: Played, name: str) -> str:
    details, rivals = played.details, rivals_in(played.record)
    answers = rivals[0].game.finished_at if details.deal and rivals else 0
    in_base_six = "".join(str(face - 1) for face in _every_face(played))
    parts = (
        int(in_base_six, 6).to_bytes(_DEAL_BYTES),
        bytes([not (details.is_unaided and played.people)]),
        played.finished_at.to_bytes(_TIME_BYTES),
        (answers if 0 <= answers < LAST_TIME else 0).to_bytes(_TIME_BYTES),
        *(turn.to_bytes(_TURN_BYTES) for turn in _turns(played.record.moves)),
        tidied(name).encode(),
    )
    return share_links.pack(b"".join(parts))


def read(code: str) -> Challenge:
    """Raises BadRecord unless the link is whole, and its choices make a legal game with its dice."""
    rest = share_links.unpack(code)

    def take(length: int, below: int) -> int:
        nonlocal rest
        part, rest = rest[:length], rest[length:]
        if len(part) < length or int.from_bytes(part) >= below:
            raise share_links.damaged_link()
        return int.from_bytes(part)

    number = take(_DEAL_BYTES, 6**DEAL_LENGTH)
    deal = digits(tuple(number // 6**place % 6 + 1 for place in reversed(range(DEAL_LENGTH))))
    if not rest:
        return Challenge(deal)
    hinted, finished_at, answers = take(1, 2), take(_TIME_BYTES, LAST_TIME), take(_TIME_BYTES, LAST_TIME)
    turns = [take(_TURN_BYTES, len(SIMPLE.boxes) << 2 * _HOLD_BITS) for _ in range(TURNS)]
    name = tidied(rest.decode(errors="ignore"))
    try:
        sender = Rival.replayed(FIVE_DICE, RivalsGame(name, finished_at, bool(hinted), _moves(turns, DealtDice(deal))))
    except DicecupError:
        raise share_links.damaged_link() from None
    return Challenge(deal, sender, answers)


def was_dealt(played: Played, deal: str) -> bool:
    """Whether every throw of the game is the one that this deal gives."""
    return all(DealtDice(deal).faces(throw) == roll.faces for throw, roll in _throws(played.record.moves))


def _turns(moves: Iterable[str]) -> list[int]:
    """Each as one number: its box, then the dice held for its second throw, then those held for its third."""
    turns, holds = [], []
    for before, move, _ in steps(FiveDice(), moves):
        if isinstance(move, Roll) and before.dice:
            holds.append(sum(1 << position - 1 for position in before.held))
        elif isinstance(move, Score):
            second, third, *_ = *holds, _NOT_THROWN, _NOT_THROWN
            turns.append((SIMPLE.boxes.index(move.box) << _HOLD_BITS | second) << _HOLD_BITS | third)
            holds = []
    return turns


def _moves(turns: list[int], dice: Dice) -> tuple[str, ...]:
    moves: list[Hold | Roll | Score] = []
    for turn, packed in enumerate(turns):
        moves.append(Roll(dice.faces(Throw(turn, 0, POSITIONS))))
        for number, hold in enumerate((packed >> _HOLD_BITS & _NOT_THROWN, packed & _NOT_THROWN), 1):
            if hold == _NOT_THROWN:
                break
            held = tuple(position for position in POSITIONS if hold >> position - 1 & 1)
            thrown = tuple(position for position in POSITIONS if position not in held)
            moves += [Hold(held), Roll(dice.faces(Throw(turn, number, thrown)))]
        moves.append(Score(SIMPLE.boxes[packed >> 2 * _HOLD_BITS]))
    return tuple(map(str, moves))


def _throws(moves: Iterable[str]) -> list[tuple[Throw, Roll]]:
    return [(before.next_throw(), move) for before, move, _ in steps(FiveDice(), moves) if isinstance(move, Roll)]


def _every_face(played: Played) -> list[int]:
    """The faces that were thrown, and for throws never made, those that the game's dice would have shown."""
    dice = _dice_of(played.details)
    throws = (Throw(turn, number, POSITIONS) for turn in range(TURNS) for number in range(THROWS))
    faces = [face for throw in throws for face in dice.faces(throw)]
    for throw, roll in _throws(played.record.moves):
        for position, face in zip(throw.positions, roll.faces, strict=True):
            faces[DealtDice.index(throw, position)] = face
    return faces


def _dice_of(details: Details) -> Dice:
    if details.server_seed and details.nonce:
        return SeededDice(mixed_seed(details.server_seed, details.nonce))
    return details.dice or SeededDice(details.id)

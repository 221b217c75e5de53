"""Links that deal a friend the same dice, with no server.

A Five Dice link spells out every face and never the seed, which would let the friend claim the game
on a leaderboard. It therefore works for any game: verified, half offline, or thrown by hand.
"""

from __future__ import annotations

import base64
from hashlib import sha256

from dicecup.app.saves import to_json
from dicecup.app.session import Session, new_session, resume
from dicecup.core.chance import DEAL_LENGTH, DealtDice, SeededDice, mixed_seed
from dicecup.core.errors import BadRecord
from dicecup.core.moves import POSITIONS, Roll, digits
from dicecup.core.reading import read_json
from dicecup.core.record import DROP_DEAD, FIVE_DICE, Record
from dicecup.core.replay import steps
from dicecup.core.rules import Rules, Throw
from dicecup.five_dice.rules import THROWS, TURNS, FiveDice
from dicecup.progress.played import Played

_DEAL_BYTES = 64
_CHECK_BYTES = 3
_LONGEST_LINK = 1000
_DAMAGED = "it is cut short or damaged"


def link_to(played: Played) -> str | None:
    """The part of the address after #. Drop Dead with real dice has none: its throws have no end to list."""
    record, details, _ = played
    if record.game == FIVE_DICE:
        number = int("".join(str(int(face) - 1) for face in _deal(played)), 6)
        return "dice=" + _pack(number.to_bytes(_DEAL_BYTES, "big"))
    if details.seed is None:
        return None
    table = [details.seed, details.bots or [None] * len(record.players), record.options]
    return "table=" + _pack(to_json(table).encode())


def session_from(link: str, now: int) -> Session[Rules]:
    """Raises a DicecupError if the link is not whole."""
    kind, _, code = link.partition("=")
    data = _unpack(code)
    if kind == "dice":
        number = int.from_bytes(data, "big")
        if len(data) != _DEAL_BYTES or number >= 6**DEAL_LENGTH:
            raise BadRecord(_DAMAGED)
        deal = digits(tuple(number // 6**place % 6 + 1 for place in reversed(range(DEAL_LENGTH))))
        return new_session(Record(FIVE_DICE), "shared", now, deal=deal)
    match read_json(data, _LONGEST_LINK):
        case [str(seed), list(bots), dict(options)]:
            players = tuple(f"{'Computer' if bot else 'Player'} {seat}" for seat, bot in enumerate(bots, 1))
            record = Record(DROP_DEAD, (), players, options)
            return resume(new_session(record, "shared", now, seed=seed, bots=tuple(bots)).record)  # checks it all
    raise BadRecord(_DAMAGED)


def _deal(played: Played) -> str:
    """The faces that were thrown, and for throws never made, those that the game's dice would have shown."""
    details = played.details
    dealt = details.server_seed and details.nonce and SeededDice(mixed_seed(details.server_seed, details.nonce))
    dice = dealt or details.dice or SeededDice(details.id)
    throws = (Throw(turn, number, POSITIONS) for turn in range(TURNS) for number in range(THROWS))
    faces = [face for throw in throws for face in dice.faces(throw)]
    for before, move, _ in steps(FiveDice(), played.record.moves):
        if isinstance(move, Roll):
            throw = before.next_throw()
            for position, face in zip(throw.positions, move.faces, strict=True):
                faces[DealtDice.index(throw, position)] = face
    return digits(tuple(faces))


def _pack(data: bytes) -> str:
    return base64.urlsafe_b64encode(data + sha256(data).digest()[:_CHECK_BYTES]).decode().rstrip("=")


def _unpack(code: str) -> bytes:
    try:
        data = base64.urlsafe_b64decode(code[:_LONGEST_LINK] + "==")[:-_CHECK_BYTES]
    except ValueError:
        raise BadRecord(_DAMAGED) from None
    if _pack(data) != code.rstrip(".,)!"):  # chat apps like to take in the punctuation after a link
        raise BadRecord(_DAMAGED)
    return data

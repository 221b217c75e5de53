"""One phone's side of the protocol, without the network: what to ask next, and what an answer changes."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from dicecup.core.errors import BadRecord
from dicecup.core.replay import final
from dicecup.five_dice.rules import FiveDice
from dicecup.rooms.games import Moves, OneTable
from dicecup.rooms.room import OPENINGS, Room
from dicecup.rooms.seating import Json

OPEN = "/v1/rooms"
FOLLOW = "/v1/rooms/follow"
MOVES = "/v1/rooms/moves"
REQUESTS = "/v1/rooms/requests"
LONGEST_WAIT = 25
"""Seconds that the server holds a request to follow. Ordinary proxies allow 30 or more."""


class Change(NamedTuple):
    before: Room | None
    entry: Json
    after: Room


class Follower:
    """Answers may be lost, repeated, late or out of order: each entry of the log is taken once, in order."""

    def __init__(self, code: str, resume_at: int | None = None, reword: Callable[[Json], Json] = dict) -> None:
        """`resume_at` is an earlier `room.opened_by`. Without it, the log is read from the current lobby or game.

        Each entry goes through `reword` first.
        """
        self.code = code
        self.room: Room | None = None
        self.phone: int | None = None
        """This phone's number in the room. None for a watcher."""
        self._resume_at = resume_at
        self._reword = reword
        self._latest = 0
        self._serial = 0
        self._hand: Moves = ()

    @property
    def places(self) -> tuple[int, ...]:
        return self.room.seating.places_of(self.phone) if self.room else ()

    @property
    def caught_up(self) -> bool:
        return self.room is not None and self.room.number >= self._latest

    @property
    def moves(self) -> Moves:
        """The game at this phone: Drop Dead's table, or its own Five Dice card with the turn in hand."""
        if self.room is None or self.room.match is None:
            return ()
        play = self.room.match.play
        if isinstance(play, OneTable):
            return play.moves
        return play.cards[self.places[0]].moves + self._hand if self.places else ()

    def to_follow(self, wait: float = LONGEST_WAIT) -> Json:
        return self._from_here() | {"wait": wait}

    def to_move(self, move: str) -> Json:
        """The move is "roll", "bank", or a hold or a box, after which the next throw follows by itself."""
        return self._from_here() | {"match": self._match_id(), "number": len(self.moves) + 1, "move": move}

    def to_request(self, kind: str, **details: object) -> Json:
        """Send one request at a time, and the same body again until it is answered."""
        action = {"type": kind, **details}
        return self._from_here() | {"match": self._match_id(), "serial": self._serial + 1, "action": action}

    def take(self, answer: Json) -> list[Change]:
        """The entries that were new. Raises BadRecord, and changes nothing, if the answer makes no sense."""
        try:
            changes = self._fold(answer["entries"])
            room = changes[-1].after if changes else self.room
            phone = self.phone or answer["phone"]
            latest, serial = max(self._latest, answer["latest"]), max(self._serial, answer["serial"])
            held = self._hand if _turn_in_hand(room, phone) == _turn_in_hand(self.room, phone) else ()
            hand = max(held, _hand_in(answer, room, phone), key=len)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise BadRecord("the room's answer cannot be read") from error
        self.room, self.phone, self._latest, self._serial, self._hand = room, phone, latest, serial, hand
        return changes

    def _fold(self, entries: list[Json]) -> list[Change]:
        room, changes = self.room, []
        for entry in map(self._reword, entries):
            if self._comes_next(room, entry):
                changes.append(Change(room, entry, room.after(entry) if room else Room.opened(entry)))
                room = changes[-1].after
        return changes

    def _comes_next(self, room: Room | None, entry: Json) -> bool:
        if room:
            return bool(entry["number"] == room.number + 1)
        return entry["type"] in OPENINGS and self._resume_at in (None, entry["number"])

    def _from_here(self) -> Json:
        if self.room:
            return {"code": self.code, "after": self.room.number}
        return {"code": self.code, "after": self._resume_at - 1 if self._resume_at else None}

    def _match_id(self) -> str | None:
        return self.room.match.id if self.room and self.room.match else None


def _turn_in_hand(room: Room | None, phone: int | None) -> tuple[str, int] | None:
    """The Five Dice match and turn that this phone is playing."""
    if room is None or room.match is None or isinstance(room.match.play, OneTable):
        return None
    places = room.seating.places_of(phone)
    return (room.match.id, room.match.play.cards[places[0]].turns_played) if places else None


def _hand_in(answer: Json, room: Room | None, phone: int | None) -> Moves:
    """The moves of the turn in progress, unless the answer speaks of another turn."""
    hand = answer["hand"]
    if hand is None or (hand["match"], hand["turn"]) != _turn_in_hand(room, phone):
        return ()
    final(FiveDice(), hand["moves"])  # refuses moves that no turn could have
    return tuple(hand["moves"])

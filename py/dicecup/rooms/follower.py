"""One phone's side of the protocol, without the network: what to ask next, and what an answer changes."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from dicecup.core.errors import BadRecord
from dicecup.core.replay import final
from dicecup.rooms.match import Moves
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


class LogChanged(Exception):
    """The server's log is no longer the one that this phone has read, as after a restored backup."""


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
        self.key: str | None = None
        """Shows the server that this phone has found the room before, and so is not guessing."""
        self.was_removed = False
        self.host_is_away = False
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
        """At this phone's table. In a race they end with the turn in progress, which is not yet in the log."""
        if self.room is None or self.room.match is None or (self.room.seating.is_race and not self.places):
            return ()
        return self.room.match.play_of(min(self.places, default=0)).moves + self._hand

    def to_follow(self, wait: float = LONGEST_WAIT) -> Json:
        return self._from_here() | {"wait": wait}

    def to_move(self, move: str) -> Json:
        """One of the position's `legal_moves`. A throw follows a choice by itself, unless the dice pass on."""
        return self._from_here() | {"match": self._match_id(), "number": len(self.moves) + 1, "move": move}

    def to_request(self, kind: str, **details: object) -> Json:
        """Send one request at a time, and the same body again until it is answered."""
        action = {"type": kind, **details}
        return self._from_here() | {"match": self._match_id(), "serial": self._serial + 1, "action": action}

    def take(self, answer: Json) -> list[Change]:
        """The entries that were new. Raises BadRecord or LogChanged, and then changes nothing."""
        try:
            self._check_same_log(answer)
            changes = self._fold(answer["entries"])
            room = changes[-1].after if changes else self.room
            phone = self.phone or answer["phone"]
            latest, serial = max(self._latest, answer["latest"]), max(self._serial, answer["serial"])
            held = self._hand if _turn_in_hand(room, phone) == _turn_in_hand(self.room, phone) else ()
            hand = max(held, _hand_in(answer, room, phone), key=len)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise BadRecord("the room's answer cannot be read") from error
        self.room, self.phone, self._latest, self._serial, self._hand = room, phone, latest, serial, hand
        self.key = key if isinstance(key := answer.get("key"), str) else None
        self.was_removed = self.was_removed or answer.get("removed") is True
        self.host_is_away = answer.get("host_away") is True
        return changes

    def _check_same_log(self, answer: Json) -> None:
        """An answer names the entry that it follows on from. Another time there means another log."""
        previous, entries = answer.get("previous"), answer["entries"]
        if self.room:
            same = (entry for entry in (previous, *entries) if entry and entry["number"] == self.room.number)
            if any(entry["at"] != self.room.at for entry in same):
                raise LogChanged
        elif previous and previous["number"] + 1 == self._resume_at:
            opens_there = entries and entries[0]["type"] in OPENINGS
            if not opens_there:
                raise LogChanged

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
        room: Json = {"code": self.code, "key": self.key} if self.key else {"code": self.code}
        if self.room:
            return room | {"after": self.room.number}
        return room | {"after": self._resume_at - 1 if self._resume_at else None}

    def _match_id(self) -> str | None:
        return self.room.match.id if self.room and self.room.match else None


def _turn_in_hand(room: Room | None, phone: int | None) -> tuple[str, int] | None:
    """The race and the turn that this phone is playing."""
    if room is None or room.match is None or not room.seating.is_race:
        return None
    places = room.seating.places_of(phone)
    return (room.match.id, room.match.play_of(places[0]).turns_played) if places else None


def _hand_in(answer: Json, room: Room | None, phone: int | None) -> Moves:
    """The moves of the turn in progress, unless the answer speaks of another turn."""
    hand = answer["hand"]
    if hand is None or (hand["match"], hand["turn"]) != _turn_in_hand(room, phone):
        return ()
    assert room and room.match
    final(room.match.play_of(room.seating.places_of(phone)[0]).position, hand["moves"])  # refuses what cannot be
    return tuple(hand["moves"])

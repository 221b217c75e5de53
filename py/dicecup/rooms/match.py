"""One game in a room, whichever game it is. A place is a seat's index."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from dicecup.core.replay import final
from dicecup.core.rules import Rules
from dicecup.rooms.seating import Json, Seating

Moves = tuple[str, ...]

_MOVE_SHOWN_FOR = 1000  # milliseconds: a computer's turn is logged at once, but takes time to watch


@dataclass(frozen=True, slots=True)
class Play:
    """The moves at one table, as far as this viewer may see them."""

    position: Rules
    waiting_since: int
    seen: tuple[Moves, ...] = ()
    """As they were logged. In a race that is turn by turn."""
    turns_played: int = 0
    """Seen or not."""

    @property
    def moves(self) -> Moves:
        return tuple(chain.from_iterable(self.seen))

    def seeing(self, moves: Sequence[str]) -> Play:
        position = final(self.position, moves)
        turns = max(self.turns_played, position.turns_played)
        return Play(position, self.waiting_since, (*self.seen, tuple(moves)), turns)


@dataclass(frozen=True, slots=True)
class Match:
    """Times are the server's."""

    id: str
    commit: str
    started_at: int
    seating: Seating
    """As it was at the start."""
    plays: tuple[Play, ...]
    """One for all, in a game in turns. One for each place, in a race on the same dice."""
    stand_ins: tuple[int, ...]
    """By place, how many turns a computer has played for that person."""
    finished_at: int | None = None
    seed: str | None = None
    """Revealed at the end."""

    @classmethod
    def started(cls, entry: Json, seating: Seating) -> Match:
        seats = len(seating.seats)
        plays = (Play(seating.start(), entry["at"]),) * (seats if seating.is_race else 1)
        return cls(entry["id"], entry["commit"], entry["at"], seating, plays, (0,) * seats)

    def after(self, entry: Json) -> Match:
        """After a `played` entry."""
        place, stand_ins = entry["place"], list(self.stand_ins)
        if entry["by_computer"] and self.seating.seats[place].computer is None:
            stand_ins[place] += 1
        plays = self._after_sealed_turn(entry) if self.seating.is_race else self._after_open_moves(entry)
        return replace(self, plays=plays, stand_ins=tuple(stand_ins))

    def _after_open_moves(self, entry: Json) -> tuple[Play, ...]:
        play, moves, since = self.plays[0], entry["moves"], entry["at"]
        if entry["by_computer"]:
            since = max(since, play.waiting_since + len(moves) * _MOVE_SHOWN_FOR)
        return (replace(play.seeing(moves), waiting_since=since),)

    def _after_sealed_turn(self, entry: Json) -> tuple[Play, ...]:
        """Someone has ended a turn. If the viewer may see it, the entry holds that turn of all who have played it."""
        plays, place = list(self.plays), entry["place"]
        turn = plays[place].turns_played
        plays[place] = replace(plays[place], turns_played=turn + 1, waiting_since=entry["at"])
        for other, moves in enumerate(entry.get("sealed", ())):
            if moves and len(plays[other].seen) == turn:
                plays[other] = plays[other].seeing(moves)
        return tuple(plays)

    def play_of(self, place: int) -> Play:
        return self.plays[place if self.seating.is_race else 0]

    def stand_ins_at_table(self, place: int) -> tuple[int, ...]:
        """As a record of that place's table has them. Empty if there were none."""
        turns = self.stand_ins[place : place + 1] if self.seating.is_race else self.stand_ins
        return turns if any(turns) else ()

    @property
    def awaited(self) -> tuple[int, ...]:
        """The places that can move now. Empty once the game is over."""
        if self.seating.is_race:
            return tuple(place for place, play in enumerate(self.plays) if play.turns_played != self.seating.kind.turns)
        to_move = self.plays[0].position.to_move
        return () if to_move is None else (to_move,)

    @property
    def totals(self) -> tuple[int, ...]:
        """By place."""
        return tuple(total for play in self.plays for total in play.position.totals)

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.seating.is_race:
            return self.plays[0].position.winners
        totals = self.totals
        return () if self.awaited else tuple(place for place, total in enumerate(totals) if total == max(totals))

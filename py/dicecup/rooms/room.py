"""A room, as an immutable value folded from its numbered log."""

from __future__ import annotations

from dataclasses import dataclass, replace

from dicecup.core.errors import BadRecord
from dicecup.rooms.match import Match
from dicecup.rooms.seating import Json, Seating

OPENINGS = ("lobby", "started")
"""These entries say all that there is to know, so a log can be read from any of them."""

_THROWS_OF_PATIENCE = 2  # a whole turn of a race may take this many times as long as one throw


@dataclass(frozen=True, slots=True)
class Room:
    number: int
    """Of the latest entry."""
    at: int
    """The latest entry's time."""
    opened_by: int
    """The number of the entry that opened this lobby or match."""
    seating: Seating
    match: Match | None = None
    """None in the lobby."""

    @classmethod
    def opened(cls, entry: Json) -> Room:
        if entry["type"] not in OPENINGS:
            raise BadRecord("a room's log is read from a lobby or from the start of a game")
        seating = Seating.from_dict(entry["seating"])
        match = Match.started(entry, seating) if entry["type"] == "started" else None
        return cls(entry["number"], entry["at"], entry["number"], seating, match)

    def after(self, entry: Json) -> Room:
        """The room after its next entry. Reactions, and entries from a newer server, change only the number."""
        kind, seating, match = entry["type"], self.seating, self.match
        if kind in OPENINGS:
            return Room.opened(entry)
        if kind == "seats":
            seating = Seating.from_dict(entry["seating"])
        elif kind == "played" and match:
            match = match.after(entry)
        elif kind == "finished" and match:
            match = replace(match, finished_at=entry["at"], seed=entry["seed"])
            seating = seating.with_wins([place for place in match.winners if not match.stand_ins[place]])
        return Room(entry["number"], entry["at"], self.opened_by, seating, match)

    @property
    def in_play(self) -> bool:
        return self.match is not None and self.match.finished_at is None

    @property
    def finished(self) -> bool:
        return self.match is not None and self.match.finished_at is not None

    @property
    def arrivals(self) -> list[int]:
        """By place, the number of each player's colour. It stays as it is throughout a game."""
        return (self.match.seating if self.match else self.seating).arrivals

    def place_to_move(self, phone: int | None) -> int | None:
        """The place for which that phone can move now, if any."""
        awaited, seats = self.match.awaited if self.match else (), self.seating.seats
        return next((at for at in self.seating.places_of(phone) if at in awaited and not seats[at].stand_in), None)

    def stand_in_at(self, place: int, asker: int | None) -> int | None:
        """From when the phone `asker` may let a computer play for that place. None if waiting will not allow it."""
        seating, match = self.seating, self.match
        seat, own = seating.seats[place], seating.places_of(asker)
        if match is None or place not in match.awaited or seat.plays_itself or not seating.is_present(asker):
            return None
        if set(own) & set(match.awaited):  # nobody is kept waiting while they can move
            return None
        patience = seating.patience * (_THROWS_OF_PATIENCE if seating.is_race else 1)
        return max(match.play_of(place).waiting_since, seat.back_at) + patience


def seen_by(entry: Json, phone: int | None) -> Json:
    """An entry as that phone, or a watcher, may see it. `sealed` is only for the phones listed in `for`."""
    if "for" not in entry:
        return entry
    hidden = ("for",) if phone in entry["for"] else ("for", "sealed")
    return {key: value for key, value in entry.items() if key not in hidden}

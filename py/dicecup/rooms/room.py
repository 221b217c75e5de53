"""A room, as an immutable value folded from its numbered log."""

from __future__ import annotations

from dataclasses import dataclass, replace

from dicecup.core.errors import BadRecord
from dicecup.rooms.games import OneTable, OwnCards
from dicecup.rooms.seating import Json, Seating

OPENINGS = ("lobby", "started")
"""These entries say all that there is to know, so a log can be read from any of them."""

_THROWS_OF_PATIENCE = 2  # a whole turn of Five Dice may take this many times as long as a throw of Drop Dead


@dataclass(frozen=True, slots=True)
class Match:
    """One game in a room. Times are the server's."""

    id: str
    commit: str
    started_at: int
    play: OneTable | OwnCards
    finished_at: int | None = None
    seed: str | None = None
    """Revealed at the end."""


@dataclass(frozen=True, slots=True)
class Room:
    number: int
    """Of the latest entry."""
    opened_by: int
    """The number of the entry that opened this lobby or match."""
    seating: Seating
    match: Match | None = None
    """None in the lobby."""

    @classmethod
    def opened(cls, entry: Json) -> Room:
        if entry["type"] not in OPENINGS:
            raise BadRecord("a room's log is read from a lobby or from the start of a game")
        seating, match = Seating.from_dict(entry["seating"]), None
        if entry["type"] == "started":
            kind = OneTable if seating.takes_turns else OwnCards
            match = Match(entry["id"], entry["commit"], entry["at"], kind.start(seating, entry["at"]))
        return cls(entry["number"], entry["number"], seating, match)

    def after(self, entry: Json) -> Room:
        """The room after its next entry. Reactions, and entries from a newer server, change only the number."""
        kind, seating, match = entry["type"], self.seating, self.match
        if kind in OPENINGS:
            return Room.opened(entry)
        if kind == "seats":
            seating = Seating.from_dict(entry["seating"])
        elif kind == "played" and match:
            match = replace(match, play=match.play.after(entry))
        elif kind == "finished" and match:
            match = replace(match, finished_at=entry["at"], seed=entry["seed"])
            seating = seating.with_wins(match.play.winners)
        return Room(entry["number"], self.opened_by, seating, match)

    @property
    def in_play(self) -> bool:
        return self.match is not None and self.match.finished_at is None

    @property
    def finished(self) -> bool:
        return self.match is not None and self.match.finished_at is not None

    def stand_in_at(self, place: int, asker: int | None) -> int | None:
        """From when the phone `asker` may let a computer play for that place. None if waiting will not allow it."""
        seat, own = self.seating.seats[place], self.seating.places_of(asker)
        if self.match is None or not own or place in own or seat.plays_itself:
            return None
        play, patience = self.match.play, self.seating.patience
        since = play.awaited_since(place)
        if since is None or self.seating.seats[own[0]].stand_in:
            return None
        if isinstance(play, OwnCards):
            if play.awaited_since(own[0]) is not None:  # nobody is kept waiting until their own card is full
                return None
            patience *= _THROWS_OF_PATIENCE
        return max(since, seat.back_at) + patience


def seen_by(entry: Json, phone: int | None) -> Json:
    """An entry as that phone, or a watcher, may see it. `sealed` is only for the phones listed in `for`."""
    if "for" not in entry:
        return entry
    hidden = ("for",) if phone in entry["for"] else ("for", "sealed")
    return {key: value for key, value in entry.items() if key not in hidden}

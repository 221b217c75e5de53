"""Telling the player what happens in a room: arrivals, reactions, a new host, their turn, and the end."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from dicecup.app.kit import wire
from dicecup.app.kit.controls import control
from dicecup.app.kit.page import Job
from dicecup.app.kit.words import say, verbatim
from dicecup.app.rooms import words
from dicecup.app.store.device import Device
from dicecup.rooms.room import Room
from dicecup.rooms.seating import Json, Seating

_REACTION_MS = 2800
_MOST_REACTIONS = 3


class News:
    def __init__(self, device: Device) -> None:
        self.reactions: list[wire.ShownReaction] = []
        self._page = device.page
        self._overlay = device.overlay
        self._told_of_turn: object = None
        self._alarm = Job(device.page)
        self._alarm_at = 0

    def tell_of_change(self, before: Room, entry: Json, after: Room, phone: int | None) -> None:
        if entry["type"] == "reaction":
            self._show_reaction(after, entry)
        elif told := words.seat_changes(before, after, phone):
            self._page.announce(told)
            if not after.match:
                self._page.sound("hold")

    def tell_of_host(self, seating: Seating, phone: int | None) -> None:
        if seating.host == phone:
            self._overlay.notify(say("You are now the host."))
        elif seating.host_seat:
            self._overlay.notify(say("{name} is now the host.", name=seating.host_seat.name))

    def tell_of_turn(self, turn: object, go_to_room: Callable[[], object] | None) -> None:
        """Once for each turn. `go_to_room` is None if the room is on screen."""
        if turn == self._told_of_turn:
            return
        self._told_of_turn = turn
        self._page.sound("turn")
        if go_to_room:
            self._overlay.notify(
                say("It is your turn in the room."), control("notice-room", say("Go to room"), go_to_room)
            )
        else:
            self._page.announce(say("Your turn."))

    def tell_of_end(self, room: Room, own_places: tuple[int, ...]) -> None:
        """A table in turns has told who won. In a race, only the room knows."""
        match = room.match
        assert match
        verdict = words.verdict(match) if room.seating.is_race else None
        if verdict or any(match.stand_ins):
            self._page.announce(verdict, *words.computers_part(match))
        if verdict and any(place in match.winners and not match.stand_ins[place] for place in own_places):
            self._page.cue({"type": "moment", "name": "win"})
            self._page.tell({"type": "celebrate"})

    def redraw_at(self, times: Iterable[int], now: int) -> None:
        """Has the screen drawn again when the first of these times comes."""
        soonest = min((at for at in times if at > now), default=None)
        if soonest and not (self._alarm.running and self._alarm_at <= soonest):
            self._alarm_at = soonest
            self._alarm.start(self._page.sleep(soonest - now))

    def _show_reaction(self, room: Room, entry: Json) -> None:
        seats, kind = room.seating.seats, entry.get("reaction")
        if kind not in words.REACTIONS or entry.get("place") not in range(len(seats)):
            return
        name = seats[entry["place"]].name
        colour = room.arrivals[entry["place"]]
        shown: wire.ShownReaction = {"id": room.number, "icon": kind, "name": verbatim(name), "colour": colour}

        async def fade() -> None:
            await self._page.sleep(_REACTION_MS)
            self.reactions = [other for other in self.reactions if other is not shown]

        self.reactions = [*self.reactions, shown][-_MOST_REACTIONS:]
        # Translators: read aloud, as in “Ann: Wow”.
        self._page.announce(say("{name}: {reaction}", name=name, reaction=words.REACTIONS[kind]()))
        self._page.start(fade())

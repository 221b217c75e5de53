"""This phone in one room: which lobby or game it is looking at, and what it makes of each entry in the log."""

from __future__ import annotations

from collections.abc import Callable

from dicecup.app.kit import wire
from dicecup.app.kit.controls import control
from dicecup.app.kit.page import Job
from dicecup.app.kit.words import say, verbatim
from dicecup.app.rooms import unnamed, words
from dicecup.app.rooms.line import Line
from dicecup.app.rooms.playback import CardPlayback, Playback, TablePlayback
from dicecup.app.rooms.tickets import Ticket, Tickets
from dicecup.app.store.device import Device
from dicecup.app.store.saves import Json
from dicecup.app.table.table import AnyTable
from dicecup.app.table.tables import Tables
from dicecup.games import GAMES, AnyKind
from dicecup.progress.played import Played
from dicecup.rooms.follower import Change, Follower
from dicecup.rooms.games import OneTable
from dicecup.rooms.records import dealt_as_promised, record_of
from dicecup.rooms.refusals import Why
from dicecup.rooms.room import Room

_REACTION_MS = 2800
_MOST_REACTIONS = 3


class Visit:
    def __init__(
        self,
        device: Device,
        tables: Tables,
        endpoint: str,
        ticket: Ticket,
        draw: Callable[[Visit], wire.TableView],
    ) -> None:
        """`draw` gives the screen while there is no table."""
        self.device = device
        self.tables = tables
        self.ticket = ticket
        known = Follower(ticket.code, ticket.resume_at or None, unnamed.in_own_words)
        self.line = Line(device.page, endpoint, ticket.secret, known, self._take_changes, self._explain)
        self.room: Room | None = None
        """The lobby or game on screen. A result stays until the player moves on, though the room may have."""
        self.playback: Playback | None = None
        self.reactions: list[wire.ShownReaction] = []
        self.picking_reaction = False
        self.has_left = False
        self.was_dealt_fairly = True
        self._draw = draw
        self._moving_on = False
        self._told_of_turn: object = None
        self._alarm = Job(device.page)
        self._alarm_at = 0

    # What the tables ask of a visit.

    @property
    def kind(self) -> AnyKind:
        return next((kind for kind in GAMES if kind.name == self.ticket.game), GAMES[0])

    @property
    def table(self) -> AnyTable | None:
        return self.playback.table if self.playback and not self.line.ended_by else None

    def view(self) -> wire.TableView:
        return self._draw(self)

    # Where this phone stands.

    @property
    def is_shown(self) -> bool:
        return self.tables.visit is self

    @property
    def places(self) -> tuple[int, ...]:
        return self.room.seating.places_of(self.line.known.phone) if self.room else ()

    @property
    def is_host(self) -> bool:
        return self.room is not None and bool(self.places) and self.room.seating.host == self.line.known.phone

    @property
    def room_moved_on(self) -> Room | None:
        """The rematch or lobby that has opened since the game on screen."""
        latest = self.line.known.room
        return latest if latest and self.room and latest.opened_by != self.room.opened_by else None

    @property
    def awaited_turn(self) -> tuple[int, int] | None:
        """Names the turn, or the empty card, that the room is waiting for this phone to play."""
        known = self.line.known
        room = known.room
        if room is None or room.match is None or not room.in_play or not known.caught_up or self.line.ended_by:
            return None
        if not known.places or room.seating.seats[known.places[0]].stand_in:
            return None
        play = room.match.play
        if isinstance(play, OneTable):
            return (room.opened_by, play.position.turns_played) if play.position.to_move in known.places else None
        return None if known.moves else (room.opened_by, 0)

    def absent_places(self) -> dict[int, int]:
        """Those whom the game is waiting for, and from when a computer may play for each."""
        room, phone = self.room, self.line.known.phone
        if room is None:
            return {}
        return {place: at for place in range(len(room.seating.seats)) if (at := room.stand_in_at(place, phone))}

    # What the player does.

    def move_on(self, request: str) -> None:
        """From a result to the room's next game or lobby. `request` asks for one, unless someone already has."""
        if self.room_moved_on:
            self._show_latest()
        else:
            self._moving_on = True
            self.line.ask(request)

    def leave(self) -> None:
        if self.line.known.places and not self.line.ended_by:
            self.line.ask("leave")
        self.has_left = True
        self._save_ticket()
        self.tables.end_visit()

    def after_request(self) -> None:
        if self.playback:
            self.playback.after_request(is_shown=self.is_shown)
        self.line.keep_up(not self.has_left and (self.is_shown or self.ticket.playing))
        self._tell_of_turn()
        self._redraw_when_patience_ends()

    # What comes in.

    def _take_changes(self, changes: list[Change]) -> None:
        known = self.line.known
        is_live = self.room is not None
        for change in changes:
            self._take(change, is_live=is_live and known.caught_up)
        if self.room is None or self.room.match is None or self._moving_on:
            if known.caught_up and (self.room is None or self.room_moved_on):
                self._show_latest()
            self._moving_on = self._moving_on and self.line.is_sending
        if self.playback and self.room:
            self.playback.room = self.room
            self.playback.catch_up()
        self._save_ticket()

    def _take(self, change: Change, *, is_live: bool) -> None:
        before, entry, after = change
        if self.room and self.room.opened_by == after.opened_by:
            self.room = after
        if entry["type"] == "finished":
            if self.room is after and not isinstance(self.playback, TablePlayback):
                self._celebrate(after)
            elif self.room is None and after.opened_by == self.ticket.resume_at:  # it ended while this phone was away
                self._show(after)
            self._finish(after)
        elif is_live and before and self.is_shown:
            if entry["type"] == "reaction":
                self._show_reaction(after, entry)
            elif told := words.seat_changes(before, after, self.line.known.phone):
                self.device.page.announce(told)
                if not after.match:
                    self.device.page.sound("hold")

    def _show_latest(self) -> None:
        assert self.line.known.room
        self._moving_on = False
        self._show(self.line.known.room)

    def _show(self, room: Room) -> None:
        device, ticket = self.device, self.ticket
        if room.opened_by != ticket.resume_at:
            ticket.unsent, ticket.unsent_after = [], 0
        if room.match and self.room and self.is_shown:
            device.overlay.close()
            device.page.announce(say("The game has started."))
        self.room, self.playback, ticket.resume_at = room, None, room.opened_by
        if room.match and isinstance(room.match.play, OneTable):
            self.playback = TablePlayback(device, self.tables, self.line, room)
        elif room.match and self.places:
            self.playback = CardPlayback(device, self.tables, self.line, room, ticket, self._save_ticket)
        if room.match:
            device.page.next_revision()
        self._save_ticket()

    def _save_ticket(self) -> None:
        ticket, known, tickets, ended = self.ticket, self.line.known, Tickets(self.device.saves), self.line.ended_by
        ticket.code = known.code
        if self.has_left or (ended and ended.why in (Why.WRONG_CODE, Why.EXPIRED)):
            ticket.playing = False
            tickets.forget(ticket.code)
        elif known.room and known.caught_up:
            ticket.game, ticket.names = known.room.seating.game, list(known.room.seating.names)
            ticket.playing = bool(known.places) and not known.room.finished
            tickets.save(ticket, self.device.page.now)

    def _finish(self, room: Room) -> None:
        places, history = room.seating.places_of(self.line.known.phone), self.device.history
        self.was_dealt_fairly = dealt_as_promised(room)
        played = Played.from_record(record_of(room, (*places, 0)[0], places))
        is_on_table = self.playback and self.playback.room.opened_by == room.opened_by
        table = self.playback.table if self.playback and is_on_table else None

        async def count_once() -> None:
            is_new = await history.lacks(played)
            if is_new is not None:
                if is_new:
                    (table or self.tables.open(played.record)).finish(played)
                self.ticket.kept_through = room.number
                self._save_ticket()

        if places and room.number > self.ticket.kept_through:
            self.device.page.start(count_once())

    def _celebrate(self, room: Room) -> None:
        page = self.device.page
        if self.is_shown and room.match:
            page.announce(words.verdict(room))
            if set(room.match.play.winners) & set(self.places):
                page.cue({"type": "moment", "name": "win"})
                page.tell({"type": "celebrate"})

    def _explain(self, why: Why | None) -> None:
        self.device.overlay.notify(words.refusal(why))

    def _show_reaction(self, room: Room, entry: Json) -> None:
        seats, kind = room.seating.seats, entry.get("reaction")
        if kind not in words.REACTIONS or entry.get("place") not in range(len(seats)):
            return
        name = seats[entry["place"]].name
        colour = room.seating.arrivals[entry["place"]]
        shown: wire.ShownReaction = {"id": room.number, "icon": kind, "name": verbatim(name), "colour": colour}

        async def fade() -> None:
            await self.device.page.sleep(_REACTION_MS)
            self.reactions = [other for other in self.reactions if other is not shown]

        self.reactions = [*self.reactions, shown][-_MOST_REACTIONS:]
        # Translators: read aloud, as in “Ann: Wow”.
        self.device.page.announce(say("{name}: {reaction}", name=name, reaction=words.REACTIONS[kind]()))
        self.device.page.start(fade())

    def _tell_of_turn(self) -> None:
        """Tell the player that it is their turn. If they are watching, wait until the earlier moves are shown."""
        turn, page, table = self.awaited_turn, self.device.page, self.table
        is_watching = self.is_shown and not page.hidden and not self.room_moved_on
        if turn is None or turn == self._told_of_turn or (is_watching and not (table and table.takes_moves)):
            return
        self._told_of_turn = turn
        page.sound("turn")
        if self.is_shown:
            page.announce(say("Your turn."))
        else:
            go = control("notice-room", say("Go to room"), lambda: self.tables.begin_visit(self))
            self.device.overlay.notify(say("It is your turn in the room."), go)

    def _redraw_when_patience_ends(self) -> None:
        async def wake(milliseconds: int) -> None:
            await self.device.page.sleep(milliseconds)

        now = self.line.server_now
        soonest = min((at for at in self.absent_places().values() if at > now), default=None)
        if soonest and not (self._alarm.running and self._alarm_at <= soonest):
            self._alarm_at = soonest
            self._alarm.start(wake(soonest - now))

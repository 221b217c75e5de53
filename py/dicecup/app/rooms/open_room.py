"""The room that this phone has open: which lobby or game is on screen, and what it makes of each entry in the log."""

from __future__ import annotations

from collections.abc import Callable

from dicecup.app.kit import wire
from dicecup.app.rooms import seat_names, words
from dicecup.app.rooms.connection import Connection
from dicecup.app.rooms.news import News
from dicecup.app.rooms.saved_rooms import SavedRoom, SavedRooms
from dicecup.app.rooms.source import RoomSource
from dicecup.app.store.device import Device
from dicecup.app.table.games import AnyScreens, Games
from dicecup.app.table.table import AnyTable
from dicecup.games import GAMES, AnyKind
from dicecup.progress.played import Played
from dicecup.rooms.follower import Change, Follower
from dicecup.rooms.records import dealt_as_promised, record_of
from dicecup.rooms.refusals import Why
from dicecup.rooms.room import Room


class OpenRoom:
    def __init__(
        self,
        device: Device,
        games: Games,
        endpoint: str,
        saved: SavedRoom,
        draw: Callable[[OpenRoom], wire.TableView],
        leave: Callable[[], None],
    ) -> None:
        self.device = device
        self.games = games
        self.tables = games.tables
        self.saved = saved
        self.leave = leave
        self.known = Follower(saved.code, saved.resume_at or None, seat_names.in_own_words)
        self.known.key = saved.key
        self.connection = Connection(device.page, endpoint, saved.secret, self.known, self._take_changes, self._explain)
        self.news = News(device)
        self.room: Room | None = None
        """The lobby or game on screen. A player's result stays until they move on, though the room may have."""
        self.source: RoomSource | None = None
        self.picking_reaction = False
        self.was_dealt_fairly = True
        self.is_being_set_up = False
        """An empty lobby is being made ready for another invitation, and is not shown meanwhile."""
        self._draw = draw
        self._moving_on = False
        self._saw_it_end = False

    # What the tables ask of a remote game.

    @property
    def kind(self) -> AnyKind:
        name = self.room.seating.game if self.room else self.saved.game
        return next((kind for kind in GAMES if kind.name == name), GAMES[0])

    @property
    def table(self) -> AnyTable | None:
        return self.source.table if self.source and not self.connection.ended_by else None

    def view(self) -> wire.TableView:
        return self._draw(self)

    # Where this phone stands.

    @property
    def screens(self) -> AnyScreens:
        return self.games.screens_of(self.kind)

    @property
    def is_shown(self) -> bool:
        return self.tables.remote is self

    @property
    def places(self) -> tuple[int, ...]:
        return self.room.seating.places_of(self.known.phone) if self.room else ()

    @property
    def is_host(self) -> bool:
        """Of the room as it now is."""
        return (
            self.known.room is not None
            and self.known.phone is not None
            and self.known.room.seating.host == self.known.phone
        )

    @property
    def next_game(self) -> Room | None:
        """The rematch or lobby that has opened since the game on screen."""
        latest = self.known.room
        return latest if latest and self.room and latest.opened_by != self.room.opened_by else None

    @property
    def shows_the_end(self) -> bool:
        """The game is over for everyone, and its last move has been shown."""
        return self.room is not None and self.room.finished and (self.table is None or self.table.state.finished)

    @property
    def awaited_turn(self) -> tuple[int, int] | None:
        """Names the turn, or the start of a race, that the room is waiting for this phone to play."""
        room = self.known.room
        if room is None or room.match is None or not self.known.caught_up or self.connection.ended_by:
            return None
        place = room.place_to_move(self.known.phone)
        if place is None or (room.seating.is_race and self.known.moves):
            return None
        return room.opened_by, room.match.play_of(place).turns_played

    def absent_places(self) -> dict[int, int]:
        """Those whom the game is waiting for, and from when a computer may play for each."""
        room, phone = self.room, self.known.phone
        if room is None:
            return {}
        return {place: at for place in range(len(room.seating.seats)) if (at := room.stand_in_at(place, phone))}

    # What the player does.

    def ask(self, request: str, **details: object) -> None:
        """About the lobby or game on screen."""
        self.connection.ask(self.room.match.id if self.room and self.room.match else None, request, **details)

    def move_on(self, request: str | None, **details: object) -> None:
        """From a result to the room's next game or lobby, once the request has been answered."""
        if request:
            self._moving_on = True
            self.ask(request, **details)
        else:
            self._show_latest()

    def after_request(self) -> None:
        if self.source:
            self.source.after_request(is_shown=self.is_shown)
        self.connection.keep_up(self.is_shown or self.saved.playing)
        self._tell_of_turn()
        if self._saw_it_end and self.room and self.shows_the_end:
            self._saw_it_end = False
            if self.is_shown:
                self.news.tell_of_end(self.room, self.places)
        self.news.redraw_at(self.absent_places().values(), self.connection.server_now)

    # What comes in.

    def _take_changes(self, changes: list[Change]) -> None:
        is_live = self.room is not None and self.known.caught_up and self.is_shown
        for before, entry, after in changes:
            if self.room and self.room.opened_by == after.opened_by:
                self.room = after
            if entry["type"] == "finished":
                self._finish(after)
            elif is_live and before:
                self.news.tell_of_change(before, entry, after, self.known.phone)
        if self.known.caught_up and self._follows_the_room():
            self._show_latest()
        self._moving_on = self._moving_on and self.connection.is_sending
        if self.source and self.room:
            self.source.follow(self.room)
        self._store()

    def _follows_the_room(self) -> bool:
        """Whether to show the room as it now is. A screen that only watches needs no tap for the next game."""
        if self.room is None:
            return True
        if self.next_game is None:
            return False
        if self._moving_on:
            return not self.connection.is_sending
        return self.room.match is None or (self.next_game.match is not None and not self.places)

    def _show_latest(self) -> None:
        assert self.known.room
        self._moving_on = False
        self._show(self.known.room)

    def _show(self, room: Room) -> None:
        device, saved = self.device, self.saved
        if room.opened_by != saved.resume_at:
            saved.unsent, saved.unsent_after = [], 0
        if room.match and self.room and self.is_shown:
            device.overlay.close()
            device.page.announce(words.STARTED())
        self.room, self.source, saved.resume_at, self._saw_it_end = room, None, room.opened_by, False
        if room.match and (self.places or not room.seating.is_race):
            self.source = RoomSource(device, self.tables, self.connection, room, saved, self._store)
        if room.match:
            device.page.next_revision()
        self._store()

    def _store(self) -> None:
        saved, known, rooms, ended = self.saved, self.known, SavedRooms(self.device.saves), self.connection.ended_by
        saved.code = known.code
        if ended and ended.code in (Why.WRONG_CODE, Why.EXPIRED):
            saved.playing = False
            rooms.forget(saved.code)
        elif known.room and known.caught_up:
            seating = known.room.seating
            if saved.host and seating.host not in (saved.host, None):
                self.news.tell_of_host(seating, known.phone)
            others = {seat.phone for seat in (*seating.seats, *seating.sitting_out)} - {None, known.phone}
            saved.key, saved.game, saved.names = known.key or "", seating.game, list(seating.names)
            saved.host, saved.playing = seating.host or 0, bool(known.places) and not known.room.finished
            saved.is_empty = bool(
                known.phone and seating.host in (None, known.phone) and not (others or known.room.match)
            )
            rooms.save(saved, self.device.page.now)

    def _finish(self, room: Room) -> None:
        places, history = room.seating.places_of(self.known.phone), self.device.history
        if self.room is None and room.opened_by == self.saved.resume_at:  # it ended while this phone was away
            self._show(room)
        elif self.room is room:
            self._saw_it_end = True
        if self.room is room:
            self.was_dealt_fairly = dealt_as_promised(room)
        if not places or room.number <= self.saved.kept_through:
            return
        played = Played.from_record(record_of(room, places[0], places))
        table = self.table if self.room is room else None

        async def count_once() -> None:
            is_new = await history.lacks(played)
            if is_new:
                (table or self.tables.open(played.record)).finish(played)
            elif table:
                table.adopt(played)
            if is_new is not None:
                self.saved.kept_through = room.number
                self._store()

        self.device.page.start(count_once())

    def _explain(self, code: str) -> None:
        self.device.overlay.notify(words.refusal(code))

    def _tell_of_turn(self) -> None:
        """If the player is watching, this waits until the earlier moves are shown."""
        is_watching = self.is_shown and not self.device.page.hidden and not self.next_game
        if (turn := self.awaited_turn) and not (is_watching and not (self.table and self.table.takes_moves)):
            self.news.tell_of_turn(turn, None if self.is_shown else lambda: self.tables.show_remote(self))

"""A room as a table's source of moves. The server has the truth, and the table follows at a watchable pace.

A choice that keeps the dice, such as a hold, stays on this phone until the next throw, so it can still be taken back.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from dicecup.app.kit.page import Job
from dicecup.app.rooms.connection import Connection
from dicecup.app.rooms.saved_rooms import SavedRoom
from dicecup.app.store.device import Device
from dicecup.app.table.source import Land, Source
from dicecup.app.table.table import AnyTable, Phase
from dicecup.app.table.tables import Tables
from dicecup.core.errors import DicecupError
from dicecup.core.moves import ROLL, Hold, Move, parse_move
from dicecup.core.rules import Throw
from dicecup.rivals import Rival
from dicecup.rooms.match import Moves
from dicecup.rooms.records import record_so_far, rivals_of
from dicecup.rooms.room import Room

# Milliseconds from one move's landing to the next, when that is waiting to be shown.
_COMPUTER_GAP = {"slow": 1000, "normal": 500, "fast": 150}
_PERSON_GAP = 150
_MOST_MOVES_BEHIND = 150


class RoomSource(Source):
    is_remote = True

    def __init__(
        self,
        device: Device,
        tables: Tables,
        connection: Connection,
        room: Room,
        saved: SavedRoom,
        store: Callable[[], None],
    ) -> None:
        """`store` writes `saved`, in which the choices not yet sent outlast a reload."""
        self._device = device
        self._tables = tables
        self._connection = connection
        self._saved = saved
        self._store = store
        self._place = min(room.seating.places_of(connection.known.phone), default=0)
        self._next_move = Job(device.page)
        self._shown_at = device.page.now
        self._has_asked = self._was_away = self._last_choice_sent = False
        self._rivals: Sequence[Rival] = ()
        self._moves: Moves = ()
        """All that the server has of this table."""
        self._read(room)
        self._shown = self._settled = len(self._moves)
        """How many of those the table has played, and how many steps it had by then. Any more are not yet sent."""
        try:
            self.table = self._open_table(saved.unsent if saved.unsent_after == self._shown else [])
        except DicecupError:
            self.table = self._open_table([])
        device.page.next_revision()

    # What the table asks.

    @property
    def may_move(self) -> bool:
        return self.room.place_to_move(self._connection.known.phone) is not None and not self._behind

    @property
    def may_take_back(self) -> bool:
        return bool(self._unsent)

    @property
    def is_waiting(self) -> bool:
        return self._has_asked

    @property
    def rivals(self) -> Sequence[Rival]:
        return self._rivals

    @property
    def stand_ins(self) -> tuple[int, ...]:
        assert self.room.match
        return self.room.match.stand_ins_at_table(self._place)

    def deal(self, throw: Throw, land: Land) -> None:
        """The server answers the latest choice with a throw. Any hold before it has changed nothing."""
        self._ask([ROLL, *self._unsent][-1])

    def send(self, move: Move, receive: Callable[[Move], None]) -> None:
        state = self.table.state
        if self.room.seating.is_race or state.after(move).turns_played == state.turns_played:
            receive(move)
        else:
            self._ask(str(move))

    def save(self) -> None:
        self._saved.unsent = self._unsent
        self._saved.unsent_after = self._shown if self._unsent else 0
        self._store()

    # What the room asks.

    @property
    def place_on_show(self) -> int | None:
        """Whose turn the table is showing, which may be before the log's."""
        to_move = self.table.state.to_move
        return self._place if self.room.seating.is_race and to_move is not None else to_move

    def follow(self, room: Room) -> None:
        """Takes the room as of this game's latest entry. Call it from tasks only, so that the game's pacing sees it."""
        self._read(room)
        self._catch_up()

    def after_request(self, *, is_shown: bool) -> None:
        async def show_next(milliseconds: int) -> None:
            await self._device.page.sleep(milliseconds)
            self._catch_up()

        self._was_away = self._was_away or self._connection.is_down or self._device.page.hidden or not is_shown
        due_in = self._due_in()
        if due_in is not None and self._is_in_view and not self._next_move.running:
            self._next_move.start(show_next(due_in))
        # No throw follows a race's last choice, so it is sent by itself.
        is_last = self.table.state.finished and self.may_move and bool(self._unsent)
        if is_last and not self._last_choice_sent:
            self._connection.move(self._unsent[-1])
        self._last_choice_sent = is_last

    def _open_table(self, unsent: list[str]) -> AnyTable:
        assert self.room.match
        own_seats = self.room.seating.places_of(self._connection.known.phone)
        record = record_so_far(self.room.match, self._place, (*self._moves, *unsent), own_seats)
        return self._tables.open(record, lambda _: self)

    def _read(self, room: Room) -> None:
        assert room.match
        self.room, known = room, self._connection.known
        is_latest = known.room is not None and known.room.opened_by == room.opened_by
        self._moves = known.moves if is_latest else room.match.play_of(self._place).moves
        if room.seating.is_race:
            games, before = rivals_of(room.match, self._place), {rival.game: rival for rival in self._rivals}
            self._rivals = [before.get(game) or Rival.replayed(room.seating.game, game) for game in games]

    @property
    def _behind(self) -> int:
        return len(self._moves) - self._shown

    @property
    def _unsent(self) -> list[str]:
        return [str(move) for _, move, _ in self.table.steps[self._settled :]]

    @property
    def _is_in_view(self) -> bool:
        return self._tables.shown is self.table and self._device.overlay.table_in_view

    def _ask(self, move: str) -> None:
        self._has_asked = True
        self._connection.move(move)

    def _catch_up(self) -> None:
        if self._behind and self._unsent:
            self._settle_unsent()
        if self._is_in_view:
            is_watched = not (self._was_away or self.room.seating.is_race)
            if self._behind > (_MOST_MOVES_BEHIND if is_watched else 1):
                self._jump_to(len(self._moves) - 1)
            self._was_away = self._was_away and not self._connection.known.caught_up
            if self._due_in() == 0:
                self._has_asked, self._shown_at = False, self._device.page.now
                self._shown, self._settled = self._shown + 1, self._settled + 1
                self.table.receive(parse_move(self._moves[self._shown - 1]))
        if not self._behind:
            self._has_asked = self._has_asked and self._connection.is_sending

    def _settle_unsent(self) -> None:
        """The server has moved on: with this phone's choice, or with that of a stand-in or another tab."""
        if self._moves[self._shown] == self._unsent[-1]:
            self._shown, self._settled = self._shown + 1, len(self.table.steps)
        elif isinstance(self.table.last_move, Hold) and len(self._unsent) == 1:
            self.table.take_back()
        else:
            self._jump_to(self._shown)
        self.save()

    def _jump_to(self, moves: int) -> None:
        self._shown = self._settled = moves
        self.table.jump_to(self._moves[:moves])

    def _due_in(self) -> int | None:
        """Milliseconds until the next move is shown. None if there is none, or a hand-over comes first."""
        place = self.place_on_show
        if not self._behind or place is None or self.table.phase is Phase.HANDING_OVER:
            return None
        if self._has_asked or self.room.seating.is_race:
            return 0
        is_computer = self.room.seating.seats[place].plays_itself
        gap = _COMPUTER_GAP[self._device.settings.speed.value] if is_computer else _PERSON_GAP
        return min(gap, max(0, self._shown_at + gap - self._device.page.now))

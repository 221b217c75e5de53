"""Keeping the usual table in step with a room's game. The log is always the truth, and the table follows it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence

from dicecup.app.kit.page import Job
from dicecup.app.rooms.line import Line
from dicecup.app.rooms.tickets import Ticket
from dicecup.app.store.device import Device
from dicecup.app.table.source import Land, Source
from dicecup.app.table.table import AnyTable, Phase
from dicecup.app.table.tables import Tables
from dicecup.core.errors import DicecupError
from dicecup.core.moves import Move, Roll, parse_move
from dicecup.core.replay import final
from dicecup.core.rules import Throw
from dicecup.five_dice.rules import FiveDice
from dicecup.rooms.games import Moves, OneTable, OwnCards
from dicecup.rooms.records import record_so_far
from dicecup.rooms.room import Room

# Milliseconds from one throw's landing to the next throw, when that is waiting to be shown.
_COMPUTER_GAP = {"slow": 1000, "normal": 500, "fast": 150}
_PERSON_GAP = 150
_MOST_MOVES_BEHIND = 150


class Playback(Source):
    """A room as a table's source of moves."""

    is_shared = True
    table: AnyTable

    def __init__(self, device: Device, tables: Tables, line: Line, room: Room) -> None:
        self.room = room
        """As of this game's latest entry. It stays put when the room moves on to a rematch."""
        self._device = device
        self._tables = tables
        self._line = line
        self._places = room.seating.places_of(line.known.phone)
        self._has_asked = False

    @abstractmethod
    def catch_up(self) -> None:
        """Shows what is due. It is called from tasks only, so that the game's own pacing sees the change."""

    @abstractmethod
    def after_request(self, *, is_shown: bool) -> None: ...

    @property
    def may_move(self) -> bool:
        seats = self.room.seating.seats
        return self.room.in_play and bool(self._places) and not seats[self._places[0]].stand_in

    @property
    def is_waiting(self) -> bool:
        return self._has_asked

    def _ask(self, move: str) -> None:
        """It comes back in the log, and `catch_up` shows it."""
        self._has_asked = True
        self._line.move(move)

    def _open_table(self, moves: Sequence[str]) -> None:
        record = record_so_far(self.room, (*self._places, 0)[0], tuple(moves))
        self.table = self._tables.open(record, lambda table: self)
        self._device.page.next_revision()

    def _finish_request(self) -> None:
        self._has_asked = self._has_asked and self._line.is_sending


class TablePlayback(Playback):
    """Drop Dead: every throw is shown in turn, at a pace that can be watched."""

    def __init__(self, device: Device, tables: Tables, line: Line, room: Room) -> None:
        super().__init__(device, tables, line, room)
        self._waiting = Job(device.page)
        self._shown_at = device.page.now
        self._was_away = False
        self._open_table(self._play.moves)

    @property
    def _play(self) -> OneTable:
        assert self.room.match and isinstance(self.room.match.play, OneTable)
        return self.room.match.play

    @property
    def _behind(self) -> int:
        return len(self._play.moves) - len(self.table.steps)

    @property
    def place_on_show(self) -> int | None:
        """Whose turn the table is showing, which may be before the log's."""
        place: int | None = getattr(self.table.state, "to_move", None)
        return place

    @property
    def may_move(self) -> bool:
        return super().may_move and not self._behind and self._play.position.to_move in self._places

    def deal(self, throw: Throw, land: Land) -> None:
        self._ask("roll")

    def send(self, move: Move, receive: Callable[[Move], None]) -> None:
        self._ask(str(move))

    @property
    def may_take_back(self) -> bool:
        return False

    def catch_up(self) -> None:
        if self._is_in_view:
            if self._behind > (1 if self._was_away else _MOST_MOVES_BEHIND):
                self.table.jump_to(self._play.moves[:-1])
            self._was_away = self._was_away and not self._line.known.caught_up
            if self._due_in() == 0:
                self._has_asked, self._shown_at = False, self._device.page.now
                self.table.receive(parse_move(self._play.moves[len(self.table.steps)]))
        if not self._behind:
            self._finish_request()

    def after_request(self, *, is_shown: bool) -> None:
        async def show_next(milliseconds: int) -> None:
            await self._device.page.sleep(milliseconds)
            self.catch_up()

        self._was_away = self._was_away or self._line.is_down or self._device.page.hidden or not is_shown
        due_in = self._due_in()
        if due_in is not None and self._is_in_view and not self._waiting.running:
            self._waiting.start(show_next(due_in))

    @property
    def _is_in_view(self) -> bool:
        return self._tables.shown is self.table and self._device.overlay.table_in_view

    def _due_in(self) -> int | None:
        """Milliseconds until the next move is shown. None if there is none, or a hand-over comes first."""
        place = self.place_on_show
        if not self._behind or place is None or self.table.phase is Phase.HANDING_OVER:
            return None
        if self.table.phase is Phase.THROWING:
            return 0
        is_computer = self.room.seating.seats[place].plays_itself
        gap = _COMPUTER_GAP[self._device.settings.speed.value] if is_computer else _PERSON_GAP
        return min(gap, max(0, self._shown_at + gap - self._device.page.now))


class CardPlayback(Playback):
    """Five Dice: holds and a box stay on this phone until the next throw, so a box can still be taken back."""

    def __init__(
        self, device: Device, tables: Tables, line: Line, room: Room, ticket: Ticket, save: Callable[[], None]
    ) -> None:
        super().__init__(device, tables, line, room)
        self._ticket = ticket
        self._save = save
        self._dealt = self._on_server()
        try:
            self._open_table((*self._dealt, *(ticket.unsent if ticket.unsent_after == len(self._dealt) else ())))
        except DicecupError:
            self._open_table(self._dealt)
        self._last_box_sent = False

    @property
    def may_take_back(self) -> bool:
        return bool(self._unsent())

    def deal(self, throw: Throw, land: Land) -> None:
        """Send the latest hold or box, which the server answers with a throw. Earlier holds changed nothing."""
        self._ask(["roll", *self._unsent()][-1])

    def save(self) -> None:
        self._ticket.unsent = self._unsent()
        self._ticket.unsent_after = len(self._dealt) if self._ticket.unsent else 0
        self._save()

    def catch_up(self) -> None:
        moves, table = self._on_server(), self.table
        if moves != self._dealt:
            self._dealt, last = moves, parse_move(moves[-1])
            if isinstance(last, Roll) and final(FiveDice(), moves[:-1]) == table.state:
                self._has_asked = False
                table.receive(last)
            elif final(FiveDice(), moves) != table.state:  # a stand-in or another tab has played on
                table.jump_to(moves)
            self.save()
        self._finish_request()

    def after_request(self, *, is_shown: bool) -> None:
        """No throw follows the thirteenth box, so it is sent by itself."""
        is_due = self.table.state.finished and self.may_move and self.may_take_back
        if is_due and not self._last_box_sent:
            self._line.move(self._unsent()[-1])
        self._last_box_sent = is_due

    def _on_server(self) -> Moves:
        known = self._line.known
        if known.room and known.room.opened_by == self.room.opened_by:
            return known.moves
        assert self.room.match and isinstance(self.room.match.play, OwnCards)
        return self.room.match.play.cards[self._places[0]].moves

    def _unsent(self) -> list[str]:
        """The table's moves since it last stood as the server has it."""
        stands_at = final(FiveDice(), self._dealt)
        unsent: list[str] = []
        for _, move, after in reversed(self.table.steps):
            if after == stands_at or isinstance(move, Roll):
                break
            unsent.insert(0, str(move))
        return unsent

"""Going into rooms and out of them. A phone follows one room at a time, and keeps its seat in any others."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.words import say
from dicecup.app.rooms import company, door, words
from dicecup.app.rooms.code_entry import CodeEntry
from dicecup.app.rooms.lobby import Lobby
from dicecup.app.rooms.tickets import Ticket, Tickets
from dicecup.app.rooms.visit import Visit
from dicecup.app.store.device import Device
from dicecup.app.store.own_name import OwnName
from dicecup.app.store.saves import Json
from dicecup.app.table.games import Games
from dicecup.games import AnyKind
from dicecup.rooms.codes import read_code
from dicecup.rooms.refusals import Why


class Visits:
    def __init__(self, device: Device, games: Games, endpoint: str, resume_key: str) -> None:
        """While `resume_key` is stored, a launch goes back to a room."""
        self.device = device
        self.games = games
        self.tickets = Tickets(device.saves)
        self._endpoint = endpoint
        self._resume_key = resume_key
        self._name = OwnName(device.saves)
        self._lobby = Lobby(games, self._name)
        self._another_code = CodeEntry(self.enter)
        self._current: Visit | None = None
        self._resuming: Json | None = None
        self._host_name = ""

    def resume(self) -> None:
        saved = self.device.saves.load(self._resume_key, lambda data: data) or {}
        if ticket := self.tickets.find(str(saved.get("code"))):
            visit = self._follow(ticket)
            if saved.get("shown"):
                self.games.tables.visit = visit

    def invite(self, kind: AnyKind) -> None:
        if not self._name.value.strip() and (name := self.games.screens_of(kind).own_name()):
            self._name.choose(name)
        self._open(kind, self._name.value.strip())

    def _open(self, kind: AnyKind, name: str) -> Visit:
        visit = self._follow(Ticket("", game=kind.name))
        options = self.games.screens_of(kind).chosen_options()
        visit.line.open(kind.name, name or None, options)
        self.games.tables.begin_visit(visit)
        self._host_name = name
        return visit

    def enter(self, typed: str) -> None:
        """Go to the room that a typed code or link names."""
        code, visit = read_code(typed), self._current
        if code is None:
            self.device.overlay.notify(words.refusal(Why.WRONG_CODE))
            return
        if visit is None or visit.ticket.code != code or visit.has_left or visit.line.ended_by:
            visit = self._follow(self.tickets.find(code) or Ticket(code, game=self.games.tables.shown_kind.name))
        self.games.tables.begin_visit(visit)

    def wake(self) -> None:
        if self._current and not self.device.page.hidden:
            self._current.line.start_over()

    def after_request(self) -> None:
        visit = self._current
        if visit is None:
            return
        why = visit.line.ended_by.why if visit.line.ended_by else None
        if why is Why.AHEAD:
            visit = self._read_afresh(visit)
        elif why is Why.BAD_NAME and self._host_name and visit.is_shown:  # it can be changed in the lobby
            visit = self._open(visit.kind, "")
        visit.after_request()
        self._note_where_to_resume(visit)

    def add_to_table(self, view: wire.TableView) -> None:
        visit = self._current
        if visit and visit.awaited_turn:
            view["alert"] = say("Your turn")
        if visit and visit.is_shown and visit.room and visit.room.match and not visit.line.ended_by:
            company.add_to(view, visit, visit.room)

    def _follow(self, ticket: Ticket) -> Visit:
        if self._current:
            self._current.line.keep_up(False)
        self._current = Visit(self.device, self.games.tables, self._endpoint, ticket, self._draw)
        return self._current

    def _read_afresh(self, old: Visit) -> Visit:
        """Follow the room from its start again, because the server's log has shrunk, as after a restored backup."""
        visit = self._follow(Ticket(old.ticket.code, old.ticket.secret, old.ticket.game, playing=old.ticket.playing))
        if old.is_shown:
            self.games.tables.visit = visit
        return visit

    def _draw(self, visit: Visit) -> wire.TableView:
        if visit.room is None or visit.line.ended_by:
            return door.draw(visit, self._another_code)
        return company.draw_for_watcher(visit, visit.room) if visit.room.match else self._lobby.draw(visit, visit.room)

    def _note_where_to_resume(self, visit: Visit) -> None:
        """Store which room a launch returns to. Only a change in this tab writes, or two tabs would take turns."""
        saves, ticket = self.device.saves, visit.ticket
        is_over = visit.has_left or visit.line.ended_by or not (visit.is_shown or ticket.playing)
        resuming = {} if is_over or not ticket.resume_at else {"code": ticket.code, "shown": visit.is_shown}
        before, self._resuming = self._resuming, resuming
        if before is None and not visit.is_shown and not is_over:
            return
        if resuming != before and resuming != (saves.load(self._resume_key, _without_format) or {}):
            if resuming:
                saves.save(self._resume_key, resuming)
            else:
                saves.delete(self._resume_key)


def _without_format(data: Json) -> Json:
    return {key: value for key, value in data.items() if key != "format"}

"""Going into rooms and out of them. A phone follows one room at a time, and keeps its seat in any others."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.words import say
from dicecup.app.rooms import entering, result, strip, watcher, words
from dicecup.app.rooms.code_entry import CodeEntry
from dicecup.app.rooms.leaving import Leaving
from dicecup.app.rooms.lobby import Lobby
from dicecup.app.rooms.open_room import OpenRoom
from dicecup.app.rooms.saved_rooms import SavedRoom, SavedRooms
from dicecup.app.store.device import Device
from dicecup.app.store.own_name import OwnName
from dicecup.app.store.saves import Json
from dicecup.app.table.games import Games
from dicecup.games import AnyKind
from dicecup.rooms.codes import read_code
from dicecup.rooms.refusals import Why


class Navigation:
    def __init__(self, device: Device, games: Games, endpoint: str, resume_key: str, leaving_key: str) -> None:
        """While either key is stored, a launch calls `resume`."""
        self.device = device
        self.games = games
        self.saved = SavedRooms(device.saves)
        self._endpoint = endpoint
        self._resume_key = resume_key
        self._leaving = Leaving(device, endpoint, leaving_key)
        self.own_name = OwnName(device.saves)
        self._another_code = CodeEntry(self.enter)
        self._current: OpenRoom | None = None
        self._resuming: Json | None = None
        self._inviting_to: AnyKind | None = None
        """While an empty room of this phone's is being asked whether it is still so."""
        self._host_name = ""

    def resume(self) -> None:
        self._leaving.go_on()
        last = self.device.saves.load(self._resume_key, lambda data: data) or {}
        if saved := self.saved.find(str(last.get("code"))):
            here = self._follow(saved)
            if last.get("shown"):
                self.games.tables.remote = here

    def invite(self, kind: AnyKind) -> None:
        """An empty room of this phone's is used again, since an address may open only so many."""
        if not self.own_name.value.strip() and (name := self.games.screens_of(kind).own_name()):
            self.own_name.choose(name)
        if empty := next((saved for saved in self.saved.newest_first() if saved.is_empty), None):
            empty.game, empty.resume_at = kind.name, 0
            self.games.tables.show_remote(self._follow(empty))
            self._inviting_to = kind
        else:
            self._open(kind, self.own_name.value.strip())

    def enter(self, typed: str) -> None:
        """Go to the room that a typed code or link names."""
        code, here = read_code(typed), self._current
        if code is None:
            self.device.overlay.notify(words.refusal(Why.WRONG_CODE))
            return
        if here is None or here.saved.code != code or here.connection.ended_by:
            here = self._follow(self.saved.find(code) or SavedRoom(code, game=self.games.tables.shown_kind.name))
        self.games.tables.show_remote(here)

    def wake(self) -> None:
        if not self.device.page.hidden:
            self._leaving.go_on()
            if self._current:
                self._current.connection.hang_up()

    def after_request(self) -> None:
        if self._current:
            self._start_again_if_needed(self._current)
            self._current.after_request()
            self._note_where_to_resume(self._current)

    def add_to_table(self, view: wire.TableView) -> None:
        here = self._current
        if here and here.awaited_turn:
            view["alert"] = say("Your turn")
        if here and here.is_shown and here.room and not here.connection.ended_by and self.device.page.in_portal:
            code, joinable = here.saved.code, not (here.room.match or here.room.seating.is_full)
            view["portal_room"] = {"code": code, "link": f"room={code}", "joinable": joinable}
        if here and here.is_shown and here.room and here.room.match and not here.connection.ended_by:
            strip.add_to(view, here, here.room)
            if "result" in view:
                result.share(view, here, here.room, self.own_name)

    def _open(self, kind: AnyKind, name: str) -> None:
        here = self._follow(SavedRoom("", game=kind.name))
        here.connection.open(kind.name, name or None, here.screens.chosen_options())
        self.games.tables.show_remote(here)
        self._host_name = name

    def _follow(self, saved: SavedRoom) -> OpenRoom:
        self._close()
        if saved.has_left:
            saved.resume_at = 0
            self._leaving.come_back(saved)
        self._current = OpenRoom(self.device, self.games, self._endpoint, saved, self._draw, self._leave)
        return self._current

    def _close(self) -> None:
        if self._current:
            self._current.connection.hang_up()
        self._current = self._inviting_to = None

    def _leave(self) -> None:
        assert self._current
        saved = self._current.saved
        self._close()
        self._leaving.leave(saved)
        self._resuming = {}
        self.device.saves.delete(self._resume_key)
        self.games.tables.leave_remote()

    def _start_again_if_needed(self, here: OpenRoom) -> None:
        ended = here.connection.ended_by
        if self._inviting_to and (ended or here.room):
            self._invite_to_old_room(here, self._inviting_to)
        elif ended and ended.code == Why.AHEAD:  # the server has lost some of the log, as to a restored backup
            old, was_shown = here.saved, here.is_shown
            afresh = self._follow(SavedRoom(old.code, old.secret, old.key, old.game, playing=old.playing))
            if was_shown:
                self.games.tables.remote = afresh
        elif ended and ended.code == Why.BAD_NAME and self._host_name and here.is_shown:
            self._open(here.kind, "")  # the name can be changed in the lobby

    def _invite_to_old_room(self, here: OpenRoom, kind: AnyKind) -> None:
        self._inviting_to, name = None, self.own_name.value.strip()
        if not here.is_shown:
            return
        if here.connection.ended_by or not here.saved.is_empty:
            self._open(kind, name)
            return
        here.ask("join", name=name or None)
        here.ask("rules", game=kind.name, options=self.games.screens_of(kind).chosen_options())
        here.is_being_set_up = True

    def _draw(self, here: OpenRoom) -> wire.TableView:
        here.is_being_set_up = here.is_being_set_up and here.connection.is_sending
        if (
            here.room is None
            or here.connection.ended_by
            or here.is_being_set_up
            or here.kind not in here.tables.offered
        ):
            return entering.draw(here, self._another_code)
        if here.room.match is None:
            return Lobby(here, here.room, self.own_name).draw()
        view = here.screens.table_view(here.table) if here.table else None
        return view if view and here.places else watcher.draw(here, here.room, view)

    def _note_where_to_resume(self, here: OpenRoom) -> None:
        """Store which room a launch returns to. Only a change in this tab writes, or two tabs would take turns."""
        saves, saved = self.device.saves, here.saved
        is_over = here.connection.ended_by or not (here.is_shown or saved.playing)
        resuming = {} if is_over or not saved.resume_at else {"code": saved.code, "shown": here.is_shown}
        before, self._resuming = self._resuming, resuming
        if before is None and not here.is_shown and not is_over:
            return
        if resuming != before and resuming != (saves.load(self._resume_key, _without_format) or {}):
            if resuming:
                saves.save(self._resume_key, resuming)
            else:
                saves.delete(self._resume_key)


def _without_format(data: Json) -> Json:
    return {key: value for key, value in data.items() if key != "format"}

"""What rooms give the shell."""

from __future__ import annotations

from functools import cached_property

from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, control, only_if
from dicecup.app.kit.words import say
from dicecup.app.rooms import navigation, together_sheet
from dicecup.app.store.device import Device
from dicecup.app.store.own_name import OwnName
from dicecup.app.table import ways_to_start
from dicecup.app.table.feature import Feature
from dicecup.app.table.games import Games
from dicecup.games import AnyKind

_RESUME = "room-to-resume"
_LEAVING = "room-to-leave"


class Rooms(Feature):
    def __init__(self, device: Device, games: Games, endpoint: str | None) -> None:
        self._device = device
        self._games = games
        self._endpoint = endpoint
        self._wanted = False
        if endpoint and (device.saves.text(_RESUME) or device.saves.text(_LEAVING)):
            self._rooms.resume()

    @cached_property
    def _rooms(self) -> navigation.Navigation:
        assert self._endpoint
        self._wanted = True
        return navigation.Navigation(self._device, self._games, self._endpoint, _RESUME, _LEAVING)

    def follow(self, link: str) -> None:
        if not link.startswith("room="):
            return
        if self._endpoint:
            self._rooms.enter(link)
        else:
            self._device.overlay.notify(say("That link leads to a room, but this site has no server for rooms."))

    def follow_portal(self, name: str | None, *, invite: bool) -> None:
        """On a portal, friends know each other by their user names there."""
        if not self._endpoint:
            return
        own_name = self._rooms.own_name if self._wanted else OwnName(self._device.saves)
        if name and name != own_name.value:
            own_name.choose(name)
        tables = self._games.tables
        if invite and not tables.remote:
            self._rooms.invite(tables.shown_kind)

    def wake(self) -> None:
        if self._wanted:
            self._rooms.wake()

    def after_request(self) -> None:
        if self._wanted:
            self._rooms.after_request()

    def menu_entries(self) -> list[Control]:
        if not self._endpoint:
            return []

        def show() -> None:
            together_sheet.show(self._rooms)

        return [control("together", say("Play together"), show, icon="people", value=say("From other phones"))]

    def more_ways_to_start(self, kind: AnyKind) -> list[Control]:
        return [ways_to_start.with_friends(lambda: self._rooms.invite(kind))] if self._endpoint else []

    def add_to_table(self, view: wire.TableView) -> None:
        tables = self._games.tables
        if self._wanted:
            self._rooms.add_to_table(view)
        if self._endpoint and view["screen"] == "blocks" and not tables.remote and not tables.shown:
            invite = only_if(not self._device.overlay.paused, lambda: self._rooms.invite(tables.shown_kind))
            # Translators: a button that opens a room, for friends to join from their own phones.
            view["beside_main"] = control("invite", say("Invite"), invite, once=True, icon="people")

"""What rooms give the shell."""

from __future__ import annotations

from functools import cached_property

from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, control, only_if
from dicecup.app.kit.words import say
from dicecup.app.rooms import together_sheet, visits
from dicecup.app.store.device import Device
from dicecup.app.table.feature import Feature
from dicecup.app.table.games import Games

_RESUME = "room-to-resume"


class Rooms(Feature):
    def __init__(self, device: Device, games: Games, endpoint: str | None) -> None:
        self._device = device
        self._games = games
        self._endpoint = endpoint
        self._wanted = False
        if endpoint and device.saves.text(_RESUME):
            self._visits.resume()

    @cached_property
    def _visits(self) -> visits.Visits:
        assert self._endpoint
        self._wanted = True
        return visits.Visits(self._device, self._games, self._endpoint, _RESUME)

    def follow(self, link: str) -> None:
        if not link.startswith("room="):
            return
        if self._endpoint:
            self._visits.enter(link)
        else:
            self._device.overlay.notify(say("That link leads to a room, but this site has no server for rooms."))

    def wake(self) -> None:
        if self._wanted:
            self._visits.wake()

    def after_request(self) -> None:
        if self._wanted:
            self._visits.after_request()

    def menu_entries(self) -> list[Control]:
        if not self._endpoint:
            return []

        def show() -> None:
            together_sheet.show(self._visits)

        return [control("together", say("Play together"), show, icon="people", value=say("From other phones"))]

    def add_to_table(self, view: wire.TableView) -> None:
        tables = self._games.tables
        if self._wanted:
            self._visits.add_to_table(view)
        if self._endpoint and view["screen"] == "blocks" and not tables.visit and not tables.shown:
            invite = only_if(not self._device.overlay.paused, lambda: self._visits.invite(tables.shown_kind))
            # Translators: a button that opens a room, for friends to join from their own phones.
            view["beside_main"] = control("invite", say("Invite"), invite, once=True, icon="people")

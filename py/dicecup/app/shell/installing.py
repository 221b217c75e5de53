"""Offering to install the app, and to update it. Both wait for the end of a game."""

from __future__ import annotations

from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.words import say
from dicecup.app.shell import transfer_sheets
from dicecup.app.store.device import Device
from dicecup.app.table.games import Games

_GAMES_BEFORE_OFFER = 2


class Installing:
    def __init__(self, device: Device, games: Games) -> None:
        self._device = device
        self._games = games
        self.way: str | None = None
        """"prompt", "ios", or None where it cannot be installed."""
        self.update_ready = False
        device.history.when_finished.append(lambda _: self._offer())

    def note(self, way: str | None, *, update_ready: bool) -> None:
        self.way, self.update_ready = way, update_ready
        table = self._games.tables.shown
        if update_ready and self._device.saves.newer and self._device.saves.working:
            self.update()  # this version cannot show what the new one has saved
        elif update_ready and not (table and table.in_progress):
            self._offer()

    def entries(self) -> list[Control]:
        entries = []
        if self.update_ready:
            entries.append(
                # Translators: a button that starts the new version.
                control("update", say("Update"), self.update, icon="auto", detail=say("A new version is ready"))
            )
        if self.way:
            detail = say("Play from your home screen")
            entries.append(control("install", say("Install"), self._install, icon="import", detail=detail))
        return entries

    def _offer(self) -> None:
        """Offer a waiting update. Otherwise offer to install the app, which is offered only once."""
        overlay, offered = self._device.overlay, self._device.settings.install_offered
        if self.update_ready:
            overlay.notify(say("A new version is ready."), control("notice-update", say("Update"), self.update))
        elif self.way and self._device.history.tally.games >= _GAMES_BEFORE_OFFER and not offered.value:
            offered.choose(True)
            install = control("notice-install", say("Install"), self._install)
            overlay.notify(say("Keep Dicecup on this device, and play offline."), install)

    def update(self) -> None:
        self._device.page.updating = True
        self._device.overlay.notify_until_replaced(say("Updating…"))
        self._device.page.tell({"type": "update"})

    def _install(self) -> None:
        if self.way == "ios":
            transfer_sheets.show_ios_install(self._device, self._games)
        else:
            self._device.overlay.notice = None
            self._device.page.tell({"type": "install"})

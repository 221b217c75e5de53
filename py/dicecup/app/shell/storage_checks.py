"""Looking after the saves: bringing back misplaced ones, and telling the player when something is amiss."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.intents import OpenIntent
from dicecup.app.kit.words import plural, say
from dicecup.app.shell import merging, transfer_sheets, your_games
from dicecup.app.shell.installing import Installing
from dicecup.app.store.device import Device
from dicecup.app.table.games import Games

_TOLD_NOT_KEPT = "told/not-lasting"


class StorageChecks:
    def __init__(self, device: Device, games: Games, installing: Installing, opening: OpenIntent) -> None:
        self._device = device
        self._games = games
        self._installing = installing
        self._saves_are_kept = opening.get("savesAreKept", True)
        self._in_ios_app = opening.get("iosApp", False)
        self._may_welcome = self._in_ios_app
        self._knows_of_newer = False
        self._was_up_to_date = False
        """This tab ran without meeting a newer version's saves, so a newer version has started since."""
        self.erased: list[str] | None = None
        """The keys that the player has deleted. The bridge then starts the page afresh."""
        device.saves.unread = opening.get("unread", False)

    def start(self, before: StorageChecks | None, *, cleared: bool) -> None:
        """`before` belongs to the app that this one replaces in the same tab."""
        if before:
            self._may_welcome = False
            self._knows_of_newer = before._knows_of_newer
            self._was_up_to_date = not before._knows_of_newer
        if before and before.erased is not None:
            self._finish_erasing(before.erased)
        elif before and cleared:
            merging.keep_tables(self._device, self._games.tables, before._games.tables)
            self._device.overlay.notify(say("This browser’s storage was cleared. What was on the table is kept."))
        if self._device.saves.has_misplaced:
            self._device.page.start(self._bring_back_misplaced())

    def _finish_erasing(self, keys: list[str]) -> None:
        for key in keys:
            if self._device.saves.text(key) is None:  # the fresh start may have stored something already
                self._device.saves.delete(key)
        if self._device.saves.unread:
            outcome = say("This browser’s storage cannot be read, so any games in it will stay there.")
        else:
            outcome = say("Your games and settings are deleted from this device.")
        self._device.overlay.notify(outcome)

    async def _bring_back_misplaced(self) -> None:
        if games := await merging.bring_back_misplaced(self._device, self._games):
            self._device.overlay.notify(
                plural("{n} saved game was brought back.", "{n} saved games were brought back.", games)
            )

    def note_saving(self, working: bool) -> None:
        words = say("Games are not being saved: this browser’s storage is full or switched off.")
        if working:
            self._device.overlay.withdraw_notice(words)
        elif self._device.saves.working:
            self._device.overlay.notify(words)
        self._device.saves.working = working

    def after_request(self) -> None:
        device, saves = self._device, self._device.saves
        device.history.recount_if_damaged()
        if saves.newly_aside:
            saves.newly_aside = False
            device.overlay.notify(say("A save was damaged. It is set aside, and the rest is fine."), self._export())
        if saves.newer and not self._knows_of_newer:
            self._knows_of_newer = True
            self._meet_newer_saves()
        if not self._saves_are_kept:
            self._warn_once()
        if self._may_welcome and device.history.is_counted:
            self._may_welcome = False
            if self._may_have_games_in_browser():
                bring = control("notice-bring", say("Bring my games"), self._bring_from_browser)
                device.overlay.notify(say("Played in the browser before?"), bring)

    def _meet_newer_saves(self) -> None:
        """Only an open tab reloads by itself. A launch that did so might go on reloading for ever."""
        if self._was_up_to_date and self._device.saves.working:
            self._installing.update()
        else:
            words = say("Some saves are from a newer version of Dicecup. They are safe, and come back with it.")
            self._device.overlay.notify(words, control("notice-update", say("Update"), self._installing.update))

    def _warn_once(self) -> None:
        """When there is first something to lose, and nothing else is being said."""
        saves, overlay, table = self._device.saves, self._device.overlay, self._games.tables.shown
        if table and table.in_progress and saves.working and not overlay.notice and not saves.text(_TOLD_NOT_KEPT):
            saves.save(_TOLD_NOT_KEPT, {})
            words = say("Inside another site’s page, this browser may forget your games when it quits.")
            overlay.notify(words, self._export())

    def _export(self) -> Control:
        return control("notice-export", say("Export"), lambda: transfer_sheets.show_export(self._device, self._games))

    def _may_have_games_in_browser(self) -> bool:
        return self._in_ios_app and self._device.history.tally.games == 0

    def _bring_from_browser(self) -> None:
        transfer_sheets.show_ios_arrival(self._device, self._games)

    def entries(self) -> list[Control]:
        if not self._may_have_games_in_browser():
            return []
        detail = say("From the browser")
        return [control("bring", say("Bring my games"), self._bring_from_browser, icon="import", detail=detail)]

    def settings_blocks(self) -> list[wire.Block]:
        return your_games.blocks(self._device, self._games, self._erase, saves_are_kept=self._saves_are_kept)

    def _erase(self, keys: list[str]) -> None:
        self.erased = keys

"""The running page: it puts the parts together, and passes on what the browser reports."""

from __future__ import annotations

from typing import cast

from dicecup.app.kit.intents import Event, LanguageInUse, OpenIntent
from dicecup.app.kit.page import Page
from dicecup.app.kit.site import Site
from dicecup.app.kit.words import NOTHING, call_the_site, phrase
from dicecup.app.leaderboard import erasing
from dicecup.app.leaderboard import feature as leaderboard
from dicecup.app.leaderboard.own_week import OwnWeek
from dicecup.app.progress.feature import Progress
from dicecup.app.rooms.feature import Rooms
from dicecup.app.shell.installing import Installing
from dicecup.app.shell.languages import Languages
from dicecup.app.shell.links import tidied
from dicecup.app.shell.storage_checks import StorageChecks
from dicecup.app.store.device import Device
from dicecup.app.table.feature import Feature
from dicecup.app.table.games import NOT_OFFERED, Games
from dicecup.core.errors import BadRecord
from dicecup.core.shapes import read, take
from dicecup.games import GAMES
from dicecup.progress.time_zone import TimeZone

_WHY_REOPENED = {
    "refused": phrase("Another tab has played on, so this one has caught up."),
    "crashed": phrase("The game hit a snag and restarted from your last move."),
}


class App:
    """Only the bridge and the shell see it. A feature gets the device and the tables."""

    def __init__(self, now: int, opening: OpenIntent, before: App | None = None) -> None:
        """`before` is the app that this one replaces, when a tab catches up with another."""
        page = Page(now, address=opening.get("address", ""))
        page.zone = _zone_in(opening) or page.zone
        page.site = read(opening.get("site") or {}, Site)
        call_the_site(page.site.name)
        page.in_portal = opening.get("portal", False)
        page.hidden = opening.get("hidden", False)
        self.device = Device(page, opening["stored"])
        self.languages = Languages(self.device)
        self.languages.use(opening)
        self.games = Games(self.device)
        self.tables = self.games.tables
        self.installing = Installing(self.device, self.games)
        self.storage_checks = StorageChecks(self.device, self.games, self.installing, opening)
        self._opening = opening
        endpoint = opening.get("leaderboard")
        address = opening.get("address", "")
        saves_are_kept = opening.get("savesAreKept", True)
        self.has_server = bool(endpoint)
        self._rooms = Rooms(self.device, self.games, endpoint)
        self.features: list[Feature] = [self._rooms, Progress(self.device, self.games)]
        """All but the games."""
        if self.tables.offers_xp and endpoint:
            self.features.insert(
                0, leaderboard.Leaderboard(self.device, self.tables, endpoint, address, saves_are_kept=saves_are_kept)
            )
        elif self.tables.offers_xp:
            self.features.insert(0, OwnWeek(self.device))
        if before:
            self._carry_over(before)
        self._start(opening)
        self.storage_checks.start(before.storage_checks if before else None, cleared=opening.get("cleared", False))

    def afresh(self) -> App:
        """The app that follows this one once the player has deleted everything."""
        staying = erasing.what_stays(self.device.saves)
        opening: OpenIntent = {**self._opening, "stored": staying, "link": "", "slot": None, "hidden": False}
        opening.pop("reason", None)
        app = App(self.device.page.now, opening, before=self)
        for key, text in staying.items():
            app.device.saves.write(key, text)
        return app

    def _carry_over(self, before: App) -> None:
        """What belongs to this tab, and is not in the saves."""
        self.device.page.revision = before.device.page.revision + 1
        self.device.overlay.paused = before.device.overlay.paused
        self.device.saves.working = before.device.saves.working
        self.installing.way = before.installing.way
        self.installing.update_ready = before.installing.update_ready

    def _start(self, opening: OpenIntent) -> None:
        slot = opening.get("slot")
        if slot and any(slot in kind.slots for kind in GAMES):  # each tab stays with its own game
            self.device.settings.slot.value = slot
            self.tables.remote = None
        self.tables.fill_shown_slot()
        self._follow(opening.get("link", ""))
        if why := _WHY_REOPENED.get(opening.get("reason", "")):
            self.device.overlay.notify(why())
        self._wake()

    def every_feature(self) -> list[Feature]:
        """Every feature and game. This loads them all, so it is not for a move or an ordinary launch."""
        return [*self.games.every(), *self.features]

    def _follow(self, fragment: str) -> None:
        """Go where the part of the address after # points."""
        link = tidied(fragment)
        if any(link.partition("=")[0] in (kind.name, *kind.links) for kind in GAMES if kind not in self.tables.offered):
            self.device.overlay.notify(NOT_OFFERED())
        elif any(link == kind.name for kind in GAMES):
            if link != self.tables.shown_kind.name:
                self.tables.show(link)
        elif link:
            for feature in self.every_feature():
                feature.follow(link)

    def _wake(self) -> None:
        for feature in (*self.features, *self.games.loaded()):
            feature.wake()

    def receive(self, event: Event) -> None:
        page, overlay = self.device.page, self.device.overlay
        if event["type"] == "link":
            self._follow(event["link"])
        elif event["type"] == "visible":
            page.hidden = not event["visible"]
            page.zone = _zone_in(event) or page.zone  # the player may have travelled
            if page.hidden and self.tables.shown:
                self.tables.shown.look_away()
            self._wake()
        elif event["type"] == "online":
            self._wake()
        elif event["type"] == "pause":
            overlay.pause(event["paused"])
        elif event["type"] == "back":
            overlay.back()
        elif event["type"] == "saving":
            self.storage_checks.note_saving(event["saving"])
        elif event["type"] == "language":
            self._change_language(event)
        elif event["type"] == "portal":
            self._rooms.follow_portal(event["name"], invite=event["invite"])
        elif event["type"] == "app":
            self.installing.note(event["install"], update_ready=event["update"])

    def _change_language(self, language: LanguageInUse) -> None:
        """Screens are drawn afresh for every view. Only passing remarks are kept as words, and they are dropped."""
        self.device.overlay.notice = None
        for table in self.tables.unfinished():
            if table.keypad:
                table.keypad.note = NOTHING
        self.languages.use(language)
        self._opening = cast(OpenIntent, self._opening | language | {"type": "open"})
        self.device.page.store("view/last", self.tables.shown_kind.name)  # any write renews the stored view

    def after_request(self) -> None:
        """Start whatever should now run by itself."""
        for game in self.games.loaded():
            game.after_request()
        self.storage_checks.after_request()
        for feature in self.features:
            feature.after_request()


def _zone_in(intent: object) -> TimeZone | None:
    try:
        return take(intent, "zone", TimeZone)
    except BadRecord:
        return None

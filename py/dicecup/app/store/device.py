"""This device, as a feature meets it."""

from __future__ import annotations

from collections.abc import Mapping

from dicecup.app.kit.overlay import Overlay
from dicecup.app.kit.page import Page
from dicecup.app.store import misplaced_saves
from dicecup.app.store.history import History
from dicecup.app.store.saves import Saves
from dicecup.app.store.settings import Settings
from dicecup.games import GAMES


class Device:
    """It has no state of its own: each of its five parts owns some. Code that needs one part takes just that part."""

    __slots__ = ("history", "overlay", "page", "saves", "settings")

    def __init__(self, page: Page, stored: Mapping[str, str]) -> None:
        self.page = page
        self.overlay = Overlay(page)
        self.saves = Saves(page, stored)
        if self.saves.has_misplaced:
            misplaced_saves.put_back_settings(self.saves)
        self.settings = Settings(self.saves, first_game=(*page.site.games, GAMES[0].name)[0])
        self.history = History(page, self.saves)

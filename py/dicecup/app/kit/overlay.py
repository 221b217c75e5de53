"""What lies over the table: sheets, a notice, and the cover while the game is paused."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from dicecup.app.kit import blocks, wire
from dicecup.app.kit.controls import Action, Control, control
from dicecup.app.kit.page import Job, Page
from dicecup.app.kit.words import Text, say

DrawSheet = Callable[[], "wire.Sheet"]

_NOTICE_MS = 6000
_LONG_NOTICE = 80  # characters


class Question(NamedTuple):
    title: Text
    warning: Text
    yes: Text
    no: Text


class Overlay:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.sheets: list[DrawSheet] = []
        """Each lies on the one before it, and is drawn afresh for every view."""
        self.notice: wire.Notice | None = None
        self.paused = False
        self._fading = Job(page)

    @property
    def table_in_view(self) -> bool:
        return not (self.paused or self.sheets or self._page.hidden)

    def open(self, sheet: DrawSheet) -> None:
        self.sheets.append(sheet)

    def is_on_top(self, sheet: DrawSheet) -> bool:
        return self.sheets[-1:] == [sheet]

    def back(self) -> None:
        del self.sheets[-1:]

    def close(self) -> None:
        self.sheets.clear()

    def confirm(self, question: Callable[[], Question], then: Action) -> None:
        """Ask before something that cannot be undone."""

        def agree() -> None:
            self.back()
            then()

        def draw() -> wire.Sheet:
            title, warning, yes, no = question()
            answers = [control("no", no, self.back), control("yes", yes, agree, tone="primary")]
            return blocks.sheet(title, blocks.text(warning), footer=answers, small=True)

        self.open(draw)

    def notify(self, text: Text, action: Control | None = None) -> None:
        """A short message that blocks nothing, and goes by itself."""

        async def fade() -> None:
            takes_longer = action or len(text) > _LONG_NOTICE
            await self._page.sleep(2 * _NOTICE_MS if takes_longer else _NOTICE_MS)
            self.notice = None

        self.notice = {"text": text, "action": action}
        self._page.announce(text)
        self._fading.start(fade())

    def notify_until_replaced(self, text: Text) -> None:
        self.notify(text)
        self._fading.cancel()

    def withdraw_notice(self, text: Text) -> None:
        if self.notice and self.notice["text"] == text:
            self.notice = None

    def make_way(self) -> None:
        """For an answer in the status line, where a notice lies. One with a button stays."""
        if self.notice and not self.notice["action"]:
            self.notice = None

    def pause(self, paused: bool) -> None:
        if paused != self.paused:
            self._page.announce(say("Paused.") if paused else say("Resumed."))
        self.paused = paused

    def panel(self) -> wire.Panel | None:
        if not self.sheets:
            return None
        depth = len(self.sheets)
        back = control("back", say("Back"), self.back, icon="back") if depth > 1 else None
        close = control("close", say("Close"), self.close, icon="close")
        return {**self.sheets[-1](), "depth": depth, "back": back, "close": close}

    def cover(self) -> wire.Cover | None:
        if not self.paused:
            return None
        resume = control("resume", say("Resume"), lambda: self.pause(False), tone="primary", icon="play")
        return {"title": say("Paused"), "resume": resume}

"""Getting the coach, which arrives after the game is playable, and letting it have its say at the table."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property

from dicecup.app.five_dice.coach import commentary, drills, hint
from dicecup.app.five_dice.table import FiveDiceTable
from dicecup.app.kit import wire
from dicecup.app.kit.formats import as_sentence, short_date
from dicecup.app.kit.overlay import Question
from dicecup.app.kit.page import Job
from dicecup.app.kit.words import phrase, say
from dicecup.app.store.device import Device
from dicecup.core.errors import BadRecord
from dicecup.five_dice import coach as solved

_LULL_MS = 1500  # opening the coach's file holds up taps for a moment, so it waits for a pause in play
_NOT_LOADED = phrase("The coach could not be loaded. Check your connection and try again.")
_FETCHING = phrase("Fetching the coach…")


class Coaching:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._page = device.page
        self._overlay = device.overlay
        self._commented_at = -1
        self.coach: solved.Coach | None = None
        self._commenting = Job(device.page)
        self._fetching = Job(device.page)
        self._fetching.start(self._load_in_a_lull())

    @cached_property
    def drills(self) -> drills.Drills:
        return drills.Drills(self._device, self.load)

    async def load(self) -> solved.Coach | None:
        """The coach, fetched if need be. None if its file cannot be had just now."""
        if self.coach is None and (file := await self._page.coach_file()):
            try:
                self.coach = self.coach or solved.Coach(file)
            except BadRecord:
                return None
        return self.coach

    async def _load_in_a_lull(self) -> None:
        seen = None
        while seen != self._page.revision:
            seen = self._page.revision
            await self._page.sleep(_LULL_MS)
        if not self._page.updating:  # a download through the old service worker can hold up the new one's start
            await self.load()

    def consult(self, then: Callable[[solved.Coach], object]) -> None:
        """Act with the coach as soon as it is here, unless the player has moved on by then."""
        page, overlay = self._page, self._overlay
        asked_from = (page.revision, list(overlay.sheets))

        async def wait() -> None:
            if self.coach is None:
                overlay.notify(_FETCHING())
            coach = await self.load()
            overlay.withdraw_notice(_FETCHING())
            if coach is None:
                overlay.notify(_NOT_LOADED())
            elif asked_from == (page.revision, overlay.sheets):
                then(coach)

        self._fetching.start(wait())

    def add_to(self, view: wire.FiveDiceView, table: FiveDiceTable) -> None:
        """The hint, or in a coached game the comment on the last move."""
        if self.coach is None or table.is_typing:
            return
        if table.hint_shown and table.state.dice:
            hint.add_to(view, table, self.coach)
        elif table.details.mode == "coached":
            commentary.add_to(view, table, self.coach)

    def comment_aloud(self, table: FiveDiceTable) -> None:
        """In a coached game, announce the comment on each move once, fetching the coach first if need be."""

        async def speak() -> None:
            coach = await self.load()
            if coach is None:
                self._overlay.notify(_NOT_LOADED())
            elif comment := commentary.on_last_move(coach, table):
                self._announce(comment)

        if (
            table.details.mode == "coached"
            and self._commented_at != self._page.revision
            and not self._commenting.running
        ):
            self._commented_at = self._page.revision
            self._commenting.start(speak())

    def _announce(self, status: wire.Status) -> None:
        self._page.announce(as_sentence(status["text"]), status.get("detail"))

    def toggle_hint(self, table: FiveDiceTable) -> None:
        def show() -> None:
            self.consult(lambda coach: self._show_hint(table, coach))

        if table.hint_shown:
            table.hint_shown = False
        elif not table.counts.xp:
            show()
        else:
            self._overlay.confirm(lambda: _cost_of_a_hint(table.details.day), then=show)

    def _show_hint(self, table: FiveDiceTable, coach: solved.Coach) -> None:
        table.hint_shown = True
        self._page.next_revision()  # the button is now Apply, which a double tap on Hint must not press
        self._commented_at = self._page.revision
        self._overlay.make_way()
        self._announce(hint.status(coach, table.state))
        table.note_hint()


def _cost_of_a_hint(day: str | None) -> Question:
    if day:
        cost = say(
            "A hint makes this game practice: it will not count for {date} or your streak, and earns no XP.",
            date=short_date(day),
        )
    else:
        cost = say("A hint makes this game practice: it will not be ranked, and earns no XP.")
    return Question(say("Ask the coach?"), cost, yes=say("Hint anyway"), no=say("Play on unaided"))

"""What the coach does in Five Dice alone: it comments on a coached game, sets drills, and costs a game its rank."""

from __future__ import annotations

from functools import cached_property

from dicecup.app.card.coaching import NOT_LOADED, CardCoaching
from dicecup.app.card.table import AnyCardTable
from dicecup.app.five_dice.coach import commentary, drills
from dicecup.app.five_dice.table import FiveDiceTable
from dicecup.app.kit import wire
from dicecup.app.kit.formats import short_date
from dicecup.app.kit.page import Job
from dicecup.app.kit.words import Text, say
from dicecup.app.store.device import Device
from dicecup.cards import coach as solved
from dicecup.cards.card import SIMPLE

_LULL_MS = 1500  # the coach's code and its file hold up taps for a moment, so they wait for a pause in play


class Coaching(CardCoaching):
    def __init__(self, device: Device) -> None:
        super().__init__(device, SIMPLE)
        self._commented_at = -1
        self._commenting = Job(device.page)
        self._fetching.start(self._load_in_a_lull())

    async def _load_in_a_lull(self) -> None:
        seen = None
        while seen != self._page.revision:
            seen = self._page.revision
            await self._page.sleep(_LULL_MS)
        if not self._page.updating:  # a download through the old service worker can hold up the new one's start
            await self.load()

    @cached_property
    def drills(self) -> drills.Drills:
        return drills.Drills(self._device, self.load)

    def add_comment(self, view: wire.FiveDiceView, table: FiveDiceTable) -> None:
        if self.coach and table.details.mode == "coached" and not (table.hint_shown or table.is_typing):
            commentary.add_to(view, table, self.coach)

    def comment_aloud(self, table: FiveDiceTable) -> None:
        """In a coached game, announce the comment on each move once, fetching the coach first if need be."""

        async def speak() -> None:
            coach = await self.load()
            if coach is None:
                self._overlay.notify(NOT_LOADED())
            elif comment := commentary.on_last_move(coach, table):
                self._announce(comment)

        if (
            table.details.mode == "coached"
            and self._commented_at != self._page.revision
            and not self._commenting.running
        ):
            self._commented_at = self._page.revision
            self._commenting.start(speak())

    def cost_of_a_hint(self, table: AnyCardTable) -> Text:
        if day := table.details.day:
            return say(
                "A hint makes this game practice: it will not count for {date} or your streak, and earns no XP.",
                date=short_date(day),
            )
        return say("A hint makes this game practice: it will not be ranked, and earns no XP.")

    def show_hint(self, table: AnyCardTable, coach: solved.Coach) -> None:
        super().show_hint(table, coach)
        self._commented_at = self._page.revision

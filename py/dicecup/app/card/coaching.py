"""Getting a card's coach, which arrives after the game is playable, and letting it have its say at the table."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress

from dicecup.app.card.coach import hint
from dicecup.app.card.table import AnyCardTable
from dicecup.app.kit import wire
from dicecup.app.kit.formats import as_sentence
from dicecup.app.kit.overlay import Question
from dicecup.app.kit.page import Job
from dicecup.app.kit.words import Text, phrase, say
from dicecup.app.store.device import Device
from dicecup.cards import coach as solved
from dicecup.cards.card import Card
from dicecup.core.errors import BadRecord

NOT_LOADED = phrase("The coach could not be loaded. Check your connection and try again.")
FETCHING = phrase("Fetching the coach…")


class CardCoaching(ABC):
    def __init__(self, device: Device, card: Card) -> None:
        self._card = card
        self._device = device
        self._page = device.page
        self._overlay = device.overlay
        self.coach: solved.Coach | None = None
        self.is_missing = False
        """The last try to fetch its file failed."""
        self._fetching = Job(device.page)

    @abstractmethod
    def cost_of_a_hint(self, table: AnyCardTable) -> Text:
        """What the game will no longer count for."""

    async def load(self) -> solved.Coach | None:
        """The coach, fetched if need be. None if its file cannot be had just now."""
        self.is_missing = False
        if self.coach is None and (file := await self._page.coach_file(self._card.name)):
            with suppress(BadRecord):
                self.coach = self.coach or solved.Coach(file)
        self.is_missing = self.coach is None
        return self.coach

    def send_for_coach(self) -> None:
        async def fetch() -> None:
            await self.load()

        self._fetching.start(fetch())

    def consult(self, then: Callable[[solved.Coach], object]) -> None:
        """Act with the coach as soon as it is here, unless the player has moved on by then."""
        page, overlay = self._page, self._overlay
        asked_from = (page.revision, list(overlay.sheets))

        async def wait() -> None:
            if self.coach is None:
                overlay.notify(FETCHING())
            coach = await self.load()
            overlay.withdraw_notice(FETCHING())
            if coach is None:
                overlay.notify(NOT_LOADED())
            elif asked_from == (page.revision, overlay.sheets):
                then(coach)

        self._fetching.start(wait())

    def add_hint(self, view: wire.CardView, table: AnyCardTable) -> None:
        if self.coach and table.hint_shown and table.turn.dice and not table.is_typing:
            hint.add_to(view, table, self.coach)

    def toggle_hint(self, table: AnyCardTable) -> None:
        def show() -> None:
            self.consult(lambda coach: self.show_hint(table, coach))

        def question() -> Question:
            cost = self.cost_of_a_hint(table)
            return Question(say("Ask the coach?"), cost, yes=say("Hint anyway"), no=say("Play on unaided"))

        if table.hint_shown:
            table.hint_shown = False
        elif table.counts.best:
            self._overlay.confirm(question, then=show)
        else:
            show()

    def show_hint(self, table: AnyCardTable, coach: solved.Coach) -> None:
        table.hint_shown = True
        self._page.next_revision()  # the button is now Apply, which a double tap on Hint must not press
        self._overlay.make_way()
        self._announce(hint.status(coach, table))
        table.note_hint()

    def _announce(self, status: wire.Status) -> None:
        self._page.announce(as_sentence(status["text"]), status.get("detail"))

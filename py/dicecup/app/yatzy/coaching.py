"""The coaches of Yatzy's cards. Each is sent for when its card is first played."""

from __future__ import annotations

from dicecup.app.card.coaching import CardCoaching
from dicecup.app.card.table import AnyCardTable
from dicecup.app.kit.words import Text, say
from dicecup.app.store.device import Device
from dicecup.cards.card import Card


class Coaching:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._by_card: dict[Card, CardCoaching] = {}

    def of(self, card: Card) -> CardCoaching:
        if card not in self._by_card:
            self._by_card[card] = _YatzyCoaching(self._device, card)
            self._by_card[card].send_for_coach()
        return self._by_card[card]

    def fetch_missing(self) -> None:
        for coaching in self._by_card.values():
            if coaching.is_missing:
                coaching.send_for_coach()


class _YatzyCoaching(CardCoaching):
    def cost_of_a_hint(self, table: AnyCardTable) -> Text:
        return say("A hint makes this game practice: it will not count for bests, records or achievements.")

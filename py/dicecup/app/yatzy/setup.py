"""Yatzy's setups: one for a game that Dicecup throws for, and one for the scorepad."""

from __future__ import annotations

from collections.abc import Mapping

from dicecup.app.seats.setup import Setup
from dicecup.app.store.saves import Json, Saves
from dicecup.cards.card import CARDS, CLASSIC
from dicecup.yatzy.kind import KIND

SETUP = "yatzy-setup"
SCOREPAD_SETUP = "scorepad-setup"


class YatzySetup(Setup):
    def __init__(self, saves: Saves, key: str = SETUP, opponent: str | None = "steady") -> None:
        super().__init__(saves, key, KIND, opponent)
        self.card = self._setting("card", CLASSIC.name, tuple(CARDS))
        self.load()

    def options(self) -> Json:
        return {"card": self.card.value}

    def choose_options(self, options: Mapping[str, object]) -> None:
        self.card.choose(str(options.get("card") or CLASSIC.name))


class ScorepadSetup(YatzySetup):
    """It seats people only, since a computer cannot throw real dice."""

    def __init__(self, saves: Saves) -> None:
        super().__init__(saves, SCOREPAD_SETUP, opponent=None)
        self.real_dice.value = True

    def start_from(self, other: YatzySetup) -> None:
        """Take the card and any named people from the setup that the player has just been looking at."""
        seating = other.seating
        people = [seat for seat, computer in enumerate(seating.computers()) if not computer]
        if any(seating.names[seat].strip() for seat in people):
            lists = {key: [seating.to_dict()[key][seat] for seat in people] for key in ("names", "seats", "emblems")}
            self.take(lists | {"first": 0, "earlier": seating.earlier | self.seating.earlier})
        self.card.choose(other.card.value)

"""The review of a game of Five Dice, in which a mistake can be tried again and the dice can be shared."""

from __future__ import annotations

from functools import lru_cache, partial

from dicecup.app.card.coach.review_sheet import ReviewSheet, accuracy_of
from dicecup.app.five_dice import links
from dicecup.app.five_dice.coach import drill_sheet
from dicecup.app.five_dice.coaching import Coaching
from dicecup.app.five_dice.names import box_name
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import buttons, sheet
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.words import Text, once_per_language, say
from dicecup.app.store.device import Device
from dicecup.app.table.records import new_details, with_details
from dicecup.app.table.tables import Tables
from dicecup.app.table.verdicts import computers_part
from dicecup.cards.coach import Coach
from dicecup.cards.review import Decision, Review, review
from dicecup.core.record import FIVE_DICE, Record
from dicecup.five_dice.rules import FiveDice
from dicecup.progress.played import Played

reviewed = lru_cache(maxsize=1)(review)
"""A result is drawn many times, and its review usually follows."""


def _review_of(coach: Coach, played: Played) -> Review:
    return reviewed(coach, played.record.moves, real_dice=played.details.mode == "real")


def accuracy_line(coach: Coach, played: Played) -> Text:
    return accuracy_of(_review_of(coach, played))


def show(device: Device, tables: Tables, coaching: Coaching, played: Played) -> None:
    def open_review(coach: Coach) -> None:
        device.overlay.open(once_per_language(_ReviewSheet(device, tables, coaching, coach, played).draw))

    coaching.consult(open_review)


class _ReviewSheet(ReviewSheet):
    def __init__(self, device: Device, tables: Tables, coaching: Coaching, coach: Coach, played: Played) -> None:
        assert isinstance(played.state, FiveDice)
        stood_in = computers_part((), played.details.stand_ins)
        super().__init__(device, coach, box_name, _review_of(coach, played), played.state, stood_in)
        self._tables = tables
        self._coaching = coaching
        self._played = played

    def draw(self) -> wire.Sheet:
        share = partial(links.share, self._device, self._coaching, self._played)
        sharing = buttons(control("review-share", say("Share these dice"), share, icon="share"))
        return sheet(say("Review"), *self.blocks(), None if self._stood_in else sharing)

    def retry_button(self, decision: Decision) -> Control:
        return control(f"retry-{decision.move}", say("Try it again"), partial(self._try_again, decision), icon="undo")

    def _try_again(self, decision: Decision) -> None:
        play_on = partial(self._play_on, decision)
        drill_sheet.try_again(self._device, self._coach, self._coaching.drills, decision.state, play_on)

    def _play_on(self, decision: Decision) -> None:
        record = Record(FIVE_DICE, self._played.record.moves[: decision.moves_before])
        table = self._tables.open(with_details(record, new_details("retry", self._device.page.now)))
        self._tables.ask_to_begin(table, say("Practice from this position, with fresh dice to come."))

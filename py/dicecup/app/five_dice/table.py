"""The Five Dice table: one card, and perhaps a rival on the same dice."""

from __future__ import annotations

from dataclasses import replace

from dicecup.app.card.table import CardTable
from dicecup.app.five_dice.challenge import scores
from dicecup.app.five_dice.names import ACHIEVEMENTS, box_name, sort_of_game
from dicecup.app.kit.formats import spaced
from dicecup.app.kit.words import NOTHING, Text, say
from dicecup.app.table import rivals
from dicecup.app.table.records import new_details, with_details
from dicecup.core.details import Mode
from dicecup.core.moves import Hold, Roll, Score
from dicecup.core.record import FIVE_DICE, Record
from dicecup.five_dice.rules import FiveDice
from dicecup.progress.played import id_in
from dicecup.rivals import Rival


def new_record(mode: Mode, now: int) -> Record:
    return with_details(Record(FIVE_DICE), new_details(mode, now))


def coached_record(now: int) -> Record:
    return with_details(Record(FIVE_DICE), replace(new_details("coached", now), hinted=True))


class FiveDiceTable(CardTable[FiveDice]):
    achievements = ACHIEVEMENTS

    @property
    def challenger(self) -> Rival | None:
        """The friend whose link this game answers."""
        return self.rivals[0] if self.rivals and self.details.deal else None

    def name(self) -> Text:
        return say("Five Dice") if self.details.mode == "standard" else self.sort

    @property
    def sort(self) -> Text:
        return sort_of_game(self.device.history, self._first_record, self.details)

    @property
    def is_best(self) -> bool:
        history = self.device.history
        holds_the_best = history.is_counted and id_in(history.tally.of(FIVE_DICE).best().game) == self.details.id
        return holds_the_best and not self.replaced_a_daily

    def card_of(self, state: FiveDice, seat: int) -> FiveDice:
        return state

    def box_name(self, box: str) -> Text:
        return box_name(box)

    def five_alike_cheer(self) -> Text:
        return say("Five alike!")

    def others_after_turn(self) -> Text:
        return NOTHING  # until the next throw, the box can be taken back

    def announce_throw(self, news: Text = NOTHING) -> None:
        super().announce_throw(rivals.after_turn(self) if self.rivals and self.state.throws == 1 else NOTHING)

    def celebrate(self) -> None:
        page, total, rival = self.device.page, self.state.total, self.challenger
        if self.is_best:
            page.announce(say("Game over."), say("A new best!"))
        else:
            page.announce(say("Game over."), scores.verdict(total, rival) if rival else None)
        if self.is_best or (rival and total > rival.total):
            page.cue({"type": "moment", "name": "new-best" if self.is_best else "win"})
            page.tell({"type": "celebrate"})
        else:
            page.sound("finish")

    def rewind(self) -> Text:
        if self.is_typing and self.state.dice:  # this Undo only puts the keypad away
            return NOTHING
        move = self.take_back()
        if isinstance(move, Hold):  # what was mistyped is the throw before it
            move = self.take_back()
        if isinstance(move, Roll):
            return say("Taken back: the throw {dice}.", dice=spaced(move.faces))
        assert isinstance(move, Score)
        return say("Taken back: {box}.", box=box_name(move.box))

"""Moves at the Five Dice table."""

from __future__ import annotations

from dataclasses import replace

from dicecup.app.five_dice.challenge import scores
from dicecup.app.five_dice.names import ACHIEVEMENTS, box_name, sort_of_game
from dicecup.app.kit.formats import spaced
from dicecup.app.kit.words import NOTHING, Text, plural, say
from dicecup.app.store.device import Device
from dicecup.app.table.records import new_details, with_details
from dicecup.app.table.table import MakeSource, Table
from dicecup.core.details import Mode
from dicecup.core.moves import Hold, Move, Roll, Score
from dicecup.core.record import FIVE_DICE, Record
from dicecup.five_dice.rules import THROWS, TURNS, FiveDice
from dicecup.five_dice.scoring import BONUS
from dicecup.progress.played import id_in
from dicecup.progress.rivals import rivals_in


def new_record(mode: Mode, now: int) -> Record:
    return with_details(Record(FIVE_DICE), new_details(mode, now))


def coached_record(now: int) -> Record:
    return with_details(Record(FIVE_DICE), replace(new_details("coached", now), hinted=True))


class FiveDiceTable(Table[FiveDice]):
    achievements = ACHIEVEMENTS

    def __init__(self, device: Device, record: Record, make_source: MakeSource) -> None:
        super().__init__(device, record, make_source)
        self.rival = next(iter(rivals_in(record)), None) if self.details.deal else None
        """The friend whose challenge this game answers."""
        self.asked_about: tuple[str, FiveDice] | None = None
        """The part of the card that the player wants explained, for as long as the position stays this one."""

    def name(self) -> Text:
        return say("Five Dice") if self.details.mode == "standard" else self.sort

    @property
    def sort(self) -> Text:
        return sort_of_game(self._first_record, self.details)

    def stage(self) -> Text:
        if self.state.finished:
            return say("Game over")
        return say("Turn {turn}/{turns}", turn=self.state.turns_played + 1, turns=TURNS)

    @property
    def is_best(self) -> bool:
        history = self.device.history
        return history.is_counted and id_in(history.tally.of(FIVE_DICE).best().game) == self.details.id

    @property
    def is_typing(self) -> bool:
        """With real dice, whether the keypad is out."""
        return self.keypad is not None and not self.state.finished and (self.keypad.is_open or not self.state.dice)

    @property
    def totals_by_turn(self) -> list[int]:
        """At the start, and after each turn."""
        return [0, *(after.total for _, move, after in self.steps if isinstance(move, Score))]

    @property
    def wasted_throws_warning(self) -> Text:
        """After a zero that was taken with throws left, where Undo can take it back."""
        if not (self.steps and isinstance(self.last_move, Score)) or self.keypad:
            return NOTHING
        if self.source.is_shared and not self.can_undo_box:
            return NOTHING
        before, _, after = self.steps[-1]
        left = THROWS - before.throws
        if not left or after.finished or after.total > before.total:
            return NOTHING
        return plural(
            "You had {n} throw left. Undo takes it back.", "You had {n} throws left. Undo takes it back.", left
        )

    def land(self, roll: Roll) -> None:
        positions = self.state.next_throw().positions
        self.play(roll)
        state, page = self.state, self.device.page
        if self.keypad:  # real dice have landed already
            page.sound("clean")
        else:
            self.tumble(positions, roll)
        left = THROWS - state.throws
        page.announce(
            say(
                "Turn {turn}, throw {throw}: {dice}.",
                turn=state.turns_played + 1,
                throw=state.throws,
                dice=spaced(state.dice),
            ),
            plural("{n} throw left.", "{n} throws left.", left) if left else say("Choose a box."),
        )
        if state.previews.get("five_alike"):
            page.cue({"type": "moment", "name": "five-alike", "text": say("Five alike!")})

    def toggle_hold(self, position: int) -> None:
        held = tuple(sorted(set(self.state.held) ^ {position}))
        if isinstance(self.last_move, Hold):  # the record keeps one hold for each throw
            self.take_back()
        if held == self.state.held:
            self.save()
        else:
            self.play(Hold(held))
        page = self.device.page
        if position in held:
            page.sound("hold")
            page.announce(say("Die {position} held.", position=position))
        else:
            page.sound("release")
            page.announce(say("Die {position} released.", position=position))

    def score(self, box: str) -> None:
        self.choose(Score(box))

    def receive(self, move: Move) -> None:
        if isinstance(move, Score):
            self._write(move.box)
        else:
            super().receive(move)

    def _write(self, box: str) -> None:
        bonus_before = self.state.bonus
        self.play(Score(box))
        state, page = self.state, self.device.page
        points, earned_bonus = state.boxes[box], state.bonus > bonus_before
        page.cue({"type": "written", "control": f"box-{box}"})
        page.announce(
            say("{box}: {points}.", box=box_name(box), points=points),
            say("Bonus {points}!", points=BONUS) if earned_bonus else None,
            say("Total {total}.", total=state.total),
            scores.after_turn(state, self.rival) if self.rival else None,
            self.wasted_throws_warning,
        )
        if earned_bonus:
            page.cue({"type": "moment", "name": "bonus", "text": say("Bonus +{points}", points=BONUS)})
        if state.finished:
            self._celebrate()
        elif not earned_bonus:
            page.sound("score" if points else "zero")

    def _celebrate(self) -> None:
        page, total, rival = self.device.page, self.state.total, self.rival
        if self.is_best:
            page.announce(say("Game over."), say("A new best!"))
        else:
            page.announce(say("Game over."), scores.verdict(total, rival) if rival else None)
        if self.is_best or (rival and total > rival.total):
            page.cue({"type": "moment", "name": "new-best" if self.is_best else "win"})
            page.tell({"type": "celebrate"})
        else:
            page.sound("finish")

    @property
    def can_undo_box(self) -> bool:
        return self.takes_moves and isinstance(self.last_move, Score) and self.source.may_take_back

    def undo_box(self) -> None:
        self.take_back()
        self.start_afresh()
        self.save()
        page, state = self.device.page, self.state
        page.sound("release")
        page.announce(
            say("Box taken back. The dice show {dice}.", dice=spaced(state.dice)),
            say("Total {total}.", total=state.total),
        )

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
